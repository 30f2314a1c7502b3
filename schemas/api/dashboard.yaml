paths:
  mine:
    get:
      operationId: listMyMatches
      summary: List your matches, those where you are to move first, by deadline
      parameters:
        - {name: status, in: query, schema: {enum: [active, to_move, finished], default: active}}
        - {$ref: "common.yaml#/parameters/after"}
        - {$ref: "common.yaml#/parameters/limit"}
        - {$ref: "common.yaml#/parameters/ifNoneMatch"}
      responses:
        "200": {$ref: "#/responses/matches"}
        "304": {$ref: "common.yaml#/responses/unchanged"}
        default: {$ref: "common.yaml#/responses/problem"}
  ofPlayer:
    parameters: [{$ref: "common.yaml#/parameters/name"}]
    get:
      operationId: listPlayerMatches
      summary: List a player's matches
      security: []
      parameters:
        - {name: status, in: query, schema: {enum: [active, to_move, finished], default: active}}
        - {$ref: "common.yaml#/parameters/after"}
        - {$ref: "common.yaml#/parameters/limit"}
        - {$ref: "common.yaml#/parameters/ifNoneMatch"}
      responses:
        "200": {$ref: "#/responses/matches"}
        "304": {$ref: "common.yaml#/responses/unchanged"}
        default: {$ref: "common.yaml#/responses/problem"}
  ofGame:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    get:
      operationId: listGameMatches
      summary: List a game's matches, newest first
      security: []
      parameters:
        - {name: status, in: query, schema: {enum: [active, finished], default: active}}
        - {$ref: "common.yaml#/parameters/after"}
        - {$ref: "common.yaml#/parameters/limit"}
        - {$ref: "common.yaml#/parameters/ifNoneMatch"}
      responses:
        "200": {$ref: "#/responses/matches"}
        "304": {$ref: "common.yaml#/responses/unchanged"}
        default: {$ref: "common.yaml#/responses/problem"}
  vacation:
    get:
      operationId: getVacation
      summary: See your vacation and allowance
      responses:
        "200": {$ref: "#/responses/vacation"}
        default: {$ref: "common.yaml#/responses/problem"}
    put:
      operationId: beginVacation
      summary: Pause all of your clocks, from now
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/leave"}}}
      responses:
        "200": {$ref: "#/responses/vacation"}
        default: {$ref: "common.yaml#/responses/problem"}
    delete:
      operationId: endVacation
      summary: Come back early, keeping the unused time
      responses:
        "200": {$ref: "#/responses/vacation"}
        default: {$ref: "common.yaml#/responses/problem"}

responses:
  matches:
    description: A page of matches.
    content: {application/json: {schema: {$ref: "#/schemas/matches"}}}
  vacation:
    description: The caller's vacation.
    content: {application/json: {schema: {$ref: "#/schemas/vacation"}}}

schemas:
  matches:
    type: object
    required: [matches, next]
    properties:
      matches: {type: array, items: {$ref: "#/schemas/summary"}}
      next: {$ref: "common.yaml#/schemas/next"}
  summary:
    type: object
    description: The fields from `seat` on are only in a player's list.
    required: [id, game, players, rated, created, outcome]
    additionalProperties: false
    properties:
      id: {type: string}
      game: {type: string}
      title: {$ref: "common.yaml#/schemas/title"}
      players: {type: array, items: {$ref: "common.yaml#/schemas/player"}}
      rated: {type: boolean}
      private: {type: boolean, description: There only if true.}
      created: {$ref: "common.yaml#/schemas/time"}
      outcome: {$ref: "../status.json#/$defs/outcome"}
      seat: {$ref: "common.yaml#/schemas/seat"}
      ply: {type: integer}
      to_move: {type: array, items: {$ref: "common.yaml#/schemas/seat"}}
      deadline: {type: [number, "null"]}
      updated: {$ref: "common.yaml#/schemas/time"}
      offers: {$ref: "matches.yaml#/schemas/offers", description: There only while one waits.}
  leave:
    type: object
    required: [seconds]
    additionalProperties: false
    properties:
      seconds: {type: number, minimum: 1}
  vacation:
    type: object
    required: [until, allowance]
    properties:
      until: {type: [number, "null"]}
      allowance: {type: number, description: Seconds left in this calendar year.}
