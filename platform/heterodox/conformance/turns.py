"""Checks of what may be played, by whom, and how a game ends."""

import json
from itertools import islice

from heterodox.conformance.probe import Probe, accepted, expect, expect_same, refusal
from heterodox.conformance.states import stored
from heterodox.protocol import GameBase

_NONSENSE = ("", ",", "z99z98", "?!@ \N{SNOWMAN}")


def listed_moves(probe: Probe) -> None:
    """`moves()` is canonical, free of repeats and legal, and agrees with the drafts."""
    game, limit = probe.game, 16 * probe.trial.breadth
    for seat in probe.movers:
        listed = list(islice(game.moves(seat), limit))
        expect(listed, f"seat {seat} is to move, but moves() lists nothing")
        repeated = sorted({text for text in listed if listed.count(text) > 1})
        expect(not repeated, f"moves() lists {repeated[:5]} more than once")
        for text in probe.some(listed):
            _check_listed(game, seat, text)
        offered = {step.text for step in game.compose(seat=seat).next}
        if len(listed) < limit and offered <= set(listed):
            missed = [text for text in listed if not text.startswith(tuple(offered))]
            expect(not missed, f"moves() lists {missed[:5]}, which compose() never offers")


def _check_listed(game: GameBase, seat: int, text: str) -> None:
    after = accepted(game, text, seat if len(game.status.to_move) > 1 else None, "moves()")
    last = after.last()
    expect_same(last and last.move, text, "moves() and last() differ on the canonical text")
    if last and last.san:
        again = accepted(game, last.san, seat, f"the SAN of {text}")
        expect_same(again.last(), last, f"the SAN {last.san!r} reads back as another move")
    expect(game.compose(text, seat).submittable, f"the legal turn {text!r} is not submittable")


def bad_moves(probe: Probe) -> None:
    """Moves out of turn, and nonsense, raise `IllegalMove`."""
    if not probe.movers:
        return
    game, (mover, text) = probe.game, probe.any_turn()
    for seat in set(range(game.info.seats + 1)) - game.status.to_move:
        expect(refusal(game.move, text, seat), f"seat {seat} can play {text!r} out of turn")
    for seat in set(range(game.info.seats)) - game.status.to_move:
        expect(not _lists_any(game, seat), f"moves() lists turns for seat {seat} out of turn")
    for nonsense in _NONSENSE:
        expect(refusal(game.move, nonsense, mover), f"move() accepts {nonsense!r}")


def immutability(probe: Probe) -> None:
    if probe.movers:
        game = probe.trial.rules.load(json.loads(json.dumps(probe.game.dump())))
        before = json.dumps(game.dump())
        seat, text = probe.any_turn()
        game.move(text, seat)
        game.forfeit(seat, "resignation")
        game.agree()
        expect_same(json.dumps(game.dump()), before, "playing on changes the earlier position")


def results_load(probe: Probe) -> None:
    """Whatever `move()` returns, `load()` takes."""
    for seat in probe.movers:
        for text in probe.some(list(islice(probe.game.moves(seat), 16 * probe.trial.breadth))):
            stored(probe, probe.game.move(text, seat))


def endings(probe: Probe) -> None:
    """Consent ends the game, a forfeit ends it for that seat, and the end is final."""
    game = probe.game
    if game.status.outcome:
        _check_final(game, probe.turns[-1][1] if probe.turns else "a1a2")
        return
    _, text = probe.any_turn()
    agreed = game.agree()
    expect(agreed.status.outcome, "agree() does not end the game")
    _check_final(stored(probe, agreed), text)
    seat = probe.sampler.choice(sorted(set(range(game.info.seats)) - game.status.out))
    left = stored(probe, game.forfeit(seat, "resignation"))
    if outcome := left.status.outcome:
        expect(outcome.ranks[seat] > 1, f"seat {seat} resigns and still comes first")
        _check_final(left, text)
    else:
        expect(seat not in left.status.to_move, f"seat {seat} resigns and is still to move")
        expect(left.status.to_move, f"after seat {seat} resigns, nobody is to move")


def _check_final(game: GameBase, text: str) -> None:
    expect(not game.status.to_move, "a finished game has a seat to move")
    expect(not _lists_any(game, None), "a finished game lists moves")
    for seat in (None, *range(game.info.seats)):
        expect(refusal(game.move, text, seat), f"a finished game accepts {text!r}")
    expect(refusal(game.forfeit, 0, "resignation"), "a finished game accepts a forfeit")
    expect(refusal(game.agree), "a finished game accepts an agreement")


def _lists_any(game: GameBase, seat: int | None) -> bool:
    found: list[str] = []
    refusal(lambda: found.extend(islice(game.moves(seat), 1)))
    return bool(found)
