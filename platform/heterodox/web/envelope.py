"""What every request gets, whatever its route: an id, a line in the log, and CORS."""

import logging
import os
import time
from collections.abc import Callable

import falcon

from heterodox.protocol import Json
from heterodox.system import logs
from heterodox.system.logs import request_id
from heterodox.web.bodies import check_size

#: Clients read what is under these again and again.
_POLLED = ("/v1/matches/", "/v1/me", "/v1/challenges", "/v1/health", "/metrics")

logger = logging.getLogger(__name__)


class Answered:
    __slots__ = ("is_move", "is_poll", "is_refusal", "method", "ms", "route", "status")

    def __init__(self, method: str, route: str | None, status: int, ms: float) -> None:
        """It has the route and not the path, which can hold the secret id of an invitation."""
        self.method, self.route, self.status, self.ms = method, route, status, ms
        polled = method in ("GET", "HEAD") and (route or "").startswith(_POLLED)
        self.is_poll = status == 304 or (polled and status == 200)
        self.is_move = status == 200 and method == "POST" and route == "/v1/matches/{id}/moves"
        self.is_refusal = status >= 400


#: It may return fields that must reach the log, whatever its level.
Observer = Callable[[Answered], Json | None]


class Envelope:
    def __init__(self, cors_origins: str, observe: Observer | None) -> None:
        self._observe = observe
        self._origins = {origin.strip().rstrip("/") for origin in cors_origins.split(",")}

    def process_request(self, request: falcon.Request, response: falcon.Response) -> None:
        gateway = request.env.get("apig_wsgi.request_context", {})
        request_id.set(its_id := gateway.get("requestId") or os.urandom(8).hex())
        request.context.began = time.perf_counter()
        request.context.about = {}
        headers = [("X-Request-Id", its_id), *_ALWAYS]
        origin = "*" if "*" in self._origins else request.get_header("Origin")
        if origin and origin in self._origins:
            headers += ("Access-Control-Allow-Origin", origin), _EXPOSED
        response.set_headers(headers)
        if request.method == "OPTIONS" and request.get_header("Access-Control-Request-Method"):
            response.set_headers(_PREFLIGHT)
            response.status = 204
            response.complete = True
        check_size(request)

    def process_response(
        self, request: falcon.Request, response: falcon.Response, resource: object, succeeded: bool
    ) -> None:
        ms = round((time.perf_counter() - request.context.began) * 10_000) / 10
        method, route, status = request.method, request.uri_template, response.status_code
        answered = Answered(method, route, status, ms)
        level = logging.DEBUG if answered.is_poll else logging.INFO
        observed = self._observe(answered) if self._observe else None
        if logger.isEnabledFor(level):
            fields = {"method": method, "route": route, "status": status, "ms": ms}
            fields |= request.context.about
            fields |= observed or ()
            logs.write(logger, level, "request", fields)
        elif observed:
            logs.write(logger, logging.INFO, "metrics", observed)
        request_id.set(None)


_ALWAYS = (
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-store"),
    ("Vary", "Authorization, Origin"),
)
_EXPOSED = "Access-Control-Expose-Headers", "ETag, Retry-After, Warning, X-Request-Id"
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, If-None-Match",
    "Access-Control-Max-Age": "7200",
}
