paths:
  games:
    get:
      operationId: listGames
      summary: List the games
      security: []
      responses:
        "200":
          description: Every game that loads.
          content: {application/json: {schema: {$ref: "#/schemas/games"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  game:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    get:
      operationId: getGame
      summary: Describe a game
      security: []
      responses:
        "200":
          description: Its rules, seats and options.
          content: {application/json: {schema: {$ref: "../game-info.json"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  play:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: play
      summary: Play on an analysis board, with no account and nothing stored
      security: []
      parameters: [{$ref: "common.yaml#/parameters/picture"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/play"}}}
      responses:
        "200":
          description: The position after the moves.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/schemas/position"}, {$ref: "#/schemas/positionParts"}]}
        default: {$ref: "common.yaml#/responses/problem"}

schemas:
  games:
    type: object
    required: [games]
    properties:
      games: {type: array, items: {$ref: ../game-info.json}}
  play:
    type: object
    description: Either `state`, or any of `position`, `options` and `seed`.
    additionalProperties: false
    properties:
      state: {$ref: ../state.json}
      position: {type: string}
      options: {type: object}
      seed: {type: [integer, string]}
      moves: {type: array, items: {type: string}}
      seat: {$ref: "common.yaml#/schemas/seat"}
      draft: {type: string}
      click: {$ref: "common.yaml#/schemas/click"}
      finish: {type: boolean, description: Play the draft if it is a whole turn to which nothing can be added.}
      viewer: {$ref: "common.yaml#/schemas/seat"}
      follow: {type: boolean, description: "The viewer is `seat` if it is to move, and otherwise the first seat that is."}
      display: {type: string}
      parts:
        type: array
        description: The fields to answer with; by default all but `turns`.
        items: {enum: [state, position, status, last, render, draft, turns]}
  position:
    type: object
    required: [state, position, status, last, render, draft]
    properties: &position
      state: {$ref: ../state.json}
      position: {type: string}
      status: {$ref: ../status.json}
      last: {$ref: "common.yaml#/schemas/played"}
      render: {$ref: "common.yaml#/schemas/render"}
      picture: {$ref: "common.yaml#/schemas/picture"}
      draft: {$ref: "common.yaml#/schemas/draft"}
      turns:
        type: array
        description: Each turn that this request played, with nothing hidden.
        items: {$ref: "common.yaml#/schemas/played"}
  positionParts:
    type: object
    description: The fields that `parts` asked for.
    additionalProperties: false
    properties: *position
