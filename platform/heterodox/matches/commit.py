"""The one path by which a match is written: read, change in memory, write all or nothing."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeVar

from heterodox import outbox
from heterodox.context import Context
from heterodox.errors import BrokenPlugin, HeterodoxError
from heterodox.matches import listing, outages, upkeep, vacations
from heterodox.matches.clock import TimeControl
from heterodox.matches.journal import Paused
from heterodox.matches.model import Match, converter, dump, entry_key, existing, head_key
from heterodox.matches.opening import opening
from heterodox.matches.receipts import Receipt
from heterodox.matches.revision import MAX_TURN_CHARACTERS, Revision
from heterodox.matches.watch import watch, with_heartbeat
from heterodox.protocol import Json, Seed
from heterodox.protocol.fence import refereeing
from heterodox.protocol.sampler import fresh_seed
from heterodox.refusals import Unavailable
from heterodox.store import Change, Conflict, Item, Key, Put, attempts, new_id

T = TypeVar("T")
#: Each may take seconds to time out, so few are allowed within one request.
_UNCERTAIN_WRITES = 2
_ENTRIES_A_WRITE = 50


class _Before(NamedTuple):
    """What a write needs to know of the stored head that it replaces."""

    version: int
    ended: bool
    rows: dict[Key, Json]
    seen: object = None
    due: float | None = None


_NOTHING = _Before(0, False, {})


def begin(
    site: Context,
    game_id: str,
    players: Sequence[Json],
    *,
    options: Json | None = None,
    position: str | None = None,
    clock: TimeControl | None = None,
    rated: bool = False,
    private: bool = False,
    match_id: str | None = None,
) -> tuple[Match, list[Change]]:
    """A new match and the changes that store it, to be written with whatever caused it."""
    revision = opening(
        site,
        match_id or new_id(),
        game_id,
        players,
        options=options,
        position=position,
        seed=fresh_seed(),
        now=site.now(),
        clock=clock,
    )
    revision.match.rated, revision.match.private = rated, private
    revision.match.pointers = listing.seats_for_pointers(site.store, players)
    revision.announce("match_started")
    return revision.match, _changes(_NOTHING, revision)


def archive(
    site: Context,
    match_id: str,
    game_id: str,
    players: Sequence[Json],
    play: Callable[[Revision], object],
    *,
    options: Json | None = None,
    position: str | None = None,
    seed: Seed | None = None,
    at: float | None = None,
    private: bool = False,
    dry_run: bool = False,
) -> bool:
    """Store a game that `play` plays to its end, telling nobody. False if the id is taken."""
    if site.store.get(head_key(match_id)):
        return False
    seed, now = fresh_seed() if seed is None else str(seed), site.now() if at is None else at
    revision = opening(
        site, match_id, game_id, players, options=options, position=position, seed=seed, now=now
    )
    revision.match.private = private
    play(revision)
    changes = [each for each in _changes(_NOTHING, revision) if each.key.kind != outbox.KIND]
    log = [
        Put(each.item, force=True)
        for each in changes
        if isinstance(each, Put) and each.key.sort.startswith("log#")
    ]
    if not dry_run:
        # A log can be longer than one write. It is nobody's until its head is there.
        for first in range(0, len(log), _ENTRIES_A_WRITE):
            site.store.write(*log[first : first + _ENTRIES_A_WRITE])
        site.store.write(*(each for each in changes if not each.key.sort.startswith("log#")))
    return True


def commit(
    site: Context,
    match_id: str,
    change: Callable[[Revision], object],
    answer: Callable[[Revision], T],
    receipt: Receipt,
    mover: str | None,
) -> T:
    """Make a change exactly once, and return the answer that was worked out before writing it."""
    units, uncertain = site.settings.work_budget, 0
    for _ in attempts():
        before, revision = _read(site, match_id, writing=True, mover=mover)
        try:
            with refereeing(revision.match.game, units):
                change(revision)
                result = answer(revision)
            outages.write(site, *_changes(before, revision, receipt))
        except HeterodoxError as error:
            # A refusal or a failed write may only mean that this very request has been stored.
            if first := receipt.find(site):
                with refereeing(first.match.game, units):
                    return answer(first)
            if isinstance(error, BrokenPlugin):
                pause_if_broken(site, match_id, revision.attempt)
            uncertain += not isinstance(error, Conflict)
            if not isinstance(error, Unavailable) or uncertain >= _UNCERTAIN_WRITES:
                raise
        else:
            break
    return result


def open_match(site: Context, match_id: str, *, thorough: bool = False) -> Revision:
    """The match as it stands now, to be read.

    With `thorough`, what is otherwise checked only before a flag is checked now: that the game
    can show the match and play on, and the players' vacations.
    """
    return _read(site, match_id, thorough=thorough)[1]


def keep_time(site: Context, match_id: str) -> None:
    """For a head that is due: let its flags fall, or else store when it is next due."""
    before, revision = _read(site, match_id, writing=True)
    if before.due is not None and before.due <= revision.now:
        outages.write(site, *_changes(before, revision))


def pause_if_broken(site: Context, match_id: str, attempt: tuple[int, str] | None) -> None:
    """After the game has failed, perhaps on a seat's text: raise `Paused` if it cannot go on."""
    failed = {str(attempt[0]): attempt[1][:MAX_TURN_CHARACTERS]} if attempt else {}
    if pause := _read(site, match_id, thorough=True, failed=failed)[1].match.paused:
        raise Paused(pause)


