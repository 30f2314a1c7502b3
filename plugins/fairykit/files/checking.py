"""Holds a definition's values to their types, and puts the key in front of each refusal."""

import inspect
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from boardkit.errors import InvalidDefinition
from heterodox import HeterodoxError
from heterodox.errors import BrokenPlugin, TooCostly, did_you_mean
from heterodox.protocol import Json
from heterodox.protocol.strict import WrongType, strict_converter

T = TypeVar("T")
#: No setting counts further than this.
LARGEST = 9999
_DEEPEST = 8
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_WORDS: dict[Any, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}


@contextmanager
def at(key: str) -> Iterator[None]:
    """Whatever is refused inside is a mistake under this key."""
    try:
        yield
    except (BrokenPlugin, TooCostly):
        raise
    except HeterodoxError as error:
        raise InvalidDefinition(f"{key:.120}: {error.message}") from None


def check_plain(value: Any, depth: int = 0) -> None:
    """Refuse what could not be shown in a message: control codes, and nesting without end."""
    if depth > _DEEPEST:
        raise InvalidDefinition("this nests too deep")
    if isinstance(value, str) and _UNPRINTABLE.search(value):
        raise InvalidDefinition(f"{value!r:.60} is not plain text")
    if isinstance(value, dict):
        for key, each in value.items():
            check_plain(key)
            with at(str(key)):
                check_plain(each, depth + 1)
    for each in value if isinstance(value, list) else ():
        check_plain(each, depth + 1)


def unknown(what: str, word: str, known: Iterable[str]) -> InvalidDefinition:
    names = list(known)
    hint = did_you_mean(word, names) or did_you_mean(word.lower(), names)
    if not hint and len(names) <= 16:
        hint = f"; use one of {', '.join(names)}" if names else "; it takes none"
    return InvalidDefinition(f"there is no {what} {word!r:.60}{hint}")


def slug(name: str) -> str:
    """`CheckCount`, `check_count` and `Check count` are all `check-count`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[\s_]+", "-", name.strip()).lower()


def settings_of(maker: type) -> dict[str, Any]:
    """The type of each argument of a board or a rule."""
    hints = get_type_hints(inspect.getattr_static(maker, "__init__"))
    return {name: hints.get(name, Any) for name in inspect.signature(maker).parameters}


def settings_in(made: object) -> Json:
    """A rule keeps each setting under its own name."""
    names = inspect.signature(type(made)).parameters
    return {name: value for name, value in vars(made).items() if name in names}


def amended(made: T, given: Json) -> T:
    """Another like it, with just these settings changed."""
    return construct(type(made), given, settings_in(made))


def construct(maker: type[T], given: Json, former: Json | None = None) -> T:
    """A board or a rule, from settings that are checked against its signature."""
    types = settings_of(maker)
    settings = {str(key).replace("-", "_"): value for key, value in given.items()}
    for name, value in settings.items():
        if type(value) is list and types.get(name) in (str, str | None):
            with at(name):
                settings[name] = " ".join(typed(value, list[str]))
    settings = (former or {}) | typed_table(settings, types, "setting")
    for name, parameter in inspect.signature(maker).parameters.items():
        if name not in settings and parameter.default is parameter.empty:
            raise InvalidDefinition(f"{name}: this setting is needed")
    return maker(**settings)


def typed_table(table: Json, types: Json, what: str = "key") -> Json:
    checked = {}
    for key, value in table.items():
        if key not in types:
            raise unknown(what, str(key), types)
        with at(key):
            checked[key] = typed(value, types[key])
    return checked


def typed(value: Any, kind: Any) -> Any:
    try:
        return _converter.structure(value, kind)
    except WrongType as error:
        raise InvalidDefinition(f"this must be {error.wanted}, not {error.value!r:.60}") from None


def _either(value: Any, kind: Any) -> Any:
    """The part of a union that has the value's shape. TOML has no null, so false stands in."""
    parts = {_shape(part): part for part in get_args(kind)}
    if NoneType in parts and (value is None or (value is False and bool not in parts)):
        return None
    shapes = [shape for shape in parts if shape in _WORDS]
    if type(value) not in shapes and len(shapes) > 1:
        raise WrongType(" or ".join(_WORDS[shape] for shape in shapes), value)
    return typed(value, parts.get(type(value)) or parts[shapes[0]])


def _shape(kind: Any) -> Any:
    origin = get_origin(kind) or kind
    return {Mapping: dict, Sequence: list, tuple: list, Literal: str}.get(origin, origin)


def _whole(value: Any, _: Any) -> int:
    if type(value) not in (int, float) or value % 1:
        raise WrongType(_WORDS[int], value)
    if abs(value) > LARGEST:
        raise InvalidDefinition(f"this must be no more than {LARGEST}")
    return int(value)


def _choice(value: Any, kind: Any) -> Any:
    if value not in get_args(kind):
        raise unknown("choice", str(value), map(str, get_args(kind)))
    return value


def _tuple(value: Any, kind: Any) -> tuple[Any, ...]:
    return tuple(typed(each, get_args(kind)[0]) for each in typed(value, list[Any]))


def _table(value: Any, kind: Any) -> Json:
    return typed_table(value, dict.fromkeys(typed(value, Json), get_args(kind)[1]))


_BY_ORIGIN: dict[Any, Any] = {
    Literal: _choice, Union: _either, UnionType: _either,
    Sequence: _tuple, tuple: _tuple, Mapping: _table,
}  # fmt: skip
_converter = strict_converter(_WORDS)
_converter.detailed_validation = False
_converter.register_structure_hook(int, _whole)
_converter.register_structure_hook_factory(
    lambda kind: get_origin(kind) in _BY_ORIGIN, lambda kind: _BY_ORIGIN[get_origin(kind)]
)
