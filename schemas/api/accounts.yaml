paths:
  site:
    get:
      operationId: getSite
      summary: See how one can sign up and in here
      security: []
      responses:
        "200":
          description: What the site's settings allow.
          content: {application/json: {schema: {$ref: "#/schemas/site"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  players:
    post:
      operationId: signUp
      summary: Open an account
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/signUp"}}}
      responses:
        "201":
          description: The new player, signed in.
          content: {application/json: {schema: {$ref: "#/schemas/session"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  player:
    parameters: [{$ref: "common.yaml#/parameters/name"}]
    get:
      operationId: getPlayer
      summary: Look up a player
      security: []
      responses:
        "200":
          description: The player.
          content: {application/json: {schema: {$ref: "common.yaml#/schemas/player"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  tokens:
    post:
      operationId: signIn
      summary: Sign in
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/signIn"}}}
      responses:
        "200":
          description: A new token.
          content: {application/json: {schema: {$ref: "#/schemas/session"}}}
        default: {$ref: "common.yaml#/responses/problem"}
    delete:
      operationId: signOut
      summary: Sign out
      responses:
        "204":
          description: The token that was sent is revoked.
        default: {$ref: "common.yaml#/responses/problem"}
  me:
    get:
      operationId: getMe
      summary: See whose token this is
      responses:
        "200":
          description: The caller.
          content: {application/json: {schema: {$ref: "#/schemas/me"}}}
        default: {$ref: "common.yaml#/responses/problem"}
    delete:
      operationId: deleteMe
      summary: Delete your account
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/proof"}}}
      responses:
        "204":
          description: It is gone. Its matches are resigned, and stay without its name.
        default: {$ref: "common.yaml#/responses/problem"}

schemas:
  site:
    type: object
    required: [registration, mail, provider]
    properties:
      registration: {enum: [open, invitation, closed]}
      mail: {type: boolean, description: Whether it sends e-mail.}
      provider: {type: [string, "null"], description: The host of its OpenID Connect provider.}
  signUp:
    type: object
    required: [name, password]
    additionalProperties: false
    properties:
      name: {type: string, minLength: 1, maxLength: 40}
      password: {type: string, minLength: 8, maxLength: 1024}
      invitation: {type: string, description: Needed where registration is by invitation.}
  signIn:
    type: object
    required: [name, password]
    additionalProperties: false
    properties:
      name: {type: string}
      password: {type: string}
  session:
    type: object
    required: [player, token]
    properties:
      player: {$ref: "common.yaml#/schemas/player"}
      token: {type: string}
  me:
    $ref: "common.yaml#/schemas/player"
    required: [admin]
    properties:
      admin: {type: boolean}
  proof:
    type: object
    additionalProperties: false
    properties:
      password: {type: string, description: "Your present password, if you have one."}
