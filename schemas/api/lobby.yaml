paths:
  challenges:
    get:
      operationId: listChallenges
      summary: List the open challenges
      security: []
      parameters:
        - {name: game, in: query, schema: {type: string}}
        - {$ref: "common.yaml#/parameters/after"}
        - {$ref: "common.yaml#/parameters/limit"}
      responses:
        "200":
          description: A page, newest first.
          content: {application/json: {schema: {$ref: "#/schemas/challenges"}}}
        default: {$ref: "common.yaml#/responses/problem"}
    post:
      operationId: challenge
      summary: Make a challenge
      parameters: [{$ref: "matches.yaml#/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/terms"}}}
      responses:
        "201": {$ref: "#/responses/challenge"}
        default: {$ref: "common.yaml#/responses/problem"}
  challenge:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    get:
      operationId: getChallenge
      summary: See a challenge
      security: []
      responses:
        "200": {$ref: "#/responses/challenge"}
        default: {$ref: "common.yaml#/responses/problem"}
    delete:
      operationId: withdrawChallenge
      summary: Withdraw your challenge
      responses:
        "200": {$ref: "#/responses/challenge"}
        default: {$ref: "common.yaml#/responses/problem"}
  accept:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: acceptChallenge
      summary: Take a seat; the last one starts the match
      requestBody:
        content: {application/json: {schema: {$ref: "#/schemas/acceptance"}}}
      responses:
        "200": {$ref: "#/responses/challenge"}
        default: {$ref: "common.yaml#/responses/problem"}
  decline:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: declineChallenge
      summary: Refuse a challenge, or give up an open seat that you took
      responses:
        "200": {$ref: "#/responses/challenge"}
        default: {$ref: "common.yaml#/responses/problem"}
  mine:
    get:
      operationId: listMyChallenges
      summary: List the open challenges that you made, received or joined
      parameters:
        - {$ref: "common.yaml#/parameters/after"}
        - {$ref: "common.yaml#/parameters/limit"}
      responses:
        "200":
          description: A page, newest first.
          content: {application/json: {schema: {$ref: "#/schemas/challenges"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  rematch:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    get:
      operationId: getRematch
      summary: See the latest rematch that a player of your match has offered
      responses:
        "200":
          description: Its challenge, whether open or closed; null if there is none.
          content:
            application/json:
              schema:
                type: object
                required: [challenge]
                properties:
                  challenge: {anyOf: [{$ref: "#/schemas/challenge"}, {type: "null"}]}
        default: {$ref: "common.yaml#/responses/problem"}
    post:
      operationId: rematch
      summary: Offer a rematch with the sides changed, or accept one
      responses:
        "200": {$ref: "#/responses/challenge"}
        default: {$ref: "common.yaml#/responses/problem"}

responses:
  challenge:
    description: The challenge.
    content: {application/json: {schema: {$ref: "#/schemas/challenge"}}}

schemas:
  terms:
    type: object
    required: [game]
    additionalProperties: false
    properties:
      game: {type: string}
      options: {type: object}
      position: {type: string}
      opponents:
        type: array
        description: Names, seated in order around the challenger. A null, or a seat left over, is open.
        items: {type: [string, "null"]}
      seat: {oneOf: [{$ref: "common.yaml#/schemas/seat"}, {const: random}], default: random}
      clock: {$ref: "common.yaml#/schemas/timeControl"}
      rated: {type: boolean, default: false}
      unlisted: {type: boolean, default: false, description: Only those given its id can join.}
      private: {type: boolean, default: false, description: Only its players and the admins can see the match.}
      note: {type: string, maxLength: 280}
      expires_in: {type: number, minimum: 1, maximum: 7776000, default: 1209600}
  acceptance:
    type: object
    additionalProperties: false
    properties:
      seat: {$ref: "common.yaml#/schemas/seat", description: Which of the open seats to take.}
  challenge:
    type: object
    required: [id, game, options, position, clock, rated, challenger, seats, invited, random_seats,
               unlisted, created, expires, status, match]
    properties:
      id: {type: string}
      game: {type: string}
      title: {$ref: "common.yaml#/schemas/title"}
      options: {type: object}
      position: {type: [string, "null"]}
      clock: {$ref: "common.yaml#/schemas/timeControl"}
      rated: {type: boolean}
      challenger: {$ref: "common.yaml#/schemas/player"}
      seats:
        type: array
        items:
          type: [object, "null"]
          required: [id, name, accepted]
          properties:
            id: {type: string}
            name: {type: string}
            accepted: {type: boolean}
      invited: {type: array, description: The ids of those named., items: {type: string}}
      random_seats: {type: boolean, description: Whether seats are dealt again at the start.}
      unlisted: {type: boolean}
      private: {type: boolean}
      note: {type: string}
      rematch_of: {type: [string, "null"], description: The match that it offers to play again.}
      created: {$ref: "common.yaml#/schemas/time"}
      expires: {$ref: "common.yaml#/schemas/time"}
      status: {enum: [open, started, declined, withdrawn, expired]}
      match: {type: [string, "null"], description: "The match's id, once all seats are filled."}
  challenges:
    type: object
    required: [challenges, next]
    properties:
      challenges: {type: array, items: {$ref: "#/schemas/challenge"}}
      next: {$ref: "common.yaml#/schemas/next"}
