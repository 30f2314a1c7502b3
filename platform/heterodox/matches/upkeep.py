"""Brings a match that has just been read up to now: its game, its clock and its flags."""

from heterodox.matches import endings, pauses, vacations
from heterodox.matches.clock import Clock
from heterodox.matches.journal import Journal
from heterodox.matches.model import Match
from heterodox.matches.outages import outages
from heterodox.matches.watch import watch, with_heartbeat

#: How soon a paused match is tried again with nobody asking.
RETRY_SECONDS = 60
_MOVES_AHEAD = 3


def next_due(match: Match, now: float, stored: float | None) -> float | None:
    """When the sweeper must look at the match.

    An earlier time that is `stored` stays while it is several moves away: to change it costs two
    writes to the index, and a look too early does no harm.
    """
    if match.paused:
        return now + RETRY_SECONDS
    alarm = match.clock.next_alarm(match.to_move) if match.clock else None
    soon = now + _MOVES_AHEAD * max(0, now - match.created) / (match.ply + 1)
    return stored if alarm and stored and soon < stored < alarm else alarm


def catch_up(journal: Journal, *, thorough: bool, writing: bool) -> bool:
    """True if anything but the passing of time has changed, and must be stored."""
    match, clock, now = journal.match, journal.match.clock, journal.now
    if match.outcome:
        return False
    # Nobody is warned or flagged on the strength of a copy, or of a game that was only loaded.
    if clock and _is_pressing(clock, match.running, now, writing=writing):
        thorough = True
        with_heartbeat(journal.site)
    fault = pauses.fault(journal, thorough=thorough)
    # A game goes missing between one process and the next. Not knowing when, charge nothing.
    until = min(now, watch(journal.site).took_over or 0) if fault else now
    changed = _charge(journal, clock, until, thorough=thorough) if clock else False
    changed |= pauses.pause(journal, fault) if fault else pauses.go_on(journal)
    if clock:
        clock.since = max(clock.since, now)
        _keep_time(journal, clock)
    return changed or bool(journal.entries or journal.events)


def _is_pressing(clock: Clock, running: list[int], now: float, *, writing: bool) -> bool:
    """Whether a warning or a flag may follow. A flag that must be claimed follows no mere look."""
    if not (writing or clock.control.hard):
        running = [seat for seat in running if not clock.warned[seat]]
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
