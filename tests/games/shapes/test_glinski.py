import pytest

import heterodox
from heterodox.protocol.playout import perft
from tests.support.positions import fen, play, reach, result, setup

WHITE = "Kg1 Qe1 Rc1 Ri1 Nd1 Nh1 Bf1 Bf2 Bf3 b1 c2 d3 e4 f5 g4 h3 i2 k1"
BLACK = "Kg10 Qe10 Rc8 Ri8 Nd9 Nh9 Bf11 Bf10 Bf9 b7 c7 d7 e7 f7 g7 h7 i7 k7"


def test_the_array():
    assert heterodox.start("glinski").position() == fen("glinski", f"{WHITE} | {BLACK}")


def test_the_counts_with_and_without_en_passant():
    assert perft(heterodox.start("glinski"), 3) == 137858
    assert perft(heterodox.start("glinski", options={"en_passant": False}), 3) == 137852


@pytest.mark.parametrize(("letter", "moves"), [("R", 30), ("B", 12), ("N", 12), ("K", 12)])
def test_mobility_at_the_centre(letter, moves):
    assert len(reach("glinski", f"{letter}f6 |", "f6")) == moves


def test_en_passant():
    game = play(setup("glinski", "Kg1 b5 | Kg10 c7", "b"), "c7c5 b5c6")
    assert game.position() == fen("glinski", "Kg1 c6 | Kg10", "b - - 0 2")


def test_a_pawn_that_captures_onto_a_starting_cell_keeps_its_double_step():
    assert "f5f7" in set(play(setup("glinski", "Kg1 e4 | Kg10 Nf5"), "e4f5 g10g9").moves())


def test_a_pawn_promotes_at_the_end_of_any_file():
    assert {"a5a6q", "a5a6n"} <= set(setup("glinski", "Kg1 a5 | Kg10").moves())


def test_stalemate_scores_three_quarters():
    men = "Kf9 a2 | Kf11"
    assert result(setup("glinski", men, "b")) == "3/4-1/4"
    assert setup("glinski", men, "b").status.outcome.ranks == (1, 2)
    assert result(setup("glinski", men, "b", stalemate="draw")) == "1/2-1/2"
