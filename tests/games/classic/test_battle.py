import chess
import pytest

import heterodox
from heterodox import Sampler
from heterodox.protocol.playout import random_play
from tests.support.positions import fen, play, refusal, result


def drops(*ranks):
    """A set-up from (rank number, its eight cells) pairs."""
    return ",".join(
        f"{letter}@{file}{rank}"
        for rank, men in ranks
        for file, letter in zip("abcdefgh", men, strict=True)
        if letter != "."
    )


WHITE = drops((1, "RNBQKBNR"), (2, "PPPPPPPP"))
BLACK = drops((7, "PPPPPPPP"), (8, "RNBQKBNR"))
OPEN_WHITE = drops((1, "PNBQKBNR"), (2, "PPPP.PPP"), (4, "....R..."))
OPEN_BLACK = drops((6, "P......."), (7, "PPPP.PPP"), (8, "RNBQKBNR"))


def battle(first="white", seed=None):
    return heterodox.start("battle", options={"first": first}, seed=seed)


@pytest.mark.parametrize("order", [(WHITE, BLACK), (BLACK, WHITE)])
def test_set_ups_come_in_either_order(order):
    assert battle().status.to_move == {0, 1}
    assert play(battle(), order).position() == chess.STARTING_FEN


def test_a_set_up_is_final_and_secret():
    game = play(battle(), [WHITE])
    assert "not White's turn" in refusal(game, WHITE)
    for viewer in (1, None):
        view = game.view(viewer)
        assert view.position().startswith("8/8/8/8/8/8/8/8")
        assert (view.last().move, view.render()["pieces"]) == (None, None)
    assert game.view(0).last().move == WHITE


def test_the_lot_follows_the_seed():
    firsts = [play(battle("lot", n), [WHITE, BLACK]).status.to_move for n in (*range(20), 0)]
    assert set(firsts) == {frozenset({0}), frozenset({1})}
    assert firsts[0] == firsts[-1]


def test_a_check_without_the_move_loses_and_with_it_must_be_answered():
    assert result(play(battle("white"), [OPEN_WHITE, OPEN_BLACK])) == "1-0"
    assert result(heterodox.start("battle", fen("chess", "Ke1 Re4 | Ke8"))) == "1-0"
    game = play(battle("black"), [OPEN_WHITE, OPEN_BLACK])
    assert set(game.moves()) == {"d8e7", "f8e7", "g8e7"}
    assert game.position().split()[2] == "Kkq"


def test_a_first_rank_pawn_steps_singly_and_then_has_the_double_step():
    game = heterodox.start("battle", fen("chess", "Ke1 a1 | Ke8"))
    assert "a1a3" not in set(game.moves())
    assert "a2a4" in set(play(game, "a1a2 Kd8").moves())


def test_a_bad_set_up_is_refused():
    assert "h5 is not on your own four ranks" in refusal(battle(), WHITE.replace("P@h2", "P@h5"))
    assert "first set up all 16 men" in refusal(battle(), "e2e4")
    assert "1 of your 16 men" in refusal(battle(), WHITE.removesuffix(",P@h2"))
    assert "no pawn in hand" in refusal(battle(), WHITE.replace("R@a1", "P@a1"))
    with pytest.raises(heterodox.InvalidPosition, match="all placed or all in hand"):
        heterodox.start("battle", "8/8/8/8/8/8/8/8[Kk] w")


@pytest.mark.parametrize("seed", range(4))
def test_play_is_chess_but_for_first_rank_pawns(seed):
    for _, _, game in random_play(battle("lot", seed), Sampler(seed), 40):
        if "[" not in game.position() and not game.status.outcome:
            board = chess.Board(game.position())
            expected = {
                move.uci()
                for move in board.legal_moves
                if board.piece_type_at(move.from_square) != chess.PAWN
                or chess.square_rank(move.from_square) not in (0, 7)
                or chess.square_distance(move.from_square, move.to_square) == 1
            }
            assert set(game.moves()) == expected
