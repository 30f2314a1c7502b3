paths:
  match:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    get:
      operationId: getMatch
      summary: See a match, as a player or a spectator
      security: [{}, {bearer: []}]
      parameters:
        - {name: ply, in: query, schema: {type: integer, minimum: 0}}
        - {$ref: "#/parameters/display"}
        - {$ref: "#/parameters/parts"}
        - {$ref: "common.yaml#/parameters/picture"}
        - {$ref: "common.yaml#/parameters/ifNoneMatch"}
      responses:
        "200": {$ref: "#/responses/match"}
        "304": {$ref: "common.yaml#/responses/unchanged"}
        default: {$ref: "common.yaml#/responses/problem"}
  moves:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    get:
      operationId: listMoves
      summary: List the turns that stand
      security: [{}, {bearer: []}]
      parameters:
        - {name: after, in: query, description: A ply., schema: {type: integer, minimum: 0}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 500, default: 500}}
        - {$ref: "common.yaml#/parameters/ifNoneMatch"}
      responses:
        "200":
          description: A page of turns, earliest first.
          content: {application/json: {schema: {$ref: "#/schemas/moves"}}}
        "304": {$ref: "common.yaml#/responses/unchanged"}
        default: {$ref: "common.yaml#/responses/problem"}
    post:
      operationId: move
      summary: Play a turn
      parameters:
        - {$ref: "#/parameters/idempotencyKey"}
        - {$ref: "#/parameters/display"}
        - {$ref: "#/parameters/parts"}
        - {$ref: "common.yaml#/parameters/picture"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/move"}}}
      responses:
        "200": {$ref: "#/responses/match"}
        default: {$ref: "common.yaml#/responses/problem"}
  draft:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: draft
      summary: Build a turn click by click, storing nothing
      parameters: [{$ref: "common.yaml#/parameters/picture"}]
      requestBody:
        content: {application/json: {schema: {$ref: "#/schemas/draft"}}}
      responses:
        "200":
          description: The draft, and the board with it played.
          content: {application/json: {schema: {$ref: "#/schemas/drafted"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  premoves:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    put:
      operationId: setPremoves
      summary: Replace your conditional premoves
      parameters:
        - {$ref: "#/parameters/idempotencyKey"}
        - {$ref: "#/parameters/display"}
        - {$ref: "#/parameters/parts"}
        - {$ref: "common.yaml#/parameters/picture"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/premoves"}}}
      responses:
        "200": {$ref: "#/responses/match"}
        default: {$ref: "common.yaml#/responses/problem"}
  automatic:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    put:
      operationId: setAutomatic
      summary: Have turns that leave you no choice played for you
      parameters:
        - {$ref: "#/parameters/idempotencyKey"}
        - {$ref: "#/parameters/display"}
        - {$ref: "#/parameters/parts"}
        - {$ref: "common.yaml#/parameters/picture"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [play]
              additionalProperties: false
              properties:
                play: {enum: [nothing, passes, forced]}
      responses:
        "200": {$ref: "#/responses/match"}
        default: {$ref: "common.yaml#/responses/problem"}
  resign:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: resign
      summary: Resign
      parameters:
        - {$ref: "#/parameters/idempotencyKey"}
        - {$ref: "#/parameters/display"}
        - {$ref: "#/parameters/parts"}
        - {$ref: "common.yaml#/parameters/picture"}
      responses:
        "200": {$ref: "#/responses/match"}
        default: {$ref: "common.yaml#/responses/problem"}
  abort:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: abort
      summary: Void a match in which someone has yet to move
      parameters:
        - {$ref: "#/parameters/idempotencyKey"}
        - {$ref: "#/parameters/display"}
        - {$ref: "#/parameters/parts"}
        - {$ref: "common.yaml#/parameters/picture"}
      responses:
        "200": {$ref: "#/responses/match"}
        default: {$ref: "common.yaml#/responses/problem"}
  claim:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: claim
      summary: Claim against an opponent whose soft clock has run out
      parameters:
        - {$ref: "#/parameters/idempotencyKey"}
        - {$ref: "#/parameters/display"}
        - {$ref: "#/parameters/parts"}
        - {$ref: "common.yaml#/parameters/picture"}
      responses:
        "200": {$ref: "#/responses/match"}
        default: {$ref: "common.yaml#/responses/problem"}
  offers:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: offer
      summary: Offer a draw, or ask to take back your last turn
      parameters:
        - {$ref: "#/parameters/idempotencyKey"}
        - {$ref: "#/parameters/display"}
        - {$ref: "#/parameters/parts"}
        - {$ref: "common.yaml#/parameters/picture"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/offer"}}}
      responses:
        "200": {$ref: "#/responses/match"}
        default: {$ref: "common.yaml#/responses/problem"}
  offer:
    parameters: [{$ref: "common.yaml#/parameters/id"}, {$ref: "#/parameters/kind"}]
    delete:
      operationId: declineOffer
      summary: Decline or withdraw an offer
      parameters:
        - {$ref: "#/parameters/idempotencyKey"}
        - {$ref: "#/parameters/display"}
        - {$ref: "#/parameters/parts"}
        - {$ref: "common.yaml#/parameters/picture"}
      responses:
        "200": {$ref: "#/responses/match"}
        default: {$ref: "common.yaml#/responses/problem"}
  acceptOffer:
    parameters: [{$ref: "common.yaml#/parameters/id"}, {$ref: "#/parameters/kind"}]
    post:
      operationId: acceptOffer
      summary: Consent to an offer
      parameters:
        - {$ref: "#/parameters/idempotencyKey"}
        - {$ref: "#/parameters/display"}
        - {$ref: "#/parameters/parts"}
        - {$ref: "common.yaml#/parameters/picture"}
      responses:
        "200": {$ref: "#/responses/match"}
        default: {$ref: "common.yaml#/responses/problem"}

parameters:
  kind: {name: kind, in: path, required: true, schema: {$ref: "#/schemas/offerKind"}}
  display: {name: display, in: query, description: One of the game's displays., schema: {type: string}}
  parts:
    name: parts
    in: query
    description: The fields to answer with, separated by commas; by default all.
    explode: false
    schema: {$ref: "#/schemas/parts"}
  idempotencyKey:
    name: Idempotency-Key
    in: header
    description: A repeat gets the first answer. For a move the default is its token and text.
    schema: {type: string}

responses:
  match:
    description: The match, as the caller may know it.
    content:
      application/json:
        schema: {anyOf: [{$ref: "#/schemas/match"}, {$ref: "#/schemas/matchParts"}]}

schemas:
  match:
    type: object
    required: [id, game, options, players, rated, created, updated, seat, ply, turn, position, status,
               last, render, paused, edition, version_changes, clock, offers, premoves, automatic]
    additionalProperties: false
    properties: &match
      id: {type: string}
      game: {type: string}
      title: {$ref: "common.yaml#/schemas/title"}
      options: {type: object}
      players: {type: array, description: By seat., items: {$ref: "common.yaml#/schemas/player"}}
      rated: {type: boolean}
      private: {type: boolean}
      created: {$ref: "common.yaml#/schemas/time"}
      updated: {$ref: "common.yaml#/schemas/time"}
      seat: {type: [integer, "null"], description: The caller's; null for a spectator.}
      ply: {type: integer}
      turn: {type: [string, "null"], description: The token to send with a move or premoves.}
      position: {type: string}
      status: {$ref: ../status.json}
      last: {$ref: "common.yaml#/schemas/played"}
      render: {$ref: "common.yaml#/schemas/render"}
      picture: {$ref: "common.yaml#/schemas/picture"}
      paused:
        type: [object, "null"]
        description: >-
          Why the game cannot be used. The answer then holds what is stored: `render` is an empty
          board, and `position` is empty if it could be secret.
        required: [code, detail]
        properties:
          code: {enum: [game_missing, game_broken, state_unreadable]}
          detail: {type: string}
      edition: {$ref: "#/schemas/edition"}
      version_changes: {$ref: "#/schemas/versionChanges"}
      clock: {$ref: "#/schemas/clock"}
      offers: {$ref: "#/schemas/offers"}
      declined:
        type: [object, "null"]
        description: The last offer to be turned down, until its maker moves or there is another.
        required: [kind, by, seat]
        properties:
          kind: {$ref: "#/schemas/offerKind"}
          by: {$ref: "common.yaml#/schemas/seat"}
          seat: {type: integer, description: "Who declined it, or moved instead of accepting."}
      premoves: {type: array, description: The caller's own., items: {$ref: "#/schemas/branch"}}
      premoves_dropped:
        enum: [move, forfeit, takeback, null]
        description: What cleared the caller's premoves unplayed, until they move or send others.
      automatic: {enum: [nothing, passes, forced, null], description: What is played for the caller.}
      state: {$ref: ../state.json, description: "Once the match is over, unless it is void and has secrets."}
      seed: {type: string, description: With `state`.}
  edition:
    type: [object, "null"]
    description: The code that referees the match. Null if that was never stored.
    required: [distribution, version, rules]
    properties:
      distribution: {type: string, description: "`(file)` for a hosted variant file."}
      version: {type: string, description: "For a file, a digest of its definition."}
      rules: {type: integer, description: The game's own `version`.}
  versionChanges:
    type: array
    description: The last three changes of edition in mid-match, earliest first.
    items:
      type: object
      required: [ply, at, from, to]
      properties:
        ply: {type: integer, description: The turns that had been played.}
        at: {$ref: "common.yaml#/schemas/time"}
        from: {$ref: "#/schemas/edition"}
        to: {$ref: "#/schemas/edition"}
  clock:
    $ref: "common.yaml#/schemas/timeControl"
    required: [at, remaining, deadlines, paused_until]
    properties:
      at: {$ref: "common.yaml#/schemas/time"}
      remaining: {type: array, description: Each seat's seconds at `at`., items: {type: number}}
      deadlines: {type: array, description: Null unless it is running., items: {type: [number, "null"]}}
      paused_until: {type: array, items: {type: [number, "null"]}}
  moves:
    type: object
    required: [moves, version_changes, next]
    properties:
      moves:
        type: array
        items:
          $ref: "common.yaml#/schemas/played"
          required: [ply, at]
          properties:
            ply: {type: integer}
            at: {$ref: "common.yaml#/schemas/time"}
      departures:
        type: array
        description: Those who left the match other than by the game's rules, earliest first.
        items:
          type: object
          required: [seat, ply, reason]
          properties:
            seat: {$ref: "common.yaml#/schemas/seat"}
            ply: {type: integer, description: The turns that had been played.}
            reason:
              type: string
              description: "`resignation`, `timeout`, or `abandonment` by one who made it void."
      can_take_back: {type: boolean, description: Whether the caller may ask for a takeback.}
      version_changes: {$ref: "#/schemas/versionChanges"}
      next: {$ref: "common.yaml#/schemas/next"}
  matchParts:
    type: object
    description: The fields that `parts` asked for.
    additionalProperties: false
    properties: *match
  parts:
    type: array
    items:
      enum: [id, game, title, options, players, rated, private, created, updated, seat, ply, turn, position,
             status, last, render, paused, edition, version_changes, clock, offers, declined, premoves,
             premoves_dropped, automatic, state, seed]
  move:
    type: object
    required: [move, turn]
    additionalProperties: false
    properties:
      move: {type: string, maxLength: 4000}
      turn: {type: string}
      parts: {$ref: "#/schemas/parts"}
  draft:
    type: object
    additionalProperties: false
    properties:
      draft: {type: string}
      click: {$ref: "common.yaml#/schemas/click"}
      display: {type: string}
      parts: {type: array, items: {enum: [draft, render]}}
  drafted:
    type: object
    description: Both fields, unless `parts` asked for one.
    properties:
      draft: {$ref: "common.yaml#/schemas/draft"}
      render: {$ref: "common.yaml#/schemas/render"}
      picture: {$ref: "common.yaml#/schemas/picture"}
  premoves:
    type: object
    required: [premoves, turn]
    additionalProperties: false
    properties:
      premoves: {type: array, items: {$ref: "#/schemas/branch"}}
      turn: {type: string}
  branch:
    type: object
    required: [if]
    additionalProperties: false
    properties:
      if: {type: string, description: Another player's turn.}
      seat: {type: integer, description: "Whose, where several are to move."}
      then: {type: [string, "null"], description: "The reply, if that gives you the move."}
      next: {type: array, description: The branches that follow., items: {type: object}}
  offers:
    type: array
    items:
      type: object
      required: [kind, by, accepted]
      properties:
        kind: {$ref: "#/schemas/offerKind"}
        by: {$ref: "common.yaml#/schemas/seat"}
        accepted: {type: array, items: {$ref: "common.yaml#/schemas/seat"}}
  offerKind: {enum: [draw, takeback]}
  offer:
    type: object
    required: [kind]
    additionalProperties: false
    properties:
      kind: {$ref: "#/schemas/offerKind"}
      only_new: {type: boolean, description: "Answer 409 if that offer stands, rather than accept it."}
