"""The one path by which a match is written: read, change in memory, write all or nothing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from heterodox import registry
from heterodox.context import Context
from heterodox.errors import HeterodoxError
from heterodox.matches import listing
from heterodox.matches.clock import Clock, TimeControl
from heterodox.matches.model import Entry, Match, converter, entry_key, existing, head_key
from heterodox.matches.outages import HEARTBEAT, outages
from heterodox.matches.receipts import Receipt
from heterodox.matches.revision import Revision
from heterodox.outbox import announce
from heterodox.protocol import Json
from heterodox.protocol.fence import refereeing
from heterodox.protocol.sampler import fresh_seed
from heterodox.refusals import Refusal, Unavailable
from heterodox.store import Change, Conflict, Item, Key, Put, attempts, new_id

T = TypeVar("T")
#: Each may take seconds to time out, so few are allowed within one request.
_UNCERTAIN_WRITES = 2


class _Before(NamedTuple):
    """What a write needs to know of the stored head that it replaces."""

    version: int
    ended: bool
    rows: dict[Key, Json]


def begin(
    site: Context,
    game_id: str,
    players: Sequence[Json],
    *,
    options: Json | None = None,
    position: str | None = None,
    clock: TimeControl | None = None,
    rated: bool = False,
) -> tuple[Match, list[Change]]:
    """A new match and the changes that store it, to be written with whatever caused it."""
    now, seed, seats = site.now(), fresh_seed(), len(players)
    with refereeing(game_id, site.settings.work_budget):
        game = registry.start(game_id, position, options, seed)
        if seats != game.info.seats:
            raise Refusal("wrong_seats", f"{game.info.name} needs {game.info.seats} players")
        match = Match(
            id=new_id(),
            game=game_id,
            players=list(players),
            rated=rated,
            created=now,
            updated=now,
            seed=seed,
            start_position=position,
            state=game.dump(),
            to_move=sorted(game.status.to_move),
            outcome=game.status.outcome,
            latest=[0] * seats,
            renewed=[0] * seats,
            clock=Clock.started(clock, seats, now) if clock else None,
            premoves=[[] for _ in players],
        )
    revision = Revision(site, match, now)
    revision.entries.append(
        Entry(kind="start", at=now, ply=0, latest=[0] * seats, state=match.state)
    )
    revision.announce("match_started")
    return match, _changes(_Before(0, False, {}), revision)


def commit(
    site: Context,
    match_id: str,
    change: Callable[[Revision], object],
    answer: Callable[[Revision], T],
    receipt: Receipt,
) -> T:
    """Make a change exactly once, and return the answer that was worked out before writing it."""
    units, uncertain = site.settings.work_budget, 0
    for _ in attempts():
        before, revision = _read(site, match_id)
        try:
            with refereeing(revision.match.game, units):
                change(revision)
                result = answer(revision)
            site.write(*_changes(before, revision, receipt))
        except HeterodoxError as error:
            # A refusal or a failed write may only mean that this very request has been stored.
            if first := receipt.find(site):
                with refereeing(first.match.game, units):
                    return answer(first)
            uncertain += not isinstance(error, Conflict)
            if not isinstance(error, Unavailable) or uncertain >= _UNCERTAIN_WRITES:
                raise
        else:
            break
    return result


def open_match(site: Context, match_id: str) -> Revision:
    """The match as it stands now, to be read."""
    return _read(site, match_id)[1]


def _read(site: Context, match_id: str) -> tuple[_Before, Revision]:
    """Read a match with its clock up to date, first storing any flag or warning that is due."""
    for _ in attempts():
        found, heartbeat = site.store.get_many(head_key(match_id), HEARTBEAT)
        head, now = existing(found, match_id), site.now()
        revision = Revision(site, converter.structure(head.data, Match), now)
        match = revision.match
        before = _Before(head.version, bool(match.outcome), listing.rows(match))
        if match.clock:
            match.clock.charge(match.to_move, now, outages(heartbeat, match.clock.since, now))
            with refereeing(match.game, site.settings.work_budget):
                revision.keep_time()
        if not revision.entries and not revision.events:
            break
        try:
            site.write(*_changes(before, revision))
        except Conflict:
            continue
    return before, revision


def _changes(before: _Before, revision: Revision, receipt: Receipt | None = None) -> list[Change]:
    match = revision.match
    if match.outcome and not before.ended:
        revision.announce("result", outcome=match.outcome.dump(), rated=match.rated)
    first = match.entry + 1 - len(revision.entries)
    if called := [seat for seat in match.to_move if match.renewed[seat] >= first]:
        revision.announce("turn", seats=called, ply=match.ply)
    due = match.clock.next_alarm(match.to_move) if match.clock else None
    data = converter.unstructure(match)
    return [
        Put(Item(head_key(match.id), data, before.version, due)),
        *(
            Put(Item(entry_key(match.id, number), converter.unstructure(entry)))
            for number, entry in enumerate(revision.entries, first)
        ),
        *listing.changes(before.rows, match),
        *([receipt.put(data, revision.now)] if receipt else []),
        *([announce(revision.now, *revision.events)] if revision.events else []),
        *revision.also,
    ]
