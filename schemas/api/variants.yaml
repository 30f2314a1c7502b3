paths:
  guide:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: getGuide
      summary: Teach a game, with its rules in words and a sentence and diagrams for each piece
      security: []
      parameters:
        - name: picture
          in: query
          description: With `true`, each `render` is replaced by a `picture`.
          schema: {type: boolean}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              properties:
                options: {type: object}
                seat: {type: integer, description: Whose pieces to draw; by default the first seat's.}
                display: {type: string}
                pieces: {type: array, items: {type: string}, description: Letters; by default all.}
      responses:
        "200":
          description: The guide.
          content: {application/json: {schema: {$ref: "#/schemas/guide"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  diagrams:
    post:
      operationId: drawDiagrams
      summary: Describe a variant definition, with a diagram of each piece's moves
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [definition]
              additionalProperties: false
              properties:
                definition:
                  type: [object, string]
                  description: As variant.json describes it, or its TOML or JSON text.
      responses:
        "200":
          description: The variant and its pieces.
          content:
            application/json:
              schema:
                type: object
                required: [info, pieces]
                properties:
                  info: {$ref: "../game-info.json"}
                  pieces:
                    type: array
                    items:
                      type: object
                      required: [letter, name, render]
                      properties:
                        letter: {type: string}
                        name: {type: string}
                        render: {type: object, description: APRender within the subset of aprender.json.}
        default: {$ref: "common.yaml#/responses/problem"}
  parts:
    get:
      operationId: listVariantParts
      summary: List the keys, bases, boards, pieces and rules that a definition can name
      security: []
      responses:
        "200":
          description: Help is plain text, with names of keys and settings in backticks.
          content: {application/json: {schema: {$ref: "#/schemas/variantParts"}}}
        "304": {description: The caller's `If-None-Match` is current.}
        default: {$ref: "common.yaml#/responses/problem"}

schemas:
  guide:
    type: object
    required: [info, rules, pieces, key]
    properties:
      info: {$ref: "../game-info.json"}
      rules:
        type: array
        description: Paragraphs. Most have an empty heading.
        items:
          type: object
          required: [heading, text]
          properties: {heading: {type: string}, text: {type: string}}
      pieces: {type: array, items: {$ref: "#/schemas/lesson"}}
      key:
        type: array
        items:
          allOf: [{$ref: "#/schemas/drawing"}]
          required: [mark, text]
          properties: {mark: {type: string}, text: {type: string}}
  lesson:
    type: object
    required: [letter, name, text, icon, diagrams]
    properties:
      letter: {type: string}
      name: {type: string}
      text: {type: string}
      icon: {$ref: "#/schemas/drawing"}
      diagrams:
        type: [array, "null"]
        description: Null after the twelfth piece. Ask for those by their letters.
        items:
          allOf: [{$ref: "#/schemas/drawing"}]
          required: [caption, marks]
          properties:
            caption: {type: string}
            marks: {type: array, description: Each is in the `key`., items: {type: string}}
  drawing:
    type: object
    properties:
      render: {$ref: "common.yaml#/schemas/render"}
      picture: {type: string, description: SVG.}
  variantParts:
    type: object
    required: [keys, piece_keys, bases, boards, pieces, rules]
    properties:
      keys: {type: array, items: {$ref: "#/schemas/variantKey"}}
      piece_keys: {type: array, items: {$ref: "#/schemas/variantKey"}}
      bases:
        type: array
        description: Each can also be named under `rules` or `board`. `GET /v1/games` says more of it.
        items:
          type: object
          required: [id, name, seats, pieces, rules]
          properties:
            id: {type: string}
            name: {type: string}
            seats: {type: integer}
            pieces:
              type: object
              description: Names by letter. A definition borrows one as `id:letter`.
              additionalProperties: {type: string}
            rules: {type: array, description: What `without` can drop., items: {type: string}}
      boards: {type: array, items: {$ref: "#/schemas/variantPart"}}
      pieces:
        type: array
        items:
          type: object
          required: [id, aliases, letter, betza, help]
          properties:
            id: {type: string}
            aliases: {type: array, items: {type: string}}
            letter: {type: string, description: One that no other listed piece has.}
            betza: {type: [string, "null"]}
            help: {type: string}
      rules: {type: array, items: {$ref: "#/schemas/variantPart"}}
  variantKey:
    type: object
    required: [name, help, example, schema]
    properties:
      name: {type: string}
      help: {type: string}
      example: {type: string, description: A whole definition in TOML that uses the key.}
      schema: {type: object, description: The JSON Schema of its value.}
  variantPart:
    type: object
    description: A board's shape, or a rule.
    required: [id, help, settings]
    properties:
      id: {type: string}
      help: {type: string}
      seats: {type: integer, description: Boards only.}
      settings:
        type: array
        items:
          type: object
          required: [name, help, required, default, schema]
          properties:
            name: {type: string}
            help: {type: string}
            required: {type: boolean}
            default: {}
            schema: {type: object, description: The JSON Schema of its value.}
