"""Checks that nobody can learn or change a throw before it is made.

Take twin games that differ only in their seed: every answer short of a move must be the same.
"""

from collections.abc import Iterator
from itertools import islice
from typing import cast

from heterodox.conformance.probe import Probe, accepted, expect, expect_same
from heterodox.protocol import GameOfChance, View
from heterodox.protocol.sampler import Sampler

_TWINS = 3
_TELLTALE = "5ecre75eed"


def seed_is_secret(probe: Probe) -> None:
    """Whatever a game declares, its seed is in nothing that a viewer is shown."""
    trial = probe.trial
    game = trial.rules.start(trial.position, trial.options, _TELLTALE)
    for viewer in probe.viewers if not game.status.outcome else ():
        for source, answer in _shown(game.view(viewer), viewer):
            expect(_TELLTALE not in repr(answer), f"the seed can be read in {source}")


def chance(probe: Probe) -> None:
    if not (probe.game.info.chance and probe.movers):
        return
    game = cast(GameOfChance, probe.game)
    twins = [game.imagined(f"twin {number}") for number in range(_TWINS)]
    for viewer in probe.viewers:
        _compare(game.view(viewer), twins[0].view(viewer), viewer)
    # Analysis boards draft on the game itself.
    _compare(game, twins[0], probe.movers[0], whole=True)
    for _ in range(probe.trial.breadth):
        seat, text = probe.any_turn()
        after = game.move(text, seat)
        for twin in twins:
            if (
                accepted(twin, text, seat, "a game with another seed").position()
                != after.position()
            ):
                counted = after.spent_seed() != game.spent_seed()
                expect(counted, f"{text!r} leads to a throw that a takeback would undo")
    _check_spent(probe, game)


def _compare(one: View, twin: View, viewer: int | None, *, whole: bool = False) -> None:
    for (source, first), (_, second) in zip(
        _answers(one, viewer), _answers(twin, viewer), strict=True
    ):
        expect_same(first, second, f"a future throw shows in {source}")
    if not whole and hasattr(one, "dump") and hasattr(twin, "dump"):
        expect_same(one.dump(), twin.dump(), "a view holds the seed")


def _shown(view: View, viewer: int | None) -> Iterator[tuple[str, object]]:
    yield "the status", view.status
    yield "position()", view.position()
    yield "last()", view.last()
    yield "render()", view.render(viewer)


def _answers(view: View, viewer: int | None) -> Iterator[tuple[str, object]]:
    yield from _shown(view, viewer)
    if viewer is None or viewer not in view.status.to_move:
        return
    if hasattr(view, "moves"):
        yield "moves()", list(islice(view.moves(viewer), 8))
    for attempt in range(_TWINS):
        sampler, draft = Sampler(attempt), view.compose(seat=viewer)
        yield "compose()", draft
        while draft.next:
            draft = view.compose(sampler.choice(draft.next).text, viewer)
            yield f"the draft {draft.text!r}", draft
        yield f"the picture of the draft {draft.text!r}", view.render(viewer, draft.text)


def _check_spent(probe: Probe, game: GameOfChance) -> None:
    """A record of a game in progress replays it, with none of the seed."""
    trial = probe.trial
    if trial.saved or game.info.hidden:
        return
    first = trial.play(())
    again = trial.rules.start(first.position(), trial.options, game.spent_seed())
    for seat, text in probe.turns:
        again = accepted(again, text, seat, "the game before spent_seed()")
    expect_same(again.position(), game.position(), "spent_seed() does not repeat the throws")
    other = cast(GameOfChance, trial.rules.start(trial.position, trial.options, _TELLTALE))
    same = other.spent_seed() == cast(GameOfChance, first).spent_seed()
    expect(same, "before any throw, spent_seed() tells something of the seed")
