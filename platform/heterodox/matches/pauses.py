"""A match waits while its game cannot be used, and tells its players when that game changes."""

import logging

from heterodox.matches import endings, sources, trials
from heterodox.matches.journal import Journal, Paused
from heterodox.matches.model import VersionChange

_CHANGES_KEPT = 3

logger = logging.getLogger(__name__)


def fault(journal: Journal, *, thorough: bool) -> Paused | None:
    """Why the match cannot go on with what is installed now, if it cannot."""
    match = journal.match
    try:
        game = journal.load(match.state)
        thorough |= match.paused is not None or match.edition != str(journal.source.edition)
    except Paused as error:
        return error
    try:
        movers = game.status.to_move
        for seat in movers if thorough else ():
            view = game.view(seat)
            view.position(), view.last(), view.render(seat)
    except Exception as error:
        unreadable = Paused.unreadable(match)
        unreadable.__cause__ = error
        return unreadable
    try:
        for seat in movers if thorough else ():
            trials.try_out(journal, game, seat)
    except Exception as error:
        broken = Paused.failing(match)
        broken.__cause__ = error
        return broken
    match.failed_turns = {}
    journal.game = game
    return None


def pause(journal: Journal, why: Paused) -> bool:
    """True unless the match was paused for this already."""
    match = journal.match
    vars(journal).pop("game", None)
    if match.paused == why.pause:
        return False
    logger.error("match %s is paused: %s: %s", match.id, why.pause.detail, why.__cause__)
    match.paused, match.updated = why.pause, journal.now
    return True


def go_on(journal: Journal) -> bool:
    """Resume a paused match, and note a new edition of its game. True if there was either."""
    match, edition = journal.match, str(journal.source.edition)
    was_paused, old = match.paused is not None, match.edition
    if not was_paused and edition == old:
        return False
    match.paused = None
    if old != edition:
        adopt(journal)
    if old not in (edition, None):
        _log_change(journal, VersionChange(match.ply, journal.now, str(old), edition))
    if was_paused:
        _resume(journal)
    return True


def adopt(journal: Journal) -> None:
    """Keep in the match which game referees it, and what must be known in that game's absence."""
    match, info = journal.match, journal.game.info
    match.edition, match.teams = str(journal.source.edition), list(map(list, info.teams))
    match.hidden, match.title = info.hidden, info.title(journal.source.rules.info)
    journal.also += sources.keep(match, journal.source)


def _log_change(journal: Journal, change: VersionChange) -> None:
    match, status = journal.match, journal.game.status
    match.version_changes = [*match.version_changes, change][-_CHANGES_KEPT:]
    match.outcome = status.outcome
    # The state stays as it was written, so that until a move a rollback can still read it.
    journal.note("version", sorted(status.to_move), match.state, edition=change.new)


def _resume(journal: Journal) -> None:
    match = journal.match
    leaving, match.leaving, match.updated = match.leaving, [], journal.now
    for seat in leaving:
        endings.leave(journal, seat)
    first = match.entry + 1 - len(journal.entries)
    # Those who are newly to move are told by the write. The others were turned away meanwhile.
    if waiting := [seat for seat in match.to_move if match.renewed[seat] < first]:
        journal.announce("turn", seats=waiting, ply=match.ply)
