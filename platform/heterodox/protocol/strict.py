"""Reads plain data into declared types, and converts nothing on the way.

Left to itself, cattrs would read 7 as "7", and "e4" as a list of two moves.
"""

from collections.abc import Callable
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin

from cattrs import Converter
from cattrs.cols import is_mutable_sequence, list_structure_factory
from cattrs.literals import is_literal

_WORDS: dict[Any, str] = {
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


class WrongType(ValueError):
    def __init__(self, wanted: str, value: Any) -> None:
        super().__init__(f"expected {wanted}")
        self.wanted, self.value = wanted, value


def strict_converter(words: dict[Any, str] = _WORDS) -> Converter:
    """A converter that raises `WrongType`, naming each type by its entry in `words`."""

    def exactly(kind: Any) -> Callable[[Any, Any], Any]:
        types = _plain_types(kind)
        wanted = " or ".join(words[each] for each in types if each is not NoneType)
        allowed = {*types, int} if float in types else set(types)
        return lambda value, _: value if type(value) in allowed else _refuse(wanted, value)

    def one_of(kind: Any) -> Callable[[Any, Any], Any]:
        choices = get_args(kind)
        wanted = "one of " + ", ".join(map(str, choices))
        return lambda value, _: value if value in choices else _refuse(wanted, value)

    def listed(kind: Any) -> Callable[[Any, Any], Any]:
        each = list_structure_factory(kind, made)
        wanted = words.get(kind, words[list])
        return lambda it, _: each(it, kind) if type(it) is list else _refuse(wanted, it)

    def optional(kind: Any) -> Callable[[Any, Any], Any]:
        # cattrs's own would look for the inner type's hook again at each value.
        [inner] = set(get_args(kind)) - {NoneType}
        hook = made.get_structure_hook(inner)
        return lambda value, _: None if value is None else hook(value, inner)

    made = Converter(forbid_extra_keys=True)
    for kind in (str, bool, int, float):
        made.register_structure_hook(kind, exactly(kind))
    made.register_structure_hook_factory(lambda kind: bool(_plain_types(kind)), exactly)
    made.register_structure_hook_factory(_is_optional_list, optional)
    made.register_structure_hook_factory(is_literal, one_of)
    made.register_structure_hook_factory(is_mutable_sequence, listed)
    return made


def _plain_types(kind: Any) -> list[type]:
    """The types of a JSON scalar, a whole object or a union of those; none for anything else."""
    parts = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
    types = [dict if part == dict[str, Any] else part for part in parts]
    return types if all(each in (str, bool, int, float, dict, NoneType) for each in types) else []


def _is_optional_list(kind: Any) -> bool:
    parts = get_args(kind) if get_origin(kind) in (Union, UnionType) else ()
    return len(parts) == 2 and {get_origin(part) or part for part in parts} == {list, NoneType}


def _refuse(wanted: str, value: Any) -> None:
    raise WrongType(wanted, value)


converter = strict_converter()
