"""What every request gets, whatever its route: an id, a line in the log, and CORS."""

import logging
import os
import time
from collections.abc import Callable
from typing import NamedTuple

import falcon

from heterodox.protocol import Json
from heterodox.system import logs
from heterodox.system.logs import request_id
from heterodox.web.bodies import check_size

#: Clients read what is under these again and again.
_POLLED = ("/v1/matches/", "/v1/me", "/v1/challenges", "/v1/health", "/metrics")

logger = logging.getLogger(__name__)


class Answered(NamedTuple):
    method: str
    #: The route and not the path, which can hold the secret id of an invitation.
    route: str | None
    status: int
    ms: float

    @property
    def is_poll(self) -> bool:
        polled = self.method in ("GET", "HEAD") and (self.route or "").startswith(_POLLED)
        return self.status == 304 or (polled and self.status == 200)

    @property
    def is_move(self) -> bool:
        return self[:3] == ("POST", "/v1/matches/{id}/moves", 200)

    @property
    def is_refusal(self) -> bool:
        return self.status >= 400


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
        ms = round((time.perf_counter() - request.context.began) * 1000, 1)
        method, route, status = request.method, request.uri_template, response.status_code
        answered = Answered(method, route, status, ms)
        level = logging.DEBUG if answered.is_poll else logging.INFO
        observed = self._observe(answered) if self._observe else None
        if logger.isEnabledFor(level):
            fields = {"method": method, "route": route, "status": status, "ms": ms}
            logs.write(logger, level, "request", fields | request.context.about | (observed or {}))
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
