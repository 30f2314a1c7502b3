"""Checks that a position can be stored, written down and reached again."""

import json

from heterodox.conformance.probe import Breach, Probe, accepted, expect, expect_same
from heterodox.errors import ImplausiblePosition, InvalidState
from heterodox.protocol import GameBase


def status(probe: Probe) -> None:
    """Either someone is to move or there is an outcome."""
    info, now = probe.game.info, probe.game.status
    expect(info.name and info.rules, "the game's info needs a name and a rules text")
    expect(bool(now.to_move) != bool(now.outcome), "to_move is empty just when there is an outcome")
    expect(now.to_move <= set(range(info.seats)) - now.out, "a seat to move is not in the game")
    if now.outcome:
        ranks = now.outcome.ranks
        expect(len(ranks) == info.seats and min(ranks) == 1, f"{ranks} does not rank every seat")
    if probe.turns:
        last = probe.game.last()
        expect(last and last.seat == probe.turns[-1][0], "last() does not name the last mover")


def stored(probe: Probe, game: GameBase) -> GameBase:
    """The game after a trip through JSON, which must change nothing."""
    state = game.dump()
    loaded = probe.trial.rules.load(json.loads(json.dumps(state, allow_nan=False)))
    expect_same(loaded.status, game.status, "the status changes on dump() and load()")
    expect_same(loaded.last(), game.last(), "last() changes on dump() and load()")
    expect_same(loaded.position(), game.position(), "position() changes on dump() and load()")
    expect_same(json.dumps(loaded.dump()), json.dumps(state), "the state changes on load()")
    return loaded


def round_trip(probe: Probe) -> None:
    stored(probe, probe.game)


def loaded_game_plays_on(probe: Probe) -> None:
    """A loaded game offers, draws and does what the original would."""
    game, loaded = probe.game, stored(probe, probe.game)
    expect(loaded.render() == game.render(), "the picture changes on dump() and load()")
    if probe.movers:
        seat, text = probe.any_turn()
        expect_same(_offered(loaded, seat), _offered(game, seat), "load() changes the steps")
        after = accepted(loaded, text, seat, "the game before load()")
        expect_same(after.dump(), game.move(text, seat).dump(), f"load() changes what {text} does")


def state_format(probe: Probe) -> None:
    state = probe.game.dump()
    expect({"game", "format", "options"} <= set(state), "a state holds game, format and options")
    try:
        probe.trial.rules.load({**state, "format": state["format"] + 1})
    except InvalidState:
        return
    raise Breach("load() accepts a state in a newer format")


def position_text(probe: Probe) -> None:
    """Where nothing is hidden, `position()` starts the same position again."""
    game, trial = probe.game, probe.trial
    if game.info.hidden and game.view(None) is not game:
        return
    try:
        again = trial.rules.start(game.position(), game.dump()["options"], trial.seed)
    except ImplausiblePosition:
        return  # Play may lead where no game would begin; `round_trip` has seen that it loads.
    expect_same(again.position(), game.position(), "position() does not read back")
    for seat in probe.movers:
        expect(seat in again.status.to_move, "position() does not say who is to move")
        # The other way round may differ: a text need not say which repetitions are barred.
        lost = _offered(game, seat) - _offered(again, seat)
        expect(not lost, f"after position() and start(), {sorted(lost)[:5]} cannot be played")


def same_seed(probe: Probe) -> None:
    again = probe.trial.play(probe.turns)
    expect_same(again.dump(), probe.game.dump(), "the same seed and moves give another state")


def _offered(game: GameBase, seat: int) -> set[str]:
    return {step.text for step in game.compose(seat=seat).next}
