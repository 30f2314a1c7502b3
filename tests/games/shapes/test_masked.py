"""Balbo's Game and Troitzky Chess, by their cases and beside Fairy-Stockfish."""

import random
import re

import pytest

import heterodox
from tests.support.oracles import Pyffish, assert_agrees
from tests.support.positions import moves_of, play, reach, refusal, result, setup


def test_balbo_pawns_do_not_promote_on_the_outer_files():
    assert moves_of(setup("balbo", "Ke1 b6 | Kg10"), "b6") == {"b6b7"}
    assert not reach("balbo", "b7 |", "b7")


def test_balbo_pawns_promote_to_a_minor_piece_on_files_c_and_i():
    game = setup("balbo", "Ke1 b7 d8 | Kg10 Nc8")
    assert moves_of(game, "b7") == {"b7c8b", "b7c8n"}
    assert moves_of(game, "d8") == {f"d8d9{letter}" for letter in "qrbn"}
    assert refusal(game, "b7c8q") == "c8 needs a promotion that is allowed: b7c8b or b7c8n"


def test_balbos_trap():
    assert result(play(heterodox.start("balbo"), "Nef4 c7 Ne6 c6 Nxf8")) == "1-0"


def test_troitzky_pawns_promote_at_the_end_of_any_file():
    game = setup("troitzky", "Ke1 b5 b7 | Ke10 Na6")
    assert {"b5a6q", "b7b8q"} <= set(game.moves())
    assert "b4a5" in setup("troitzky", "Ke1 b4 | Ke10 Na5").moves()


def test_troitzky_draws_only_bare_kings():
    assert result(setup("troitzky", "Ke1 Nc3 Nd3 | Ke10")) is None
    assert result(setup("troitzky", "Ke1 | Ke10")) == "1/2-1/2"


class Balbo(Pyffish):
    """It offers a queen or a rook on files c and i too."""

    def __init__(self, fen):
        super().__init__("seed-balbo", fen)

    def moves(self):
        return {move for move in super().moves() if not re.search("[ci][38][qr]$", move)}


def beside_pyffish(game_id, seed, plies):
    """With an odd seed it joins late, to see promotions and endings too."""
    game, dice = heterodox.start(game_id, options={"auto_draw": False}), random.Random(seed)
    for _ in range(dice.randrange(40, 200) * (seed % 2)):
        after = game.move(dice.choice(sorted(game.moves())))
        if after.status.outcome:
            break
        game = after
    start = game.position()
    oracle = Balbo(start) if game_id == "balbo" else Pyffish(game_id, start)
    assert_agrees(game_id, oracle, seed, plies, position=start)


@pytest.mark.parametrize("game_id", ["balbo", "troitzky"])
@pytest.mark.parametrize(
    ("games", "plies"), [(2, 12), pytest.param(200, 40, marks=pytest.mark.slow)]
)
def test_random_games_agree_with_pyffish(game_id, games, plies):
    for seed in range(games):
        beside_pyffish(game_id, seed, plies)
