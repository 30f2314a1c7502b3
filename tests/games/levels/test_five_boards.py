import pytest

import heterodox
from heterodox.protocol.playout import perft
from tests.support.positions import play, refusal, result

START = heterodox.start("five-boards")
OPEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
BARE = "4k3/8/8/8/8/8/8/4K3 w - - 0 1"


def fools_mate(board):
    return [f"{board}:{move}" for move in ("f2f3", "e7e5", "g2g4", "d8h4")]


def points(game):
    return dict(game.status.lines)["Points"]


@pytest.mark.slow
def test_three_turns_deep():
    assert perft(START, 3) == 1022510


def test_a_player_may_move_twice_running_on_a_board():
    assert play(START, "1:e2e4 2:e7e5 1:d1h5").last().san == "1:Qh5"
    assert "name the board" in refusal(START, "e2e4")


def test_a_mate_scores_the_board_and_closes_it():
    game = play(START, fools_mate(3))
    assert (points(game), game.status.to_move) == ("White 0, Black 3", {0})
    assert len(list(game.moves())) == 80
    assert refusal(game, "3:a2a3") == "board 3 is closed"


def test_more_than_half_the_points_wins():
    game = play(START, fools_mate(3) + fools_mate(1))
    assert result(game) is None
    assert result(play(game, fools_mate(5))) == "0-1"


def test_a_check_must_be_answered_at_once():
    game = play(START, "2:e4 2:f6 2:Qh5")
    assert list(game.moves()) == ["2:g7g6"]
    assert refusal(game, "1:e5") == "you must answer the check on board 2"


def test_en_passant_lasts_one_turn_of_the_game():
    game = play(START, "1:e4 2:a6 1:e5 1:d5")
    assert "1:e5d6" in set(game.moves())
    assert "1:e5d6" not in set(play(game, "2:a3 2:a5").moves())


def test_dead_and_stalemated_boards_are_split():
    stalemate = "7k/5Q2/8/8/8/8/8/K7 w - - 0 1"
    game = heterodox.start("five-boards", " | ".join([BARE, stalemate, OPEN, OPEN, OPEN]))
    assert points(game) == "White 0.5, Black 0.5"
    assert points(play(game, "3:e4")) == "White 1.5, Black 1.5"
    assert result(heterodox.start("five-boards", BARE)) == "1/2-1/2"


def test_repetition_splits_the_open_boards_and_keeps_the_lead():
    shuffle = "1:Nf3 2:Nf6 1:Ng1 2:Ng8 ".split() * 2
    assert result(play(START, shuffle)) == "1/2-1/2"
    assert result(play(START, fools_mate(5) + shuffle)) == "0-1"


def test_a_position_is_new_once_the_move_limit_has_closed_a_board():
    tired = OPEN.replace(" 0 1", " 92 50")
    game = heterodox.start("five-boards", " | ".join([tired, *[OPEN] * 4]))
    game = play(game, "1:Nf3 1:Nf6 1:Ng1 1:Ng8 " * 2)
    assert (points(game), result(game)) == ("White 0.5, Black 0.5", None)


def test_a_finished_board_may_have_the_other_side_to_move():
    mated = "R3k3/8/4K3/8/8/8/8/8 b - - 0 1"
    game = heterodox.start("five-boards", " | ".join([OPEN, OPEN, mated, OPEN, OPEN]))
    assert (points(game), game.status.to_move) == ("White 3, Black 0", {0})
