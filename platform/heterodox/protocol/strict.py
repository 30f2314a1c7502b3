"""Reads plain data into declared types, and converts nothing on the way.

Left to itself, cattrs would read 7 as "7", and "e4" as a list of two moves.
"""

from collections.abc import Callable
from typing import Any

from cattrs import Converter
from cattrs.cols import is_mutable_sequence, list_structure_factory

from heterodox.protocol import plain


class WrongType(ValueError):
    def __init__(self, wanted: str, value: Any) -> None:
        super().__init__(f"expected {wanted}")
        self.wanted, self.value = wanted, value


def strict_converter(words: dict[Any, str] = plain.WORDS) -> Converter:
    """A converter that raises `WrongType`, naming each type by its entry in `words`."""

    def exactly(kind: Any) -> Callable[[Any, Any], Any]:
        fits, wanted = plain.checker(kind), plain.wanted(kind, words)
        return lambda value, _: value if fits(value) else _refuse(wanted, value)

    def listed(kind: Any) -> Callable[[Any, Any], Any]:
        each = list_structure_factory(kind, made)
        wanted = words.get(kind, words[list])
        return lambda it, _: each(it, kind) if type(it) is list else _refuse(wanted, it)

    made = Converter(forbid_extra_keys=True)
    for kind in (str, bool, int, float):
        made.register_structure_hook(kind, exactly(kind))
    made.register_structure_hook_factory(plain.is_simple, exactly)
    made.register_structure_hook_factory(is_mutable_sequence, listed)
    return made


def _refuse(wanted: str, value: Any) -> None:
    raise WrongType(wanted, value)


converter = strict_converter()
