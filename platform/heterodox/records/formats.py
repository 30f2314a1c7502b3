"""What a format must provide, which one to use, and what it would lose."""

import re
from collections.abc import Callable, Iterable, Sequence

from attrs import field, frozen

from heterodox.records.model import BadRecord, Forfeit, Record, Turn, Unwritable, turns_of

_TIME = re.compile(r"\[%(?:clk|emt)\s[^\[\]]*\]")
#: What PGN puts where it knows nothing.
_UNKNOWN = re.compile(r"[-?.*\s]*")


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
    #: The ids of the games that it can hold; empty if it can hold any game.
    games: tuple[str, ...] = ()
    #: How to read bytes that are not Unicode.
    legacy_encoding: str = "cp1252"
    #: Those of its games whose players expect it; by default all of them.
    usual_for: tuple[str, ...] = field()
    #: `read` for a text that comes in blocks of whole lines. `recognises` then sees only the first.
    stream: Callable[[Iterable[str]], Iterable[Record | BadRecord]] | None = None

    @usual_for.default
    def _all_its_games(self) -> tuple[str, ...]:
        return self.games

    def holds(self, game_id: str) -> bool:
        return not self.games or game_id in self.games


def usual_format(game_id: str, formats: Sequence[RecordFormat]) -> RecordFormat:
    """The format that the players of a game expect."""
    special = [each for each in formats if game_id in each.usual_for]
    return (special or [each for each in formats if not each.games])[0]


def choose_format(name: str, game_id: str, formats: Sequence[RecordFormat]) -> RecordFormat:
    """The format of this name, if it holds the game."""
    fitting = {each.name: each for each in formats if each.holds(game_id)}
    if name not in fitting:
        raise Unwritable(f"for {game_id} the format must be one of {', '.join(fitting)}")
    return fitting[name]


def losses(record: Record, chosen: RecordFormat, text: str) -> list[str]:
    """What the record has, and its `text` in that format lacks when it is read back."""
    again = next(iter(chosen.read(text)), BadRecord("it holds no game"))
    if isinstance(again, BadRecord):
        raise Unwritable(f"{chosen.name} cannot hold this game: {again}")
    kept = _contents(again)
    return [name for name, amount in _contents(record).items() if kept.get(name, 0) < amount]


def _contents(record: Record) -> dict[str, int]:
    """How much of each thing the record has. A lost variation is not also its lost comments."""
    main = [entry for entry in record.entries if isinstance(entry, Turn)]
    said = " ".join([*record.comments, *(text for turn in main for text in turn.comments)])
    words, times = _TIME.subn("", said)
    facts = {
        "the players": "".join(record.players),
        "the result": record.result,
        "the reason for the result": record.reason,
        "the site": record.site,
        "the match's id": record.match,
        "the game's version": record.version,
        "the players' ids": "".join(account.id or "" for account in record.accounts),
        **{f"the tag {name}": value for name, value in record.tags.items()},
    }
    return {
        "moves": len(main),
        "variations": sum(1 for _ in turns_of(record.entries)) - len(main),
        "comments": len("".join(words.split())),
        "clock times": times,
        "glyphs": sum(len(turn.glyphs) for turn in main),
        # One that ends the game lives on as its result.
        "forfeits": sum(isinstance(entry, Forfeit) for entry in record.entries[:-1]),
        **{name: not _UNKNOWN.fullmatch(value or "") for name, value in facts.items()},
    }
