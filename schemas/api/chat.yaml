paths:
  chat:
    parameters:
      - {$ref: "common.yaml#/parameters/id"}
    get:
      operationId: readChat
      summary: Read a channel of a match's chat, newest first
      security: [{}, {bearer: []}]
      parameters:
        - {name: channel, in: query, schema: {enum: [all, team], default: all}}
        - {$ref: "common.yaml#/parameters/after"}
        - {$ref: "common.yaml#/parameters/limit"}
        - {$ref: "common.yaml#/parameters/ifNoneMatch"}
      responses:
        "200":
          description: A page of messages, less those of players whom the caller has blocked.
          content: {application/json: {schema: {$ref: "#/schemas/messages"}}}
        "304": {$ref: "common.yaml#/responses/unchanged"}
        default: {$ref: "common.yaml#/responses/problem"}
    post:
      operationId: writeChat
      summary: Say something in a match that you play in
      parameters: [{$ref: "matches.yaml#/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/newMessage"}}}
      responses:
        "201":
          description: The message.
          content: {application/json: {schema: {$ref: "#/schemas/message"}}}
        default: {$ref: "common.yaml#/responses/problem"}

schemas:
  newMessage:
    type: object
    required: [text]
    additionalProperties: false
    properties:
      text: {type: string, minLength: 1, maxLength: 1000}
      channel: {enum: [all, team], default: all}
  message:
    type: object
    required: [id, channel, seat, player, text, at, hidden]
    properties:
      id: {type: string}
      channel: {enum: [all, team]}
      seat: {$ref: "common.yaml#/schemas/seat"}
      player: {$ref: "common.yaml#/schemas/player"}
      text: {type: [string, "null"], description: "Plain text, never markup. Null once hidden."}
      at: {$ref: "common.yaml#/schemas/time"}
      hidden: {type: boolean, description: Whether an admin has hidden it.}
  messages:
    type: object
    required: [messages, next]
    properties:
      messages: {type: array, items: {$ref: "#/schemas/message"}}
      next: {$ref: "common.yaml#/schemas/next"}
