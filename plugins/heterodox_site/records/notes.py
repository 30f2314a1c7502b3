"""What the formats share: settings as JSON, dates, users' text, and reading past a bad game."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import UTC, datetime
from typing import Any, TypeVar

from heterodox import GameInfo, HeterodoxError
from heterodox.errors import TooCostly
from heterodox.protocol import Seed
from heterodox.records import BadRecord, Record

T = TypeVar("T")
#: What these options meant when our own records left them out. Now they are always stated.
FORMER_DEFAULTS = {"circular": {"array": "standard"}, "viking": {"array": "offset"}}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]")


def each_game(parts: Iterable[T], read: Callable[[T], Record]) -> Iterator[Record | BadRecord]:
    for part in parts:
        try:
            yield read(part)
        except TooCostly:
            raise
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
        options = json.loads(text) if text else {}
    except (ValueError, RecursionError):
        options = None
    if not isinstance(options, dict):
        raise BadRecord(f"the options {text!r:.60} are not a JSON object")
    return options


def read_seed(text: str) -> Seed:
    """A seed means the same as a number or as text, but is stored as it was given."""
    plain = text.isascii() and text.isdigit() and len(text) < 20 and str(int(text)) == text
    return int(text) if plain else text


def opens_with_a_tag(text: str) -> bool:
    """Then it is PGN, whatever its comments quote of other formats."""
    return bool(re.match(r'\s*\[\w+ "', text))


def lines_of(blocks: Iterable[str]) -> Iterator[str]:
    return (line for block in blocks for line in block.removesuffix("\n").split("\n"))


def read_date(tags: Mapping[str, str]) -> datetime | None:
    """When the game began, if its tags give the day. A time without a zone is taken as UTC."""
    day, time = ("UTCDate", "UTCTime") if "UTCDate" in tags else ("Date", "Time")
    if not (found := re.match(r"(\d{4})[-./](\d\d?)[-./](\d\d?)", tags.get(day, ""))):
        return None
    numbers = map(int, (*found.groups(), *re.findall(r"\d\d?", tags.get(time, ""))[:3]))
    try:
        return datetime(*numbers).replace(tzinfo=UTC)  # type: ignore[arg-type]
    except ValueError:
        return None


def harmless(text: str) -> str:
    """Users' text must not steer a terminal."""
    return _CONTROL.sub(" ", text)


def one_line(text: str) -> str:
    """Nor may it add lines to a record."""
    return " ".join(harmless(text).split())
