"""The ways in which a seat leaves a match, or a match ends off the board."""

from heterodox.matches.journal import Journal
from heterodox.matches.model import NO_RESULT
from heterodox.protocol import Outcome
from heterodox.refusals import Stale


def forfeit(journal: Journal, seat: int, reason: str) -> None:
    journal.check_playing(seat)
    journal.match.floor = journal.match.ply + 1
    journal.advance("forfeit", journal.game.forfeit(seat, reason), seat, reason=reason)


def leave(journal: Journal, seat: int) -> None:
    match = journal.match
    if match.paused:
        match.leaving = sorted({*match.leaving, seat})
    elif not match.outcome and seat in journal.playing():
        forfeit(journal, seat, "resignation")


def flag(journal: Journal, seat: int) -> None:
    """A seat's time has run out. That decides nothing until each player has shown up."""
    if all(journal.match.latest[each] for each in journal.playing()):
        forfeit(journal, seat, "timeout")
    else:
        match = journal.match
        match.abandoned_by = match.clock.overdue(match.to_move) if match.clock else [seat]
        void(journal)


def abort(journal: Journal, seat: int) -> None:
    match = journal.match
    if not match.paused:
        journal.check_playing(seat)
    if all(match.latest) or match.floor:
        raise Stale("too_late_to_abort", "the match is under way, so it cannot be aborted")
    if not match.paused:
        if match.rated and journal.game.info.chance:  # Or a bad throw could be made again.
            raise Stale("too_late_to_abort", "a rated game of chance is under way from its start")
        match.abandoned_by = [seat]
    void(journal)


def adjudicate(journal: Journal, outcome: Outcome) -> None:
    journal.check_open()
    ended = journal.game.agree()
    journal.match.outcome = outcome
    journal.advance("end", ended, None, reason=outcome.reason)


def annul(journal: Journal) -> None:
    """Take back the result of a match that is over."""
    match = journal.match
    if match.void:
        raise Stale("game_over", "the match is void already")
    match.was_rated, match.rated = match.rated, False
    match.outcome = Outcome((1,) * len(match.players), "annulled", NO_RESULT)
    journal.note("end", [], match.state, reason=match.outcome.reason)
    journal.announce("annulled", rated=match.was_rated)


def void(journal: Journal) -> None:
    journal.check_open()
    match = journal.match
    outcome = Outcome((1,) * len(match.players), "aborted", NO_RESULT)
    match.was_rated, match.rated = match.rated, False
    # A game that has ended shows its secrets, so one that has any is left as it stands.
    if journal.pause or journal.has_secrets:
        match.outcome, match.paused, match.leaving = outcome, None, []
        journal.note("end", [], match.state, reason=outcome.reason)
    else:
        adjudicate(journal, outcome)
