"""The endings of the smaller shogis that random play seldom meets, beside Fairy-Stockfish."""

import pytest

import heterodox
from tests.support.positions import play
from tests.support.walks import Walk


@pytest.mark.parametrize(
    ("game", "position", "cycle", "result"),
    [
        ("minishogi", None, "a1b2 e5d4 b2a1 d4e5", "0-1"),
        ("minishogi", "4k/5/5/5/K4[] b - - 0 1", "e5d5 a1b1 d5e5 b1a1", "0-1"),
        (
            "minishogi",
            "4k/2r2/5/5/K4[] b - - 0 1",
            "c4a4 a1b1 a4b4 b1a1 b4a4 a1b1 a4b4 b1a1",
            "1-0",
        ),
        ("gorogoro", None, "c1c2 c6c5 c2c1 c5c6", "1/2-1/2"),
        ("kyotoshogi", None, "c1c2 c5c4 c2c1 c4c5", "1/2-1/2"),
        ("dobutsu", None, "c1c2 a4a3 c2c1 a3a4", "1/2-1/2"),
        ("torishogi", None, "c1c2 c7c6 c2c1 c6c7", "1-0"),
        ("shoshogi", None, "d1d2 d9d8 d2d1 d8d9", "1/2-1/2"),
    ],
)
def test_repetition(game, position, cycle, result):
    moves = cycle.split()
    moves = moves + moves[-4:] * 3
    played = heterodox.start(game, position)
    for count, move in enumerate(moves, 1):
        if (played := played.move(move)).status.outcome:
            Walk(game, position=position).run(0, count, opening=moves)
            break
    assert played.status.outcome.result == result


@pytest.mark.parametrize(
    ("position", "result"), [("3/L2/2l/3[] w - - 0 1", "1-0"), ("1g1/L2/2l/3[] w - - 0 1", None)]
)
def test_a_lion_wins_on_the_last_rank_only_where_it_is_safe(position, result):
    outcome = play(heterodox.start("dobutsu", position), "a3a4").status.outcome
    assert (outcome and outcome.result) == result
    Walk("dobutsu", position=position).run(0, 1, opening=["a3a4"])


def test_in_check_shogi_even_a_pawns_mate_wins():
    position = "7lk/7p1/8G/9/9/9/9/9/K8[P] w - - 1+1 0 1"
    assert Walk("checkshogi", position=position).run(0, 1, ["P@i8"]).status.outcome.result == "1-0"


def test_a_prince_lets_the_king_be_taken():
    position = "k8/9/4+E4/9/9/9/9/r8/1r2K4 b - - 0 1"
    game = Walk("shoshogi", position=position).run(0, 2, ["b1e1", "e7d7"])
    assert game.status.outcome is None and "K" not in game.position()


def test_a_last_position_with_the_lion_in_hand_is_read():
    game = heterodox.start("dobutsu", "g1e/1C1/3/ELG[LC] b - - 0 2")
    assert game.status.outcome.result == "1-0"
