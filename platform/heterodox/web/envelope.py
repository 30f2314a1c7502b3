"""What every request gets, whatever its route: an id, a line in the log, and CORS."""

import logging
import os
import time

import falcon

from heterodox.system.logs import request_id

logger = logging.getLogger(__name__)


class Envelope:
    def __init__(self, cors_origins: str) -> None:
        self._origins = {origin.strip().rstrip("/") for origin in cors_origins.split(",")}

    def process_request(self, request: falcon.Request, response: falcon.Response) -> None:
        gateway = request.env.get("apig_wsgi.request_context", {})
        request_id.set(gateway.get("requestId") or os.urandom(8).hex())
        request.context.began = time.perf_counter()
        response.set_headers(
            {
                "X-Request-Id": request_id.get() or "",
                "X-Content-Type-Options": "nosniff",
                "Cache-Control": "no-store",
                "Vary": "Authorization, Origin",
            }
        )
        origin = "*" if "*" in self._origins else request.get_header("Origin")
        if origin and origin in self._origins:
            response.set_header("Access-Control-Allow-Origin", origin)
            response.set_header("Access-Control-Expose-Headers", "ETag, Retry-After, X-Request-Id")
        if request.method == "OPTIONS" and request.get_header("Access-Control-Request-Method"):
            response.set_headers(_PREFLIGHT)
            response.status = 204
            response.complete = True

    def process_response(
        self, request: falcon.Request, response: falcon.Response, resource: object, succeeded: bool
    ) -> None:
        # The route and not the path, which can hold the secret id of an invitation.
        fields = {
            "method": request.method,
            "route": request.uri_template,
            "status": response.status_code,
            "ms": round((time.perf_counter() - request.context.began) * 1000, 1),
        }
        logger.info("request", extra={"fields": fields})
        request_id.set(None)


_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, If-None-Match",
    "Access-Control-Max-Age": "7200",
}
