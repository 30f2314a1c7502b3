"""Boards crowded with many sorts of piece, where their powers meet far more often than in play."""

import random
from itertools import islice

import pytest

from fairykit.library import entries, piece
from heterodox import InvalidPosition
from tests.support.pieces import game_of

NAMES = [each.id for each in entries() if each.kind.rules and not each.kind.royal]
NAMES += "kamikaze-pawn absorber-pawn absorber-shapeshifter kamikaze-lion grasshopper".split()
CELLS = [file + rank for file in "bcdefg" for rank in "234567"]


def crowd(draws):
    names = [*draws.sample(NAMES, 5), "shapeshifter", "pawn"]
    if "trampoline" in names:
        names = [name for name in names if not piece(name).neutral]
    while True:
        cells = draws.sample(CELLS, 2 * len(names))
        men = [
            f"{side}{name}@{cells.pop()}"
            for name in names
            for side in (("",) if piece(name).neutral or piece(name).shared else ("", "-"))
        ]
        try:
            return game_of(" ".join([*men, "Ka1 kh8"]))
        except InvalidPosition:
            continue


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 40))]
)
def test_every_turn_has_one_text_that_reads_back(seed):
    draws = random.Random(seed)
    game = crowd(draws)
    for _ in range(4):
        turns = list(islice(game.moves(), 150))
        assert len(turns) == len(set(turns)), game.position()
        assert turns or game.status.outcome, game.position()
        for turn in draws.sample(turns, min(4, len(turns))):
            played = game.play(turn).last()
            assert played.move == game.move(played.san).last().move == turn, game.position()
        if turns:
            game = game.play(turn)
