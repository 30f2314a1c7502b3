openapi: 3.1.0
info:
  title: Heterodox
  version: "1"
  description: A play-by-web backend for chess variants and other board games.
  license: {name: MIT, identifier: MIT}
security: [{bearer: []}]
components:
  securitySchemes:
    bearer: {type: http, scheme: bearer}

# Each feature describes its routes in a file of its own, and lists them here.
# `make docs` gathers them into the document that a site serves at /v1/openapi.json.
paths:
  # games
  /v1/games: {$ref: "api/games.yaml#/paths/games"}
  /v1/games/{id}: {$ref: "api/games.yaml#/paths/game"}
  /v1/games/{id}/play: {$ref: "api/games.yaml#/paths/play"}
  # matches
  /v1/matches/{id}: {$ref: "api/matches.yaml#/paths/match"}
  /v1/matches/{id}/moves: {$ref: "api/matches.yaml#/paths/moves"}
  /v1/matches/{id}/draft: {$ref: "api/matches.yaml#/paths/draft"}
  /v1/matches/{id}/premoves: {$ref: "api/matches.yaml#/paths/premoves"}
  /v1/matches/{id}/automatic: {$ref: "api/matches.yaml#/paths/automatic"}
  /v1/matches/{id}/resign: {$ref: "api/matches.yaml#/paths/resign"}
  /v1/matches/{id}/abort: {$ref: "api/matches.yaml#/paths/abort"}
  /v1/matches/{id}/claim: {$ref: "api/matches.yaml#/paths/claim"}
  /v1/matches/{id}/offers: {$ref: "api/matches.yaml#/paths/offers"}
  /v1/matches/{id}/offers/{kind}: {$ref: "api/matches.yaml#/paths/offer"}
  /v1/matches/{id}/offers/{kind}/accept: {$ref: "api/matches.yaml#/paths/acceptOffer"}
  # reference
  /v1/openapi.json: {$ref: "api/reference.yaml#/paths/document"}
  /v1/reference: {$ref: "api/reference.yaml#/paths/page"}
  # health
  /v1/health: {$ref: "api/health.yaml#/paths/health"}
  # accounts
  /v1/site: {$ref: "api/accounts.yaml#/paths/site"}
  /v1/players: {$ref: "api/accounts.yaml#/paths/players"}
  /v1/players/{name}: {$ref: "api/accounts.yaml#/paths/player"}
  /v1/tokens: {$ref: "api/accounts.yaml#/paths/tokens"}
  /v1/me: {$ref: "api/accounts.yaml#/paths/me"}
  # oidc
  /v1/oidc/authorizations: {$ref: "api/oidc.yaml#/paths/authorizations"}
  /v1/oidc/tokens: {$ref: "api/oidc.yaml#/paths/tokens"}
  # lobby
  /v1/challenges: {$ref: "api/lobby.yaml#/paths/challenges"}
  /v1/challenges/{id}: {$ref: "api/lobby.yaml#/paths/challenge"}
  /v1/challenges/{id}/accept: {$ref: "api/lobby.yaml#/paths/accept"}
  /v1/challenges/{id}/decline: {$ref: "api/lobby.yaml#/paths/decline"}
  /v1/me/challenges: {$ref: "api/lobby.yaml#/paths/mine"}
  /v1/matches/{id}/rematch: {$ref: "api/lobby.yaml#/paths/rematch"}
  # pictures
  /v1/games/{id}/board.svg: {$ref: "api/pictures.yaml#/paths/ofGame"}
  /v1/matches/{id}/board.svg: {$ref: "api/pictures.yaml#/paths/ofMatch"}
  /v1/pictures: {$ref: "api/pictures.yaml#/paths/ofRender"}
  # variants
  /v1/games/{id}/solve: {$ref: "api/problems.yaml#/paths/solve"}
  /v1/games/{id}/guide: {$ref: "api/variants.yaml#/paths/guide"}
  /v1/diagrams: {$ref: "api/variants.yaml#/paths/diagrams"}
  /v1/variant-parts: {$ref: "api/variants.yaml#/paths/parts"}
  # chat
  /v1/matches/{id}/chat: {$ref: "api/chat.yaml#/paths/chat"}
  # upkeep
  /v1/me/password: {$ref: "api/upkeep.yaml#/paths/password"}
  /v1/password-resets: {$ref: "api/upkeep.yaml#/paths/resets"}
  /v1/password-resets/redeem: {$ref: "api/upkeep.yaml#/paths/redeem"}
  /v1/me/email: {$ref: "api/upkeep.yaml#/paths/email"}
  /v1/email-confirmations: {$ref: "api/upkeep.yaml#/paths/confirmations"}
  /v1/me/language: {$ref: "api/upkeep.yaml#/paths/language"}
  /v1/me/blocks: {$ref: "api/upkeep.yaml#/paths/blocks"}
  /v1/me/blocks/{name}: {$ref: "api/upkeep.yaml#/paths/block"}
  # ratings
  /v1/games/{id}/leaderboard: {$ref: "api/ratings.yaml#/paths/leaderboard"}
  /v1/players/{name}/ratings: {$ref: "api/ratings.yaml#/paths/ofPlayer"}
  /v1/matches/{id}/ratings: {$ref: "api/ratings.yaml#/paths/ofMatch"}
  # notices
  /v1/me/notices: {$ref: "api/notices.yaml#/paths/inbox"}
  /v1/me/notices/read: {$ref: "api/notices.yaml#/paths/read"}
  /v1/me/notices/mailed: {$ref: "api/notices.yaml#/paths/mailed"}
  # records
  /v1/matches/{id}/record: {$ref: "api/records.yaml#/paths/record"}
  /v1/records: {$ref: "api/records.yaml#/paths/records"}
  # admin
  /v1/admin/players/{name}/suspension: {$ref: "api/admin.yaml#/paths/suspension"}
  /v1/admin/players/{name}/reset-link: {$ref: "api/admin.yaml#/paths/resetLink"}
  /v1/admin/invitations: {$ref: "api/admin.yaml#/paths/invitations"}
  /v1/admin/matches/{id}/chat: {$ref: "api/admin.yaml#/paths/chat"}
  /v1/admin/matches/{id}/chat/{message}/hidden: {$ref: "api/admin.yaml#/paths/hidden"}
  /v1/admin/matches/{id}/adjudicate: {$ref: "api/admin.yaml#/paths/adjudicate"}
  /v1/admin/matches/{id}/time: {$ref: "api/admin.yaml#/paths/time"}
  /v1/admin/parked: {$ref: "api/admin.yaml#/paths/parked"}
  /v1/admin/parked/retry: {$ref: "api/admin.yaml#/paths/retryOldest"}
  /v1/admin/parked/{id}/retry: {$ref: "api/admin.yaml#/paths/retry"}
  /v1/admin/log: {$ref: "api/admin.yaml#/paths/log"}
  # tournaments
  /v1/tournaments: {$ref: "api/tournaments.yaml#/paths/tournaments"}
  /v1/tournaments/{id}: {$ref: "api/tournaments.yaml#/paths/tournament"}
  /v1/tournaments/{id}/invited: {$ref: "api/tournaments.yaml#/paths/invited"}
  /v1/tournaments/{id}/log: {$ref: "api/tournaments.yaml#/paths/log"}
  /v1/tournaments/{id}/record: {$ref: "api/tournaments.yaml#/paths/record"}
  /v1/tournaments/{id}/join: {$ref: "api/tournaments.yaml#/paths/join"}
  /v1/tournaments/{id}/withdraw: {$ref: "api/tournaments.yaml#/paths/withdraw"}
  /v1/tournaments/{id}/start: {$ref: "api/tournaments.yaml#/paths/start"}
  /v1/tournaments/{id}/invite: {$ref: "api/tournaments.yaml#/paths/invite"}
  /v1/tournaments/{id}/pair: {$ref: "api/tournaments.yaml#/paths/pair"}
  /v1/tournaments/{id}/overrule: {$ref: "api/tournaments.yaml#/paths/overrule"}
  /v1/tournaments/{id}/finish: {$ref: "api/tournaments.yaml#/paths/finish"}
  /v1/tournaments/{id}/cancel: {$ref: "api/tournaments.yaml#/paths/cancel"}
  # live
  /v1/live: {$ref: "api/live.yaml#/paths/live"}
  # club
  /v1/admin/players: {$ref: "api/club.yaml#/paths/members"}
  /v1/me/data: {$ref: "api/club.yaml#/paths/data"}
  # dashboard
  /v1/me/matches: {$ref: "api/dashboard.yaml#/paths/mine"}
  /v1/players/{name}/matches: {$ref: "api/dashboard.yaml#/paths/ofPlayer"}
  /v1/games/{id}/matches: {$ref: "api/dashboard.yaml#/paths/ofGame"}
  /v1/me/vacation: {$ref: "api/dashboard.yaml#/paths/vacation"}
