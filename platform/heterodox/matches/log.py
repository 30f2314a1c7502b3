"""A match's past. States are loaded, never replayed, so no rule fix can spoil them.

A small state is stored whole. A large one is stored as a delta on the entry before it, until the
deltas outweigh it. So the log grows in step with the match, and so does the cost of any one state.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import orjson
from attrs import field, frozen

from heterodox import outbox
from heterodox.context import Context
from heterodox.matches import deltas
from heterodox.matches.model import Match, entry_key
from heterodox.protocol import Json
from heterodox.refusals import NotFound

_PAGE = 100
#: With the rest of its entry, such a state is within one of DynamoDB's write units.
_SMALL_BYTES = 512
#: About what an entry holds besides its state.
_ENTRY_BYTES = 128
#: How many times a state's own size may be read to rebuild it.
_READS = 4
#: What an entry's data holds besides the fields of an `Entry`.
_UNTOLD = {"state", "base", "delta", "receipt", outbox.KIND}


@frozen(kw_only=True)
class Entry:
    """One thing that happened. It may hold secrets."""

    #: `start`, `move`, `forfeit`, `takeback`, `version` or `end`.
    kind: str
    at: float
    ply: int
    latest: list[int]
    seat: int | None = None
    move: str | None = None
    san: str | None = None
    announcements: tuple[str, ...] = field(default=(), converter=tuple[str, ...])
    reason: str | None = None
    #: For a `start` or `version`, the edition of the game from here on.
    edition: str | None = None
    #: Each seat's time, less any that an admin has added.
    clocks: list[float] | None = None
    _state: Callable[[], Json]

    @property
    def state(self) -> Json:
        """The state that it led to."""
        return self._state()


def stored(match: Match, previous: Json | None, **details: Any) -> Json:
    """The data of the match's latest entry, given the state of the one before it."""
    data = {"ply": match.ply, "latest": list(match.latest), "at": match.updated, **details}
    data = {name: value for name, value in data.items() if value not in (None, ())}
    text = orjson.dumps(match.state)
    base, weight = match.chain or (match.entry - 1, 0)
    match.chain = []
    if previous is not None and len(text) > _SMALL_BYTES and weight < _READS * len(text):
        old = orjson.loads(orjson.dumps(previous))
        delta = deltas.between(old, orjson.loads(text))
        # Equal values can differ as JSON: 1 and true, or the order of keys.
        if orjson.dumps(deltas.applied(old, delta)) == text:
            match.chain = [base, weight + _ENTRY_BYTES + len(orjson.dumps(delta))]
            return data | {"base": base, "delta": delta}
    return data | {"state": match.state}


class _Reader:
    """Fetches each entry once, and rebuilds a state only when it is asked for."""

    def __init__(self, site: Context, match_id: str) -> None:
        self._site, self._match_id = site, match_id
        self._fetched: dict[int, Json] = {}
        self._rebuilt: tuple[int, Json] = -1, {}

    def entries(self, first: int, last: int) -> Iterator[tuple[int, Entry]]:
        for number in range(first, last + 1):
            data = self.data(number, last)
            told = {name: data[name] for name in data.keys() - _UNTOLD}
            yield number, Entry(**told, state=partial(self._state, number))

    def data(self, number: int, last: int) -> Json:
        if number not in self._fetched:
            partition = entry_key(self._match_id, number).partition
            after = entry_key(self._match_id, number - 1).sort if number else None
            limit = min(_PAGE, last + 1 - number)
            page = self._site.store.query(partition, "log#", after=after, limit=limit)
            self._fetched |= {
                int(item.key.sort.partition("#")[2]): item.data for item in page.items
            }
        if number not in self._fetched:
            raise NotFound("unknown_entry", f"match {self._match_id} has no log entry {number}")
        return self._fetched[number]

    def _state(self, number: int) -> Json:
        base = self._fetched[number].get("base", number)
        reached, state = self._rebuilt
        if not base <= reached <= number:
            reached, state = base, self.data(base, number)["state"]
        for each in range(reached + 1, number + 1):
            state = deltas.applied(state, self.data(each, number)["delta"])
        self._rebuilt = number, state
        return state


def entries(site: Context, match: Match) -> Iterator[Entry]:
    """The whole log from the start, with forfeits, takebacks and the turns that they undid."""
    return (entry for _, entry in _Reader(site, match.id).entries(0, match.entry))


def turns(site: Context, match: Match, after: int = 0, until: int | None = None) -> Iterator[Entry]:
    """The turns that stand, from ply `after` + 1 to ply `until`. Ply 0 is the start."""
    until = match.ply if until is None else min(until, match.ply)
    skipped = {number for first, last in match.skipped for number in range(first, last + 1)}
    found = _Reader(site, match.id).entries(match.entry_of(after + 1), match.entry_of(until))
    return (entry for number, entry in found if number not in skipped)


def forfeits(site: Context, match: Match) -> list[Entry]:
    """No takeback passes a forfeit, so each is a range of its own among the skipped entries."""
    bound = match.entry_of(match.floor) if match.floor else 0
    alone = (first for first, last in match.skipped if first == last < bound)
    found = (entry_at(site, match.id, number) for number in alone)
    return [entry for entry in found if entry.kind == "forfeit"]


def next_by(site: Context, match: Match, seat: int, after: int) -> tuple[int, Json] | None:
    """The number and stored data of the first entry beyond `after` that is the seat's doing."""
    reader = _Reader(site, match.id)
    for number in range(after + 1, match.entry + 1):
        # It is nearly always the very next, so each read is only as long as those before it.
        data = reader.data(number, min(match.entry, 2 * number - after - 1))
        if data.get("seat") == seat:
            return number, data
    return None


def entry_at(site: Context, match_id: str, number: int) -> Entry:
    return next(_Reader(site, match_id).entries(number, number))[1]
