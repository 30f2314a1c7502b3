"""Tries out, on a copy, what a seat could do next: a game can load and still fail in play.

Only turns that the game itself offers count, or nonsense that trips it would stop any clock.
"""

from collections.abc import Iterator
from contextlib import suppress
from copy import deepcopy
from itertools import islice

from attrs import evolve

from heterodox.errors import IllegalMove, TooCostly
from heterodox.matches import answers
from heterodox.matches.journal import Journal
from heterodox.matches.revision import Revision
from heterodox.protocol import GameBase, View
from heterodox.protocol.budget import budget

#: How many of the seat's turns are tried once one has failed.
_TURNS = 200
_UNITS = 50_000


def try_out(journal: Journal, game: GameBase, seat: int) -> None:
    """Raise what the game raises, if the seat could not play on or could not leave."""
    failed = journal.match.failed_turns.get(str(seat))
    with suppress(TooCostly), budget(_UNITS):
        with suppress(IllegalMove):
            _ = game.forfeit(seat, "timeout").status
        if failed and _is_offered(game.view(seat), seat, failed):
            _play(journal, game, seat, failed)
        offered = _offered(game.view(seat), seat, "", failed or "")
        for number, text in enumerate(islice(offered, 1 if failed is None else _TURNS)):
            with suppress(IllegalMove):  # A view with secrets offers attempts.
                _ = game.move(text, seat).status
                if not number:
                    _play(journal, game, seat, text)


def _is_offered(view: View, seat: int, text: str) -> bool:
    with suppress(Exception):
        return view.compose(text, seat).submittable
    return False


def _offered(view: View, seat: int, begun: str, wanted: str) -> Iterator[str]:
    """The turns that begin so, first those that lead towards the wanted one."""
    with suppress(IllegalMove):
        draft = view.compose(begun, seat)
        if draft.submittable:
            yield draft.text
        for step in sorted(draft.next, key=lambda step: not wanted.startswith(step.text)):
            yield from _offered(view, seat, step.text, wanted)


def _play(journal: Journal, game: GameBase, seat: int, text: str) -> None:
    """All that a commit asks of the game: the turn, its replies, the state and the answer."""
    # A new version of the game may await other seats than the stored head says.
    match = evolve(deepcopy(journal.match), paused=None, to_move=sorted(game.status.to_move))
    copy = Revision(journal.site, match, journal.now)
    copy.game, copy.source = game, journal.source
    with suppress(IllegalMove):
        copy.move(seat, text)
        answers.show(copy, seat)
