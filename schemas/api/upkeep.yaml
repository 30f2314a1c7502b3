paths:
  password:
    get:
      operationId: hasPassword
      summary: See whether you have a password
      responses:
        "200":
          description: One who signs in by a provider has none.
          content: {application/json: {schema: {type: object, required: [set], properties: {set: {type: boolean}}}}}
        default: {$ref: "common.yaml#/responses/problem"}
    put:
      operationId: changePassword
      summary: Change your password
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/newPassword"}}}
      responses:
        "200":
          description: A new token. All earlier ones are revoked.
          content: {application/json: {schema: {$ref: "accounts.yaml#/schemas/session"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  resets:
    post:
      operationId: requestReset
      summary: Have a reset link mailed to a player's confirmed address
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/name"}}}
      responses:
        "204":
          description: The same answer whether or not there is such an address.
        default: {$ref: "common.yaml#/responses/problem"}
  redeem:
    post:
      operationId: resetPassword
      summary: Set a password with the code from a reset link
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/reset"}}}
      responses:
        "200":
          description: A new token. All earlier ones are revoked.
          content: {application/json: {schema: {$ref: "accounts.yaml#/schemas/session"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  email:
    get:
      operationId: getEmail
      summary: See your e-mail address
      responses:
        "200":
          description: The address, if any.
          content: {application/json: {schema: {$ref: "#/schemas/email"}}}
        default: {$ref: "common.yaml#/responses/problem"}
    put:
      operationId: setEmail
      summary: Set your e-mail address
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/newEmail"}}}
      responses:
        "200":
          description: The address. Unless it is confirmed already, a link to confirm it is mailed.
          content: {application/json: {schema: {$ref: "#/schemas/email"}}}
        default: {$ref: "common.yaml#/responses/problem"}
    delete:
      operationId: removeEmail
      summary: Remove your e-mail address
      responses:
        "204":
          description: It is forgotten.
        default: {$ref: "common.yaml#/responses/problem"}
  confirmations:
    post:
      operationId: confirmEmail
      summary: Confirm an address with the code from its link
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/code"}}}
      responses:
        "204":
          description: It is confirmed.
        default: {$ref: "common.yaml#/responses/problem"}
  language:
    get:
      operationId: getLanguage
      summary: See the language of your notices and mail
      responses:
        "200":
          description: The language. At first it is the nearest to the Accept-Language with which you signed up.
          content: {application/json: {schema: {$ref: "#/schemas/language"}}}
        default: {$ref: "common.yaml#/responses/problem"}
    put:
      operationId: setLanguage
      summary: Choose the language of your notices and mail
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/language"}}}
      responses:
        "200":
          description: The language.
          content: {application/json: {schema: {$ref: "#/schemas/language"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  blocks:
    get:
      operationId: listBlocks
      summary: List the players whom you have blocked
      parameters:
        - {$ref: "common.yaml#/parameters/after"}
        - {$ref: "common.yaml#/parameters/limit"}
      responses:
        "200":
          description: A page of players.
          content: {application/json: {schema: {$ref: "#/schemas/players"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  block:
    parameters:
      - {$ref: "common.yaml#/parameters/name"}
    put:
      operationId: block
      summary: Block a player
      responses:
        "204":
          description: Neither can challenge or join the other, and you do not see their chat.
        default: {$ref: "common.yaml#/responses/problem"}
    delete:
      operationId: unblock
      summary: Unblock a player
      responses:
        "204":
          description: The block is lifted.
        default: {$ref: "common.yaml#/responses/problem"}

schemas:
  newPassword:
    type: object
    required: [password, new_password]
    additionalProperties: false
    properties:
      password: {type: string}
      new_password: {type: string, minLength: 8, maxLength: 1024}
  name:
    type: object
    required: [name]
    additionalProperties: false
    properties:
      name: {type: string, description: A player's name or confirmed e-mail address.}
  code:
    type: object
    required: [code]
    additionalProperties: false
    properties:
      code: {type: string}
  reset:
    type: object
    required: [code, password]
    additionalProperties: false
    properties:
      code: {type: string}
      password: {type: string, minLength: 8, maxLength: 1024}
  newEmail:
    type: object
    required: [email]
    additionalProperties: false
    properties:
      email: {type: string, maxLength: 254}
      password: {type: string, description: "Your present password, if you have one."}
  email:
    type: object
    required: [email, confirmed]
    properties:
      email: {type: [string, "null"]}
      confirmed: {type: boolean}
      pending: {type: string, description: An address that replaces this one once it is confirmed.}
  language:
    type: object
    required: [language]
    additionalProperties: false
    properties:
      language: {type: string, description: "One of the site's, such as `en` or `pt-BR`."}
  players:
    type: object
    required: [players, next]
    properties:
      players: {type: array, items: {$ref: "common.yaml#/schemas/player"}}
      next: {$ref: "common.yaml#/schemas/next"}
