# Parts that several features use.
parameters:
  picture:
    name: picture
    in: query
    description: Adds `picture` to an answer that has a `render`.
    schema: {type: boolean}
  id: {name: id, in: path, required: true, schema: {type: string}}
  name: {name: name, in: path, required: true, schema: {type: string}}
  after:
    {name: after, in: query, description: The `next` of the previous page., schema: {type: string}}
  limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 200, default: 50}}
  ifNoneMatch: {name: If-None-Match, in: header, schema: {type: string}}

responses:
  problem:
    description: A refusal (400, 401, 403, 404, 409, 413, 422, 429) or a failure (500, 503).
    content:
      application/problem+json:
        schema:
          type: object
          required: [type, title, status, code, detail]
          properties:
            type: {type: string}
            title: {type: string}
            status: {type: integer}
            code: {type: string, description: "Stable, for programs."}
            detail: {type: string, minLength: 1, description: "The cause, for people."}
  unchanged:
    description: The caller's ETag is still current.

schemas:
  title:
    type: [string, "null"]
    description: A player's own variant has its name here. Null or absent, the name is the game's.
  picture: {type: [string, "null"], description: The render as SVG; null if it cannot be drawn.}
  time: {type: number, description: Seconds since the epoch.}
  seat: {type: integer, minimum: 0}
  next: {type: [string, "null"], description: "The `after` of the following page, if any."}
  player:
    type: object
    required: [id, name]
    properties:
      id: {type: string}
      name: {type: string}
  timeControl:
    type: [object, "null"]
    required: [start]
    properties:
      start: {type: number, minimum: 1, description: Each seat's seconds at the start.}
      increment: {type: number, minimum: 0, default: 0}
      cap: {type: [number, "null"], description: The most that increments can build up to.}
      hard: {type: boolean, default: true, description: Whether the flag falls without a claim.}
  click:
    type: object
    required: [row, col]
    additionalProperties: false
    properties:
      row: {type: number}
      col: {type: number}
      piece: {type: string}
  draft:
    type: object
    required: [text, submittable, message, next]
    properties:
      text: {type: string}
      submittable: {type: boolean}
      code:
        type: [string, "null"]
        description: >-
          Why the click was rejected, such as illegal_click, turn_complete, not_your_turn or game_over.
          Null if it was taken, or if there was none.
      message: {type: string}
      next:
        type: array
        items:
          type: object
          required: [text, label, clicks]
          properties:
            text: {type: string}
            label: {type: string}
            clicks: {type: array, items: {$ref: "#/schemas/click"}}
  played:
    type: [object, "null"]
    description: A turn as the viewer knows it. `move` and `san` are null where it was not seen.
    required: [seat, move, san, announcements]
    properties:
      seat: {$ref: "#/schemas/seat"}
      move: {type: [string, "null"]}
      san: {type: [string, "null"]}
      announcements: {type: array, items: {type: string}}
  render:
    type: object
    description: The board as APRender JSON, within the subset that aprender.json describes.
    required: [board]
