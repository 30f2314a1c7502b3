"""Checks that no secret reaches a viewer.

All that a viewer learns from a turn is in `view(viewer).last()`. So take twin games that differ
by one turn: for as long as a viewer is told the same of both, each answer that it can get must
be the same in both. This needs no knowledge of what the secret is.
"""

from collections.abc import Callable, Iterator
from functools import partial

from heterodox.conformance.probe import Probe, expect, expect_same, refusal
from heterodox.errors import IllegalMove
from heterodox.protocol import GameBase, View
from heterodox.protocol.playout import random_turn

_TURNS_FOLLOWED = 3
_ATTEMPTS = 2


def secrets(probe: Probe) -> None:
    game = probe.game
    if not game.info.hidden:
        for view in map(game.view, probe.viewers):
            # The view of a game of chance lacks only the seed.
            whole = view is game or (game.info.chance and view.position() == game.position())
            expect(whole, "a game that is not marked hidden must be its own view")
        return
    for _ in range(probe.trial.breadth if probe.movers else 0):
        seat, text = probe.any_turn()
        other = random_turn(game, seat, probe.sampler)
        _follow(probe, game.move(text, seat), game.move(other, seat), f"{text!r} from {other!r}")


def hides_something(game: GameBase) -> bool:
    """Whether a spectator is shown less than the whole; without that, twins prove nothing."""
    view = game.view(None)
    return view.last() != game.last() or view.position() != game.position()


def _follow(probe: Probe, one: GameBase, twin: GameBase, what: str) -> None:
    blind = probe.viewers
    for _ in range(_TURNS_FOLLOWED):
        if one.status.outcome or twin.status.outcome:
            return
        still = [each for each in blind if one.view(each).last() == twin.view(each).last()]
        expect(None in still or not still, f"a spectator can tell {what}, but a player cannot")
        blind = still
        if not blind:
            return
        for viewer in blind:
            _compare(probe, one, twin, viewer, what)
        seat = probe.sampler.choice(sorted(one.status.to_move))
        text = random_turn(one, seat, probe.sampler)
        if refusal(twin.move, text, seat):
            return
        one, twin = one.move(text, seat), twin.move(text, seat)


def _compare(probe: Probe, one: GameBase, twin: GameBase, viewer: int | None, what: str) -> None:
    who = "a spectator" if viewer is None else f"seat {viewer}"
    view = one.view(viewer)
    answers = zip(_answers(probe, view), _answers(probe, twin.view(viewer)), strict=True)
    for (source, first), (_, second) in answers:
        expect_same(first, second, f"{who} can tell {what} by {source}")
    if viewer is not None and viewer in view.status.to_move:
        for _ in range(_ATTEMPTS):
            text = random_turn(view, viewer, probe.sampler)
            no, twin_no = refusal(one.move, text, viewer), refusal(twin.move, text, viewer)
            if no and twin_no:
                expect_same(no.args, twin_no.args, f"{who} can tell {what} by a refusal")


def _answers(probe: Probe, view: View) -> Iterator[tuple[str, object]]:
    yield "the status", view.status
    yield "position()", view.position()
    # Asking in another seat's name must give nothing away either.
    for seat in probe.viewers:
        yield "compose()", _answer(partial(view.compose, seat=seat))
        for display in (None, *view.info.displays):
            yield "render()", _answer(partial(view.render, seat, display=display))


def _answer(ask: Callable[[], object]) -> object:
    try:
        return ask()
    except IllegalMove as error:
        return error.args
