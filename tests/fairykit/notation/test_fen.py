import pytest

import heterodox
from fairykit.core.position import Position
from heterodox import Sampler
from heterodox.protocol.playout import random_play
from tests.support.positions import play

KINGS = "4k3/8/8/8/8/8/8/4K3"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("8/8/8 w", "8 rows, not 3"),
        ("4k4/8/8/8/8/8/8/4K3 w", "9 cells, not 8"),
        ("4k3/8/8/3X4/8/8/8/4K3 w", "no man 'X'"),
        ("4k3/8/8/3#4/8/8/8/4K3 w", "'#' is not a man"),
        ("4k3/8/8/3Q~4/8/8/8/4K3 w", "no mark '~'"),
        ("4k3/8/8/3Q<p>4/8/8/8/4K3 w", "do not stack"),
        (f"{KINGS}[Q] w", "no men in hand"),
        (f"{KINGS} x", "side to move must be w or b"),
        (f"{KINGS} w - - -1 1", "'-1' means nothing"),
        (f"{KINGS} w - - 0 1 2", "'2' means nothing"),
        ("8/8/8/8/8/8/8/4K3 w", "Black has no king"),
        ("4k3/8/8/8/8/8/8/3KK3 w", "White has too many kings"),
        ("4k3/4R3/8/8/8/8/8/4K3 w", "Black is in check but is not to move"),
        ("8/8/8/8/8/8/4k3/4K3 w", "Black is in check but is not to move"),
        ("P3k3/8/8/8/8/8/8/4K3 w", "pawn on a8 should have promoted"),
        ("4k3/8/8/8/8/8/8/P3K3 w", "pawn on a1 cannot stand on its first rank"),
        (f"{KINGS} w K", "White has no unmoved rook"),
        (f"{KINGS} w 7", "'7' is not a castling right"),
        ("4k3/8/8/8/8/8/8/R2K3R w KQ", "White's king has left its cell"),
        (f"{KINGS} w - e6", "no pawn can just have passed e6"),
        (f"{KINGS} w - z9", "which is no cell"),
    ],
)
def test_refuses_with_the_reason(text, reason):
    with pytest.raises(heterodox.InvalidPosition, match=reason):
        heterodox.start("chess", text)


def test_missing_fields_take_defaults():
    assert heterodox.start("chess", f" {KINGS}\n").position() == f"{KINGS} w - - 0 1"


def test_en_passant_is_written_only_when_it_can_be_played():
    start = heterodox.start("chess")
    assert play(start, "e4").position().split()[3] == "-"
    assert play(start, "e4 a6 e5 d5").position().split()[3] == "d6"


def test_an_inner_castling_rook_is_named_by_its_file():
    text = "k7/8/8/8/8/8/8/1K2R2R w E - 0 1"
    game = heterodox.start("chess960", text)
    assert game.position() == text
    assert game.move("O-O").position().startswith("k7/8/8/8/8/8/8/5RKR b -")


@pytest.mark.parametrize(
    "damage",
    [
        {"position": 7},
        {"options": None},
        {"format": 2},
        {"format": "1"},
        {"past": []},
        {"past": {"repetition": 3}},
        {"last": {"seat": 0}},
        {"last": "e4"},
        {"outcome": {"ranks": [1], "reason": "x", "result": "1-0"}},
    ],
)
def test_a_damaged_state_is_refused(damage):
    state = heterodox.start("chess").move("e4").dump()
    with pytest.raises(heterodox.InvalidState):
        heterodox.load(state | damage)


@pytest.mark.parametrize(
    ("game_id", "tail", "whole"),
    [("chess", "w 3 7", "w - - 3 7"), ("three-check", "w 2+3 4 9", "w - - 2+3 4 9")],
)
def test_the_counts_may_follow_the_side_at_once(game_id, tail, whole):
    board = "4k3/8/8/8/8/8/8/R3K3"
    assert heterodox.start(game_id, f"{board} {tail}").position() == f"{board} {whole}"


@pytest.mark.parametrize("game_id", ["chess", "atomic", "balbo", "shogi", "magnetic", "tavreli"])
@pytest.mark.parametrize("every", [1, 7])
def test_rows_that_are_kept_from_move_to_move_are_those_of_the_board(game_id, every):
    start = heterodox.start(game_id, options={"auto_draw": False})
    for *_, game in list(random_play(start, Sampler(0), 40))[::every]:
        placement = game.referee.fen.placement
        assert placement(game.now) == placement(Position(game.now.cells))
