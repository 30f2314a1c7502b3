paths:
  health:
    get:
      operationId: getHealth
      summary: Check the store, the sweeper and the games
      security: []
      responses:
        "200":
          description: The store answers; if it does not, the answer is a 503.
          content: {application/json: {schema: {$ref: "#/schemas/health"}}}
        default: {$ref: "common.yaml#/responses/problem"}

schemas:
  health:
    type: object
    required: [status, sweeper, swept, writes, paused_games]
    properties:
      status: {enum: [ok, degraded]}
      sweeper: {enum: [running, late, not_started]}
      swept: {type: [number, "null"], description: When the sweeper last ran.}
      writes: {enum: [ok, failing], description: As the process that answers has found them.}
      paused_games: {type: array, description: The games that have paused matches., items: {type: string}}
