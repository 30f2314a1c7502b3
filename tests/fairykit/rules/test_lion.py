"""Lion power away from shogi: on a chess board, with check and without the trading bans."""

from fairykit import Kind, Variant
from fairykit.rules.lion import LionPower, TwoSteps
from heterodox_games.classic.chess import chess

LION = Kind("L", "lion", [TwoSteps()], rules=(LionPower(),))
lions = Variant("lions", base=chess, men=[LION])


def test_every_move_of_a_cornered_lion():
    game = lions.start("7k/8/8/8/8/2p5/Pp6/LB5K w - - 0 1")
    leaps = {f"a1{cell}" for cell in "a3 b3 c1 c2 b2 c3".split()}
    doubles = {f"a1b2{cell}" for cell in "a1 a3 b3 c1 c2 c3".split()}
    assert {move for move in game.moves() if move.startswith("a1")} == leaps | doubles
    assert "pass" not in set(game.moves())


def test_a_double_move_can_answer_check_and_a_pass_cannot():
    game = lions.start("7k/8/8/8/8/8/3Ln3/5r1K w - - 0 1")
    assert {move for move in game.moves() if move[0] != "h"} == {"d2f1", "d2e2f1"}
    assert game.move("Ld2xe2xf1").position() == "7k/8/8/8/8/8/8/5L1K b - - 0 1"


def test_a_pass_hands_over_the_turn():
    assert lions.start("7k/8/8/8/8/8/8/L6K w - - 0 1").move("pass").status.to_move == {1}
