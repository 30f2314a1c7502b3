"""Game records: what a format must provide, and the replay that checks one against the rules."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from attrs import field, frozen

from heterodox import registry
from heterodox.errors import HeterodoxError, IllegalMove
from heterodox.protocol import GameBase, Rules
from heterodox.protocol.info import GameInfo
from heterodox.protocol.sampler import Seed
from heterodox.system.text import decode


class BadRecord(HeterodoxError, ValueError):
    code = "bad_record"


@frozen
class Turn:
    """A turn of a record. Many formats leave the seat to be worked out."""

    seat: int | None
    move: str
    san: str | None = None


@frozen
class Forfeit:
    seat: int
    reason: str


@frozen(kw_only=True)
class Record:
    #: The game's id, name or alias.
    game: str
    entries: Sequence[Turn | Forfeit] = ()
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


@frozen(kw_only=True)
class RecordFormat:
    """A way to write games down. Its `name` is also its usual file suffix."""

    name: str
    media_type: str
    #: Whether a text looks like this format.
    recognises: Callable[[str], object]
    #: Each game of a text; a bad one is yielded as its error, so that the rest are still read.
    read: Callable[[str], Iterable[Record | BadRecord]]
    write: Callable[[Record], str]
    #: The ids of the games for which this is the usual format; empty if it can hold any game.
    games: tuple[str, ...] = ()
    #: How to read bytes that are not Unicode.
    legacy_encoding: str = "cp1252"


@frozen
class Replay:
    """Where a record ends. The result is that of the rules if they give one, else the record's."""

    game: GameBase
    plies: int
    result: str | None


def read(data: bytes, formats: Sequence[RecordFormat]) -> Iterator[Record | BadRecord]:
    """The games of a file, in the first format that recognises its content."""
    for each in formats:
        # Files that were pasted together have their marks of a start and an end in the middle.
        text = re.sub(
            r"\r\n?", "\n", re.sub("[\ufeff\x1a]", "", decode(data, each.legacy_encoding))
        )
        if each.recognises(text):
            return iter(each.read(text))
    names = ", ".join(sorted(each.name for each in formats)) or "none is installed"
    raise BadRecord(f"this is not a game record in a known format ({names})")


def usual_format(game_id: str, formats: Sequence[RecordFormat]) -> RecordFormat:
    """The format that the players of a game expect."""
    special = [each for each in formats if game_id in each.games]
    return (special or [each for each in formats if not each.games])[0]


def starts_at_random(rules: Rules, options: Mapping[str, Any]) -> bool:
    return len({rules.start(None, options, seed).position() for seed in range(3)}) > 1


def replay(record: Record) -> Replay:
    """Play a record through, or raise an error that names the ply and the reason."""
    rules = registry.find(record.game)
    # Players often go on where they could have claimed a draw.
    options = {**record.options, "auto_draw": False}
    if record.position is None and record.seed is None and starts_at_random(rules, options):
        raise BadRecord(f"{rules.info.name} has many set-ups, and the record does not give its own")
    if record.seed is None and rules.info.chance:
        raise BadRecord(f"{rules.info.name} has chance in it, and the record gives no seed")
    game = rules.start(record.position, options, record.seed)
    plies, begun = 0, ""
    for entry in record.entries:
        if isinstance(entry, Forfeit):
            game = game.forfeit(entry.seat, entry.reason)
            continue
        text = f"{begun},{entry.move}" if begun else entry.move
        try:
            game, plies, begun = _play(game, text, entry.seat), plies + 1, ""
        except IllegalMove as error:
            # Printed scores often put spaces between the steps of a turn.
            if error.code != "incomplete_turn":
                where = f"ply {plies + 1} ({text:.60})"
                raise BadRecord(f"{where}: {error}{_other_version(record, rules)}") from error
            begun = text
    if begun:
        raise BadRecord(f"ply {plies + 1} ({begun:.60}): the record ends within a turn")
    outcome = game.status.outcome
    return Replay(game, plies, outcome.result if outcome else record.result)


def _other_version(record: Record, rules: Rules) -> str:
    """The end of a refusal, if the game was not refereed by what is installed here."""
    installed = str(registry.source_of(rules).edition)
    if record.version in (None, installed):
        return ""
    return f"; it was played under {record.version:.200}, and this is {installed}"


def next_in_order(info: GameInfo, seat: int) -> int:
    return (seat + 1) % info.seats


def _play(game: GameBase, text: str, seat: int | None) -> GameBase:
    """Where several seats may move and the record does not say which, they go in order."""
    to_move = game.status.to_move
    if seat is None and len(to_move) > 1:
        last = game.last()
        try:
            return game.move(text, next_in_order(game.info, last.seat) if last else min(to_move))
        except IllegalMove:
            pass
    return game.move(text, seat)
