paths:
  authorizations:
    post:
      operationId: beginProviderSignIn
      summary: Begin to sign in by the site's OpenID Connect provider
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/departure"}}}
      responses:
        "200":
          description: Keep `state` and `verifier`, and send the browser to `url`.
          content: {application/json: {schema: {$ref: "#/schemas/authorization"}}}
        default: {$ref: "common.yaml#/responses/problem"}
  tokens:
    post:
      operationId: finishProviderSignIn
      summary: Sign in with the code that the provider sent back, once you have checked its `state`
      security: []
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/schemas/arrival"}}}
      responses:
        "200":
          description: A token of the site's own. A first sign-in makes the player.
          content: {application/json: {schema: {$ref: "accounts.yaml#/schemas/session"}}}
        default: {$ref: "common.yaml#/responses/problem"}

schemas:
  departure:
    type: object
    required: [redirect_uri]
    additionalProperties: false
    properties:
      redirect_uri: {type: string, description: It must be registered with the provider.}
  authorization:
    type: object
    required: [url, state, verifier]
    properties:
      url: {type: string}
      state: {type: string}
      verifier: {type: string}
  arrival:
    type: object
    required: [redirect_uri, code, verifier]
    additionalProperties: false
    properties:
      redirect_uri: {type: string}
      code: {type: string}
      verifier: {type: string}
