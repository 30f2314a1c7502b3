paths:
  members:
    get:
      operationId: listMembers
      summary: List the members by name, for admins
      parameters:
        - {name: search, in: query, description: "A part of a name, in any letter case.", schema: {type: string}}
        - {$ref: "common.yaml#/parameters/after"}
        - {$ref: "common.yaml#/parameters/limit"}
      responses:
        "200":
          description: A page of members.
          content:
            application/json:
              schema:
                type: object
                required: [players, next]
                properties:
                  players: {type: array, items: {$ref: "#/schemas/member"}}
                  next: {$ref: "common.yaml#/schemas/next"}
        default: {$ref: "common.yaml#/responses/problem"}
  data:
    get:
      operationId: downloadOwnData
      summary: Download all that the site keeps about you
      responses:
        "200":
          description: Your account, and each match with its moves as you know them and what you said in it.
          content:
            application/json:
              schema:
                type: object
                required: [player, ratings, blocks, notices, challenges, matches]
        default: {$ref: "common.yaml#/responses/problem"}

schemas:
  member:
    type: object
    required: [id, name, admin, suspended]
    properties:
      id: {type: string}
      name: {type: string}
      admin: {type: boolean}
      suspended: {type: boolean}
      password: {type: boolean, description: False for one who signs in by a provider.}
