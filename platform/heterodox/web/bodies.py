"""Request bodies: bounded JSON, read strictly into attrs classes."""

from typing import Any, TypeVar

import falcon
import orjson
from cattrs import BaseValidationError, transform_error
from cattrs.v import format_exception

from heterodox.protocol import Json
from heterodox.protocol.strict import WrongType, converter
from heterodox.refusals import Malformed, TooLarge

MAX_BYTES = 256 * 1024
MAX_DEPTH = 32
T = TypeVar("T")


def check_size(request: falcon.Request) -> None:
    if (request.content_length or 0) > MAX_BYTES:
        raise TooLarge("body_too_large", f"a request body has at most {MAX_BYTES} bytes")


def read_body(request: falcon.Request, kind: type[T]) -> T:
    """An empty body is read as `{}`, and a null as a field that was left out."""
    raw = request.bounded_stream.read()
    try:
        data = orjson.loads(raw or b"{}")
    except orjson.JSONDecodeError as error:
        raise Malformed("malformed_json", f"the body is not JSON: {error}") from None
    if not isinstance(data, dict):
        raise Malformed("invalid_body", "the body must be a JSON object")
    if raw.count(b"{") + raw.count(b"[") > MAX_DEPTH:
        _check_depth(data)
    given = {name: value for name, value in data.items() if value is not None}
    try:
        return converter.structure(given, kind)
    except BaseValidationError as error:
        faults = "; ".join(transform_error(error, "body", _describe))
        raise Malformed("invalid_body", faults[:500]) from None


def _check_depth(data: Json) -> None:
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inner for value in values if isinstance(value, dict | list)]
    if level:
        raise Malformed("body_too_deep", f"a request body nests at most {MAX_DEPTH} levels deep")


def _describe(error: BaseException, kind: type | None) -> str:
    return str(error) if isinstance(error, WrongType) else format_exception(error, kind)
