"""What the formats share: settings written as JSON, and reading past a bad game."""

import json
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from heterodox import GameInfo, HeterodoxError
from heterodox.protocol import Seed
from heterodox.records import BadRecord, Record

T = TypeVar("T")
#: What these options meant when our own records left them out. Now they are always stated.
FORMER_DEFAULTS = {"circular": {"array": "standard"}, "viking": {"array": "offset"}}


def each_game(parts: Iterable[T], read: Callable[[T], Record]) -> Iterator[Record | BadRecord]:
    for part in parts:
        try:
            yield read(part)
        except HeterodoxError as error:
            yield BadRecord(error.message)


def changed_options(info: GameInfo, record: Record) -> dict[str, Any]:
    """The options that a record must state."""
    defaults, former = info.settle(None), FORMER_DEFAULTS.get(info.id, {})
    return {
        name: value
        for name, value in (defaults | dict(record.options)).items()
        if name in former or value != defaults.get(name)
    }


def read_options(text: str | None) -> dict[str, Any]:
    try:
        options = json.loads(text or "{}")
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        raise BadRecord(f"the options {text!r:.60} are not a JSON object")
    return options


def read_seed(text: str) -> Seed:
    """A seed means the same as a number or as text, but is stored as it was given."""
    plain = text.isascii() and text.isdigit() and len(text) < 20 and str(int(text)) == text
    return int(text) if plain else text


def one_line(text: str) -> str:
    """Users' text must not be able to add lines to a record."""
    return " ".join(text.split())
