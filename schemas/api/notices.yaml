paths:
  inbox:
    get:
      operationId: listNotices
      summary: Read your notices of the last 30 days, newest first
      parameters:
        - {$ref: "common.yaml#/parameters/after"}
        - {$ref: "common.yaml#/parameters/limit"}
        - {$ref: "common.yaml#/parameters/ifNoneMatch"}
      responses:
        "200":
          description: A page of notices.
          content: {application/json: {schema: {$ref: "#/schemas/notices"}}}
        "304": {$ref: "common.yaml#/responses/unchanged"}
        default: {$ref: "common.yaml#/responses/problem"}
  read:
    post:
      operationId: markNoticesRead
      summary: Mark notices as read
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/ids"}}}
      responses:
        "204":
          description: Those that exist are marked.
        default: {$ref: "common.yaml#/responses/problem"}
  mailed:
    get:
      operationId: getMailedKinds
      summary: See which kinds of notice are mailed to you
      responses:
        "200":
          description: The kinds; at first, all.
          content: {application/json: {schema: {$ref: "#/schemas/kinds"}}}
        default: {$ref: "common.yaml#/responses/problem"}
    put:
      operationId: setMailedKinds
      summary: Choose which kinds of notice are mailed to you
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/kinds"}}}
      responses:
        "200":
          description: The kinds. With none, you have opted out.
          content: {application/json: {schema: {$ref: "#/schemas/kinds"}}}
        default: {$ref: "common.yaml#/responses/problem"}

schemas:
  kind: {enum: [challenge, turn, offer, low_time, result]}
  kinds:
    type: object
    required: [kinds]
    additionalProperties: false
    properties:
      kinds: {type: array, items: {$ref: "#/schemas/kind"}}
  ids:
    type: object
    required: [ids]
    additionalProperties: false
    properties:
      ids: {type: array, maxItems: 100, items: {type: string}}
  notice:
    type: object
    required: [id, kind, at, text, game, match, challenge, read, mailed]
    additionalProperties: false
    properties:
      id: {type: string}
      kind: {enum: [challenge, challenge_closed, turn, offer, low_time, result]}
      at: {$ref: "common.yaml#/schemas/time"}
      text: {type: string, description: "Plain text, never markup."}
      game: {type: string}
      match: {type: [string, "null"]}
      challenge: {type: [string, "null"]}
      rematch_of: {type: string, description: The match that its challenge offers to play again.}
      read: {type: boolean}
      mailed: {type: boolean}
  notices:
    type: object
    required: [notices, next]
    properties:
      notices: {type: array, items: {$ref: "#/schemas/notice"}}
      next: {$ref: "common.yaml#/schemas/next"}
