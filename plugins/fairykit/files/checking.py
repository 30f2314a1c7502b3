"""Holds a definition's values to their types, and puts the key in front of each refusal."""

import inspect
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from types import UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from boardkit.errors import InvalidDefinition
from heterodox import HeterodoxError
from heterodox.errors import BrokenPlugin, TooCostly, did_you_mean
from heterodox.protocol import Json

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


def expect(value: Any, *types: type) -> None:
    if type(value) not in types:
        wanted = " or ".join(_WORDS[each] for each in types)
        raise InvalidDefinition(f"this must be {wanted}, not {value!r:.60}")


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


def check_keys(table: Json, known: Collection[str], what: str = "key") -> None:
    for key in table:
        if key not in known:
            raise unknown(what, str(key), known)


def slug(name: str) -> str:
    """`CheckCount`, `check_count` and `Check count` are all `check-count`."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[\s_]+", "-", name.strip()).lower()


def settings_of(maker: type) -> dict[str, Any]:
    """The type of each argument of a board or a rule."""
    hints = get_type_hints(inspect.getattr_static(maker, "__init__"))
    return {name: hints.get(name, Any) for name in inspect.signature(maker).parameters}


def construct(maker: type[T], given: Json) -> T:
    """A board or a rule, from settings that are checked against its signature."""
    types = settings_of(maker)
    settings = {str(key).replace("-", "_"): value for key, value in given.items()}
    check_keys(settings, types, "setting")
    for name, parameter in inspect.signature(maker).parameters.items():
        with at(name):
            if name in settings:
                settings[name] = _as(types[name], settings[name])
            elif parameter.default is parameter.empty:
                raise InvalidDefinition("this setting is needed")
    return maker(**settings)


def _as(wanted: Any, value: Any) -> Any:
    origin, parts = get_origin(wanted), get_args(wanted)
    if origin in (Union, UnionType):
        # TOML has no null.
        if type(None) in parts and (value is None or (value is False and bool not in parts)):
            return None
        return _as(next(part for part in parts if get_origin(part) is not Callable), value)
    if origin is Literal:
        if value not in parts:
            raise unknown("choice", str(value), map(str, parts))
    elif origin in (Sequence, tuple, list):
        expect(value, list)
        return tuple(_as(parts[0], each) for each in value)
    elif wanted is str and type(value) is list:
        return " ".join(_as(str, each) for each in value)
    elif wanted is int and type(value) is float and value.is_integer():
        return _as(int, int(value))
    elif wanted in _WORDS:
        expect(value, *((int, float) if wanted is float else (wanted,)))
        if wanted in (int, float) and not -LARGEST <= value <= LARGEST:
            raise InvalidDefinition(f"this must be no more than {LARGEST}")
    return value