def _read(
    site: Context,
    match_id: str,
    *,
    writing: bool = False,
    thorough: bool = False,
    mover: str | None = None,
    failed: dict[str, str] | None = None,
) -> tuple[_Before, Revision]:
    """Read a match and bring it up to now, first storing any flag, warning or pause."""
    for _ in attempts():
        with outages.noting_failure(site):
            head, vacation = _fetch(site, match_id, mover, exact=writing or thorough)
            now = site.now()
            revision = Revision(site, converter.structure(head.data, Match), now)
            match = revision.match
            match.failed_turns |= failed or {}
            rows, seen = listing.rows(match), _seen_by_all(match)
            before = _Before(head.version, bool(match.outcome), rows, seen, head.due)
            with refereeing(match.game, site.settings.work_budget):
                changed = upkeep.catch_up(revision, thorough=thorough, writing=writing)
                if revision.entries:  # A flag has fallen, perhaps with others left to play on.
                    revision.play_forced()
        if not changed and not (match.paused and head.due is not None and head.due <= now):
            break
        with suppress(Conflict):
            outages.write(site, *_changes(before, revision))
    if vacation and vacation.data["until"] > now:
        vacations.end(revision, vacation)
    return before, revision


def _fetch(
    site: Context, match_id: str, mover: str | None, *, exact: bool
) -> tuple[Item, Item | None]:
    """The head and the mover's vacation, in one round trip with the heartbeat if that is stale."""
    keys = [head_key(match_id), *([vacations.vacation_key(mover)] if mover else [])]
    is_stale = watch(site).needs_heartbeat(site.now(), exact=exact)
    found = with_heartbeat(site, *keys) if is_stale else site.store.get_many(*keys)
    return existing(found[0], match_id), found[1] if mover else None


def _changes(before: _Before, revision: Revision, receipt: Receipt | None = None) -> list[Change]:
    match = revision.match
    if match.outcome and not before.ended:
        revision.announce("result", outcome=match.outcome.dump(), rated=match.rated)
    first, now = match.entry + 1 - len(revision.entries), revision.now
    if called := [seat for seat in match.to_move if match.renewed[seat] >= first]:
        revision.announce("turn", seats=called, ply=match.ply)
    told = any(kind != "low_time" for kind, _ in revision.events)
    if not told and before.seen != _seen_by_all(match):
        revision.announce("changed")
    due = upkeep.next_due(match, now, before.due)
    head = Item(head_key(match.id), dump(match), before.version, due)
    log = [Item(entry_key(match.id, n), data) for n, data in enumerate(revision.entries, first)]
    others = [*listing.changes(before.rows, match), *revision.also]
    # Each item of a transaction is paid for, so a move's log entry carries what it can.
    if receipt and log and (note := receipt.note(head.data, first, log[0].data)):
        log[0] = log[0].changed(receipt=note)
    elif receipt:
        others.append(receipt.put(head.data, now))
    if revision.events and log and before.version:
        log[-1] = outbox.carrying(log[-1], now, *revision.events)
    elif revision.events:
        others.append(outbox.announce(now, *revision.events))
    return [Put(head), *map(Put, log), *others]


def _seen_by_all(match: Match) -> object:
    """Differs after a change that anyone who polls would see, and so not after a premove."""
    offers = {kind: len(offer.accepted) for kind, offer in match.offers.items()}
    return match.entry, offers, match.paused, match.clock and match.clock.adjustments
