paths:
  solve:
    parameters:
      - {name: id, in: path, required: true, schema: {type: string}}
    post:
      operationId: solveProblem
      summary: Solve a chess problem, within one request's budget of work
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [stipulation]
              additionalProperties: false
              properties:
                stipulation: {type: string, examples: ["#2", "h#2", "ser-h#6"]}
                position: {type: [string, "null"]}
                options: {type: [object, "null"]}
      responses:
        "200":
          description: Every solution.
          content:
            application/json:
              schema:
                type: object
                required: [keys, solutions, written, verdict]
                properties:
                  keys: {type: array, items: {type: string}}
                  solutions:
                    type: array
                    description: Lists of moves in help and series play; otherwise `{key, variations}`.
                    items: {}
                  written: {type: array, items: {type: string}}
                  verdict: {type: string}
        default: {$ref: "common.yaml#/responses/problem"}
