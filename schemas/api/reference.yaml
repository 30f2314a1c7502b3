paths:
  document:
    get:
      operationId: getOpenApi
      summary: This document, whole, with the routes of the site's own plugins
      security: []
      parameters: [{$ref: "common.yaml#/parameters/ifNoneMatch"}]
      responses:
        "200":
          description: An OpenAPI 3.1 document.
          content: {application/json: {schema: {type: object}}}
        "304": {$ref: "common.yaml#/responses/unchanged"}
        default: {$ref: "common.yaml#/responses/problem"}
  page:
    get:
      operationId: getReference
      summary: The same as one page to read, which loads nothing else
      security: []
      responses:
        "200":
          description: The page.
          content: {text/html: {schema: {type: string}}}
        default: {$ref: "common.yaml#/responses/problem"}
