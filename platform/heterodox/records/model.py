"""A record is a tree of turns with their notes. Its main line is `entries`."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from attrs import field, frozen

from heterodox.errors import HeterodoxError
from heterodox.protocol.sampler import Seed

#: Analysts show a threat by letting a player pass. Only a variation may have one.
NULL_MOVE = "--"
_DEEPEST = 100


class BadRecord(HeterodoxError, ValueError):
    code = "bad_record"


class Unwritable(HeterodoxError, ValueError):
    """The format has no way to hold this game."""

    code = "unwritable_record"


@frozen
class Turn:
    """A turn of a record. Many formats leave the seat to be worked out."""

    seat: int | None
    move: str
    san: str | None = None
    #: What is said after it. Times are among that, as in PGN: `[%clk 0:04:55]`, `[%emt 0:00:05]`.
    comments: tuple[str, ...] = field(default=(), kw_only=True)
    #: What is said before it, at the start of a variation.
    preface: tuple[str, ...] = field(default=(), kw_only=True)
    #: By PGN's numbers: 1 is `!` and 2 is `?`.
    glyphs: tuple[int, ...] = field(default=(), kw_only=True)
    #: Lines that might have been played in its place.
    variations: "tuple[Line, ...]" = field(default=(), kw_only=True)


@frozen
class Forfeit:
    seat: int
    reason: str


Line = Sequence[Turn | Forfeit]


@frozen
class Account:
    """Who a player is on the record's site."""

    id: str | None = None
    is_ai: bool | None = None


@frozen(kw_only=True)
class Record:
    #: The game's id, name or alias.
    game: str
    entries: Line = ()
    options: Mapping[str, Any] = field(factory=dict)
    position: str | None = None
    seed: Seed | None = None
    #: Names, by seat.
    players: Sequence[str] = ()
    result: str | None = None
    reason: str | None = None
    ranks: Sequence[int] = ()
    site: str | None = None
    match: str | None = None
    #: The distribution and version of the game that refereed it; after a `;`, any that took over.
    version: str | None = None
    started: datetime | None = None
    finished: datetime | None = None
    #: The headers that no field holds, under PGN's names if it has any: Event, Date, Round.
    tags: Mapping[str, str] = field(factory=dict)
    #: What is said before the first turn.
    comments: Sequence[str] = ()
    #: By seat.
    accounts: Sequence[Account] = ()
    rated: bool | None = None


def turns_of(line: Line) -> Iterator[Turn]:
    """Every turn of a line and of its variations."""
    for entry in line:
        if isinstance(entry, Turn):
            yield entry
            for variation in entry.variations:
                yield from turns_of(variation)


def check_depth(depth: int) -> None:
    if depth > _DEEPEST:
        raise BadRecord(f"variations lie at most {_DEEPEST} deep")
