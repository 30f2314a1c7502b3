paths:
  live:
    get:
      operationId: getLiveAddress
      summary: Get the address of a WebSocket that tells of changes to your matches and inbox
      security: [{}, {bearer: []}]
      parameters:
        - {name: match, in: query, description: Another match to hear of., schema: {type: string}}
      responses:
        "200":
          description: An address that is good once, within a minute.
          content:
            application/json:
              schema:
                type: object
                required: [url, seconds]
                properties:
                  url: {type: string}
                  seconds: {type: integer, description: The longest that the socket stays open.}
        default: {$ref: "common.yaml#/responses/problem"}
