"""Every error leaves as an RFC 9457 problem document with a stable `code`."""

import logging
from http import HTTPStatus
from typing import Any

import falcon
import orjson

from heterodox.errors import BrokenPlugin, HeterodoxError, UnknownGame
from heterodox.refusals import Refusal

logger = logging.getLogger(__name__)


def handle(request: falcon.Request, response: falcon.Response, error: Exception, _: Any) -> None:
    if isinstance(error, HeterodoxError):
        status, code, detail = _status_of(error), error.code, error.message
        if isinstance(error, Refusal) and error.retry_after:
            response.retry_after = error.retry_after
    elif isinstance(error, falcon.HTTPError):
        status = error.status_code
        code = HTTPStatus(status).name.lower()
        detail = error.description or f"there is no route {request.method} {request.path:.200}"
        response.set_headers(error.headers or {})
    else:
        logger.error("%s %s failed", request.method, request.uri_template, exc_info=error)
        status, code, detail = 500, "internal_error", "the server failed; its log has the cause"
    if status == 401:
        response.set_header("WWW-Authenticate", "Bearer")
    response.status = status
    response.etag = None
    response.content_type = "application/problem+json"
    response.data = document(status, code, detail)


def document(status: int, code: str, detail: str) -> bytes:
    return orjson.dumps(
        {
            "type": "about:blank",
            "title": HTTPStatus(status).phrase,
            "status": status,
            "code": code,
            "detail": detail,
        }
    )


def _status_of(error: HeterodoxError) -> int:
    if isinstance(error, Refusal):
        return error.status
    if isinstance(error, UnknownGame):
        return 404
    return 500 if isinstance(error, BrokenPlugin) else 422
