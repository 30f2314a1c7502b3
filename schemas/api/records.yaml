paths:
  record:
    parameters:
      - {$ref: "common.yaml#/parameters/id"}
    get:
      operationId: getRecord
      summary: Download a match; one with secrets only once it is over
      security: []
      parameters:
        - {name: format, in: query, description: "`pgn`, `json` (Abstract Play's; 409 unless the match has a result) or another that holds the game; by default its usual one.", schema: {type: string}}
      responses:
        "200":
          description: The record, which `heterodox replay` reads back.
          content:
            application/vnd.chess-pgn: {schema: {type: string}}
            text/plain: {schema: {type: string}}
            application/json: {schema: {type: object, required: [header, moves]}}
        default: {$ref: "common.yaml#/responses/problem"}
  records:
    post:
      operationId: convertRecord
      summary: Check a record's text or tree, and perhaps write it in a format, within one request's budget of work
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                text: {type: [string, "null"], description: "A record in any known format. Send this, `file` or `tree`.", examples: ["1. e4 e5 (1... c5) *"]}
                file: {type: [string, "null"], contentEncoding: base64, description: "A record's bytes, whose encoding is then recognised."}
                number: {type: [integer, "null"], minimum: 1, description: "Which game of the text; by default the first."}
                tree: {anyOf: [{$ref: "#/schemas/RecordTree"}, {type: "null"}]}
                format: {type: [string, "null"], description: "The format in which to write it, such as `pgn` or `kif`."}
      responses:
        "200":
          description: The tree, every move of which is legal.
          content:
            application/json:
              schema:
                type: object
                required: [tree, end, next, formats]
                properties:
                  tree: {$ref: "#/schemas/RecordTree"}
                  end:
                    type: object
                    required: [plies, position, result]
                    properties:
                      plies: {type: integer}
                      position: {type: string}
                      result: {type: [string, "null"]}
                  next: {type: [integer, "null"], description: "The `number` of the text's next game, if it has one."}
                  formats: {type: array, items: {type: string}, description: "Those that can hold this game, with its usual one first."}
                  text: {type: string, description: "The record in the `format` that was asked for."}
                  lost: {type: array, items: {type: string}, description: "What that format cannot hold."}
        default: {$ref: "common.yaml#/responses/problem"}
schemas:
  RecordTree:
    type: object
    required: [game]
    additionalProperties: false
    properties:
      game: {type: string}
      lines: {type: array, items: {$ref: "#/schemas/RecordLine"}, description: "The main line first, and each other after its parent."}
      options: {type: object}
      position: {type: [string, "null"]}
      seed: {type: [integer, string, "null"]}
      players: {type: array, items: {type: string}}
      accounts:
        type: array
        items:
          type: object
          additionalProperties: false
          properties:
            id: {type: [string, "null"]}
            is_ai: {type: [boolean, "null"]}
      rated: {type: [boolean, "null"]}
      result: {type: [string, "null"]}
      reason: {type: [string, "null"]}
      site: {type: [string, "null"]}
      match: {type: [string, "null"]}
      version: {type: [string, "null"]}
      started: {type: [string, "null"], format: date-time}
      finished: {type: [string, "null"], format: date-time}
      tags: {type: object, additionalProperties: {type: string}}
      comments: {type: array, items: {type: string}}
  RecordLine:
    type: object
    additionalProperties: false
    properties:
      parent: {type: [integer, "null"], description: "The index of the line that it leaves."}
      at: {type: [integer, "null"], description: "The index of the turn there that its first replaces."}
      state: {type: [object, "null"], description: "Where it begins, for `/play`. Ignored in a request."}
      position: {type: [string, "null"], description: "Ignored in a request."}
      turns:
        type: array
        items:
          type: object
          additionalProperties: false
          properties:
            move: {type: [string, "null"], description: "Canonical in an answer; in any spelling in a request."}
            seat: {type: [integer, "null"]}
            san: {type: [string, "null"], description: "Ignored in a request."}
            forfeit: {type: [string, "null"], description: "In place of a move, why the seat left the game."}
            state: {type: [object, "null"], description: "After a forfeit or a null move, which `/play` cannot make. Ignored in a request."}
            preface: {type: array, items: {type: string}}
            comments: {type: array, items: {type: string}}
            glyphs: {type: array, items: {type: integer, minimum: 0, maximum: 255}}
