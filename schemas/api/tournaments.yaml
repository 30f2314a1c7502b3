paths:
  tournaments:
    get:
      operationId: listTournaments
      summary: List the tournaments in one state, the newest first
      security: []
      parameters:
        - {name: state, in: query, schema: {type: string, enum: [open, running, finished, cancelled], default: open}}
        - {$ref: "common.yaml#/parameters/after"}
        - {$ref: "common.yaml#/parameters/limit"}
      responses:
        "200":
          description: A page of tournaments.
          content: {application/json: {schema: {$ref: "#/schemas/page"}}}
        "304": {$ref: "common.yaml#/responses/unchanged"}
        default: {$ref: "common.yaml#/responses/problem"}
    post:
      operationId: createTournament
      summary: Make a tournament, of which you are the organiser
      parameters: [{$ref: "matches.yaml#/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/terms"}}}
      responses:
        "201": {$ref: "#/responses/tournament"}
        default: {$ref: "common.yaml#/responses/problem"}
  tournament:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    get:
      operationId: getTournament
      summary: See its standings and rounds
      security: []
      responses:
        "200": {$ref: "#/responses/tournament"}
        "304": {$ref: "common.yaml#/responses/unchanged"}
        default: {$ref: "common.yaml#/responses/problem"}
  invited:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    get:
      operationId: listTournamentInvited
      summary: See who is invited to it
      responses:
        "200":
          description: For its organiser, all of them. For anyone else, at most their own name.
          content: {application/json: {schema: {$ref: "#/schemas/invitations"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  log:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    get:
      operationId: getTournamentLog
      summary: Read what its organiser has overruled
      security: []
      parameters: [{$ref: "common.yaml#/parameters/after"}, {$ref: "common.yaml#/parameters/limit"}]
      responses:
        "200":
          description: A page of entries, the oldest first.
          content: {application/json: {schema: {type: object, required: [entries, next]}}}
        default: {$ref: "common.yaml#/responses/problem"}
  record:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    get:
      operationId: getTournamentRecord
      summary: Download its games as one PGN; those with secrets only once they are over
      security: []
      parameters: [{name: round, in: query, description: Just this round., schema: {type: integer, minimum: 1}}]
      responses:
        "200":
          description: The games, each with its Event and Round.
          content:
            application/vnd.chess-pgn: {schema: {type: string}}
            text/plain: {schema: {type: string}}
        default: {$ref: "common.yaml#/responses/problem"}
  join:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: joinTournament
      summary: "Enter a tournament that is open"
      responses:
        "200": {$ref: "#/responses/tournament"}
        default: {$ref: "common.yaml#/responses/problem"}
  withdraw:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: withdrawTournament
      summary: "Leave it, resigning any match; the organiser may name another player"
      requestBody:
        content: {application/json: {schema: {$ref: "#/schemas/withdrawal"}}}
      responses:
        "200": {$ref: "#/responses/tournament"}
        default: {$ref: "common.yaml#/responses/problem"}
  start:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: startTournament
      summary: "Start it, as its organiser"
      responses:
        "200": {$ref: "#/responses/tournament"}
        default: {$ref: "common.yaml#/responses/problem"}
  invite:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: inviteTournament
      summary: "Invite more players, as its organiser"
      requestBody:
        content: {application/json: {schema: {$ref: "#/schemas/invitations"}}}
      responses:
        "200": {$ref: "#/responses/tournament"}
        default: {$ref: "common.yaml#/responses/problem"}
  pair:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: pairTournament
      summary: "Add a round to a manual tournament, as its organiser"
      requestBody:
        content: {application/json: {schema: {$ref: "#/schemas/pairings"}}}
      responses:
        "200": {$ref: "#/responses/tournament"}
        default: {$ref: "common.yaml#/responses/problem"}
  overrule:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: overruleTournament
      summary: "Set what a match scores in it, as its organiser"
      requestBody:
        content: {application/json: {schema: {$ref: "#/schemas/ruling"}}}
      responses:
        "200": {$ref: "#/responses/tournament"}
        default: {$ref: "common.yaml#/responses/problem"}
  finish:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: finishTournament
      summary: "End a manual tournament, as its organiser"
      responses:
        "200": {$ref: "#/responses/tournament"}
        default: {$ref: "common.yaml#/responses/problem"}
  cancel:
    parameters: [{$ref: "common.yaml#/parameters/id"}]
    post:
      operationId: cancelTournament
      summary: "Cancel it, as its organiser"
      responses:
        "200": {$ref: "#/responses/tournament"}
        default: {$ref: "common.yaml#/responses/problem"}

responses:
  tournament:
    description: The tournament.
    content: {application/json: {schema: {$ref: "#/schemas/tournament"}}}

schemas:
  format: {type: string, enum: [round-robin, swiss, knockout, manual]}
  state: {type: string, enum: [open, running, finished, cancelled]}
  terms:
    type: object
    required: [name, game, format]
    additionalProperties: false
    properties:
      name: {type: string, maxLength: 80}
      game: {type: string}
      format: {$ref: "#/schemas/format"}
      options: {type: object}
      clock: {$ref: "common.yaml#/schemas/timeControl"}
      rated: {type: boolean, default: false}
      rounds: {type: integer, minimum: 1, maximum: 30, description: Of a Swiss.}
      double: {type: boolean, default: false, description: In a round robin each pair plays twice.}
      all_at_once: {type: boolean, default: true, description: A round robin's rounds begin together.}
      entry: {type: string, enum: [open, invitation], default: open}
      invited: {type: array, items: {type: string}, description: Names. Any makes entry by invitation.}
      recurs: {type: boolean, default: false, description: Another like it opens when it finishes.}
  withdrawal:
    type: object
    additionalProperties: false
    properties:
      player: {type: string}
  invitations:
    type: object
    required: [players]
    additionalProperties: false
    properties:
      players: {type: array, items: {type: string}}
  pairings:
    type: object
    required: [pairings]
    additionalProperties: false
    properties:
      pairings:
        type: array
        description: Names in seat order, or one name for a bye.
        items: {type: array, items: {type: string}}
  ruling:
    type: object
    required: [match, scores]
    additionalProperties: false
    properties:
      match: {type: string}
      scores: {type: array, description: By seat., items: {type: number, minimum: 0, maximum: 1}}
      note: {type: string, maxLength: 280}
  page:
    type: object
    required: [tournaments, next]
    properties:
      tournaments: {type: array, items: {type: object, required: [id, name, game, format, state]}}
      next: {$ref: "common.yaml#/schemas/next"}
  standing:
    type: object
    required: [player, rank, points, played, wins, byes, buchholz, sonneborn_berger, withdrawn]
    properties:
      player: {type: string}
      id: {type: string, description: The player's.}
      seed: {type: integer, description: "From 1, by rating at the start."}
      rank: {type: integer}
      points: {type: number}
      played: {type: integer}
      wins: {type: integer}
      byes: {type: integer}
      buchholz: {type: number}
      sonneborn_berger: {type: number}
      withdrawn: {type: boolean}
  pairing:
    type: object
    required: [players, scores]
    properties:
      match: {type: string}
      players: {type: array, description: Names in seat order., items: {type: string}}
      seeds: {type: array, description: Of those players., items: {type: integer}}
      scores: {type: [array, "null"], description: By seat once it is decided., items: {type: number}}
      overruled: {type: boolean}
  tournament:
    type: object
    description: It also has the terms on which it was made, with their `rounds` as `planned_rounds`.
    required: [id, name, game, format, organiser, state, standings, rounds, unplayed]
    properties:
      id: {type: string}
      name: {type: string}
      game: {type: string}
      title: {$ref: "common.yaml#/schemas/title"}
      format: {$ref: "#/schemas/format"}
      organiser: {type: string}
      state: {$ref: "#/schemas/state"}
      full: {type: boolean, description: Whether it has as many players as it can take.}
      edition: {type: integer}
      next: {type: [string, "null"], description: The id of the next in its series.}
      standings: {type: array, items: {$ref: "#/schemas/standing"}}
      rounds: {type: array, items: {type: array, items: {$ref: "#/schemas/pairing"}}}
      unplayed:
        type: array
        description: By round, the byes, the forfeits, and the pairings whose matches are about to begin.
        items: {type: array, items: {$ref: "#/schemas/pairing"}}
