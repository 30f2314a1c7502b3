"""Going back to before a seat's last turn, with the clocks as they stood then."""

from collections.abc import Sequence
from itertools import pairwise
from typing import cast

from heterodox.matches import log
from heterodox.matches.clock import Clock
from heterodox.matches.journal import Journal
from heterodox.matches.log import Entry
from heterodox.protocol import GameBase, GameOfChance
from heterodox.refusals import Stale


def check(journal: Journal, seat: int) -> None:
    match = journal.match
    if match.latest[seat] <= match.floor:
        raise Stale("nothing_to_take_back", "you have no turn that can be taken back")
    if journal.game.info.hidden and _undoes_a_secret_choice(journal, match.latest[seat] - 1):
        raise Stale("nothing_to_take_back", "a secret choice, such as a set-up, is final")
    if journal.game.info.chance and _undoes_a_throw(journal, match.latest[seat] - 1):
        raise Stale("nothing_to_take_back", "a turn is final once a throw has followed it")


def is_possible(journal: Journal, seat: int) -> bool:
    try:
        journal.check_playing(seat)
        check(journal, seat)
    except Stale:
        return False
    return True


def _undoes_a_throw(journal: Journal, ply: int) -> bool:
    """Such a throw would be known before it is made again."""
    earlier = log.entry_at(journal.site, journal.match.id, journal.match.entry_of(ply))
    then, now = (cast(GameOfChance, each) for each in (journal.load(earlier.state), journal.game))
    return then.spent_seed() != now.spent_seed()


def _undoes_a_secret_choice(journal: Journal, ply: int) -> bool:
    """Whether a turn since `ply` was one of a round that several seats play, or showed all."""
    games = [journal.load(entry.state) for entry in _since(journal, max(0, ply - 1))]
    # The last turn of such a round has one seat to move, which was waited for already.
    if ply and games[1].status.to_move < games[0].status.to_move:
        return True
    return any(
        len(before.status.to_move) > 1 or (_is_open(after) and not _is_open(before))
        for before, after in pairwise(games[bool(ply) :])
    )


def _is_open(game: GameBase) -> bool:
    return game.view(None) is game


def _since(journal: Journal, ply: int) -> list[Entry]:
    """The entry that holds the position after `ply` turns, and the turns that followed."""
    return list(log.turns(journal.site, journal.match, ply - 1))


def take_back(journal: Journal, seat: int) -> None:
    check(journal, seat)
    match = journal.match
    earlier, *undone = _since(journal, match.latest[seat] - 1)
    if match.clock:
        match.clock.restore(earlier.clocks or _worked_back(match.clock, earlier, undone))
    number = match.entry_of(earlier.ply)
    match.ply, match.latest = earlier.ply, list(earlier.latest)
    match.skipped = [span for span in match.skipped if span[1] < number]
    match.skipped.append([number + 1, match.entry])
    journal.advance("takeback", journal.load(earlier.state), seat)


def _worked_back(clock: Clock, earlier: Entry, undone: Sequence[Entry]) -> list[float]:
    """The clocks at an entry of the first release, which logged only the times of turns."""
    reading, control = clock.reading(), clock.control
    for before, turn in pairwise([earlier, *undone]):
        reading[turn.seat or 0] += turn.at - before.at - control.increment
    return [max(1, min(seconds, control.cap or seconds)) for seconds in reading]
