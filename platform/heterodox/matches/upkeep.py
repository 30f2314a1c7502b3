"""Brings a match that has just been read up to now: its game, its clock and its flags."""

from heterodox.matches import endings, pauses, vacations
from heterodox.matches.clock import Clock
from heterodox.matches.journal import Journal
from heterodox.matches.model import Match
from heterodox.matches.outages import outages
from heterodox.matches.watch import HEARTBEAT, watch

#: How soon a paused match is tried again with nobody asking.
RETRY_SECONDS = 60


def next_due(match: Match, now: float) -> float | None:
    if match.paused:
        return now + RETRY_SECONDS
    return match.clock.next_alarm(match.to_move) if match.clock else None


def catch_up(journal: Journal, *, thorough: bool) -> bool:
    """True if anything but the passing of time has changed, and must be stored."""
    match, clock, now = journal.match, journal.match.clock, journal.now
    if match.outcome:
        return False
    # Nobody is warned or flagged on the strength of a copy, or of a game that was only loaded.
    if clock and _is_pressing(clock, match.running, now):
        thorough = True
        watch(journal.site).remember(journal.site.store.get(HEARTBEAT), now)
    fault = pauses.fault(journal, thorough=thorough)
    # A game goes missing between one process and the next. Not knowing when, charge nothing.
    until = min(now, watch(journal.site).took_over or 0) if fault else now
    changed = _charge(journal, clock, until, thorough=thorough) if clock else False
    changed |= pauses.pause(journal, fault) if fault else pauses.go_on(journal)
    if clock:
        clock.since = max(clock.since, now)
        _keep_time(journal, clock)
    return changed or bool(journal.entries or journal.events)


def _is_pressing(clock: Clock, running: list[int], now: float) -> bool:
    return any(
        clock.deadline(seat) - (0 if clock.warned[seat] else clock.control.low) <= now
        for seat in running
    )


def _charge(journal: Journal, clock: Clock, until: float, *, thorough: bool) -> bool:
    site, match = journal.site, journal.match
    down = outages(site, clock.since, journal.now)
    away = [seat for seat, end in enumerate(clock.paused_until) if end > clock.since]
    changed = False
    if not clock.control.correspondence:
        for seat in away:  # The first release let a vacation stop any clock.
            if clock.paused_until[seat] > journal.now:
                clock.pause(seat, journal.now)
                changed = True
    elif thorough or away:
        changed = vacations.follow(site, match, clock, down)
    clock.charge(match.running, until, down)
    return changed


def _keep_time(journal: Journal, clock: Clock) -> None:
    """Let hard flags fall, and warn those who are short of time."""
    match = journal.match
    while clock.control.hard and (late := clock.overdue(match.running)):
        endings.flag(journal, late[0])
    if short := clock.warn(match.running):
        journal.announce("low_time", seats=short)
