"""Request bodies: bounded JSON, read strictly into attrs classes."""

from collections.abc import Callable
from typing import Any, TypeVar

import attrs
import falcon
import orjson

from heterodox.protocol import Json, plain
from heterodox.refusals import Malformed, TooLarge

MAX_BYTES = 256 * 1024
MAX_DEPTH = 32
T = TypeVar("T")
_checkers: dict[type, dict[str, Callable[[Any], bool]]] = {}


def check_size(request: falcon.Request) -> None:
    if (request.content_length or 0) > MAX_BYTES:
        raise TooLarge("body_too_large", f"a request body has at most {MAX_BYTES} bytes")


def read_body(request: falcon.Request, kind: type[T]) -> T:
    """An empty body is read as `{}`, and a null as a field that was left out."""
    raw = request.stream.read(request.content_length or 0)
    try:
        data = orjson.loads(raw or b"{}")
    except orjson.JSONDecodeError as error:
        raise Malformed("malformed_json", f"the body is not JSON: {error}") from None
    if not isinstance(data, dict):
        raise Malformed("invalid_body", "the body must be a JSON object")
    if raw.count(b"{") + raw.count(b"[") > MAX_DEPTH:
        _check_depth(data)
    given = data
    if None in data.values():
        given = {name: value for name, value in data.items() if value is not None}
    checkers = _checkers.get(kind) or _checkers.setdefault(kind, _checkers_of(kind))
    for name, value in given.items():
        if name not in checkers or not checkers[name](value):
            return _structured(given, kind)
    try:
        return kind(**given)
    except Exception:  # A field is missing, or the class has checks of its own.
        return _structured(given, kind)


def _checkers_of(kind: type) -> dict[str, Callable[[Any], bool]]:
    fields = attrs.fields(kind) if attrs.has(kind) else ()
    return {each.name: plain.checker(each.type) for each in fields if each.alias == each.name}


def _structured(given: Json, kind: type[T]) -> T:
    """For a body that has classes inside it, or faults. cattrs would add 7% to a cold start."""
    from cattrs import BaseValidationError, transform_error
    from cattrs.v import format_exception

    from heterodox.protocol.strict import WrongType, converter

    def describe(error: BaseException, kind: type | None) -> str:
        return str(error) if isinstance(error, WrongType) else format_exception(error, kind)

    try:
        return converter.structure(given, kind)
    except BaseValidationError as error:
        faults = "; ".join(transform_error(error, "body", describe))
        raise Malformed("invalid_body", faults[:500]) from None


def _check_depth(data: Json) -> None:
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [value for values in inner for value in values if isinstance(value, dict | list)]
    if level:
        raise Malformed("body_too_deep", f"a request body nests at most {MAX_DEPTH} levels deep")
