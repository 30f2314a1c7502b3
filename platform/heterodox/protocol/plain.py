"""Whether data has a declared type that JSON can hold as it is: a scalar, an object or a list."""

from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

WORDS: dict[Any, str] = {
    str: "a string",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    dict: "an object",
    list: "a list",
    list[str]: "a list of strings",
    list[int]: "a list of whole numbers",
    list[dict[str, Any]]: "a list of objects",
}
_SIMPLE = (str, bool, int, float, dict, NoneType)


def alternatives(kind: Any) -> list[Any]:
    """The members of a union, or else the type alone."""
    parts = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    return [dict if part == dict[str, Any] else part for part in parts]


def is_simple(kind: Any) -> bool:
    """Whether it is a scalar, a whole object, a union of those, or a `Literal`."""
    return get_origin(kind) is Literal or all(each in _SIMPLE for each in alternatives(kind))


def checker(kind: Any) -> Callable[[Any], bool]:
    """Tells whether a value is already of the type. That is never so if the type is a class."""
    parts = alternatives(kind)
    if get_origin(kind) is Literal:
        return get_args(kind).__contains__
    if is_simple(kind):
        allowed = {*parts, int} if float in parts else set(parts)
        return lambda value: type(value) in allowed
    if get_origin(parts[0]) is list and get_args(parts[0]) and parts[1:] in ([], [NoneType]):
        fits = checker(get_args(parts[0])[0])
        return lambda value: type(value) is list and all(map(fits, value))
    return lambda _: False


def wanted(kind: Any, words: dict[Any, str] = WORDS) -> str:
    """A simple type, as an error names it."""
    if get_origin(kind) is Literal:
        return "one of " + ", ".join(map(str, get_args(kind)))
    return " or ".join(words[each] for each in alternatives(kind) if each is not NoneType)
