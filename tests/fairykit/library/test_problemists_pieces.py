"""The hoppers and gorgons of problems, pieces in space, and names built from two pieces."""

import pytest

from fairykit import InvalidDefinition
from fairykit.files import build
from fairykit.library import entry
from heterodox.conformance import check
from tests.support.pieces import game_of
from tests.support.positions import refusal

OTHERS = "Pd5 Pc3 Pe4 pd7 pf4 ng4 nb6 pf6 pb2 ng1 pe3"
#: Popeye's moves for each piece on d4 among those men.
POPEYE = {
    "kangaroo": "xg4 d8 a1",
    "locust": "f2[e3] g7[f6] a7[b6]",
    "mermaid": "f2[e3] g7[f6] a7[b6] e5 c5 d1 d2 d3 a4 b4 c4",
    "equigrasshopper": "xf4 d6 h8 f2 xb2",
    "boy-scout": "d8 e7 c7 d6 e5 c5 a5 xf4 b4 xe3",
    "crooked-rook": "xb6 c5 b5 c4 xe3 d3",
    "superpawn": "xf6 xb6",
}


@pytest.mark.parametrize(("name", "moves"), POPEYE.items())
def test_moves_as_in_popeye(name, moves):
    assert game_of(f"{name}@d4 {OTHERS}").results("d4") == sorted(moves.split())


@pytest.mark.parametrize(("men", "checked"), [("kd7", True), ("kd8", False), ("kd7 nd8", False)])
def test_a_locust_checks_only_with_room_to_land(men, checked):
    assert game_of(f"locust@d4 Ka1 {men}", "b").checked() == checked


def test_a_gorgon_freezes_the_first_enemy_on_each_line():
    game = game_of("gorgon@d4 Ka1 Pe4 kh7 nd6 nd8 ng4", "b")
    assert not game.texts("d6")
    assert game.texts("d8")
    assert game.texts("g4")
    assert refusal(game, "d6b5") == "the knight on d6 is frozen"


def test_a_gorgons_check_holds_the_king_still():
    assert game_of("gorgon@d4 Ka1 kd7", "b").status.outcome.reason == "checkmate"
    assert game_of("gorgona@d4 Ka1 kd7", "b").status.outcome.reason == "stalemate"


@pytest.mark.parametrize("side", "wb")
def test_gorgons_that_face_each_other_are_both_frozen(side):
    game = game_of("gorgon@d4 -gorgon@d6 Ka1 kh6", side)
    assert not game.texts("d")


def test_a_neutral_man_does_not_board_a_carrier():
    assert game_of("neutral@a1 carrier@a3 Nb1").results("a1") == ["a2"]


def test_a_captured_neutral_eternal_pawn_is_gone():
    game = game_of("Ra1 neutral-eternal-pawn@a5 nh8").play("a1a5")
    assert game.texts() == {"h8f7", "h8g6"}


def test_a_neutral_immobilizer_freezes_both_sides():
    for side, cell in (("w", "d5"), ("b", "d3")):
        game = game_of("neutral-immobilizer@d4 Nd5 nd3 Ka1 kh8", side)
        assert game.texts("d4")
        assert not game.texts(cell)


@pytest.mark.parametrize(
    ("name", "betza"),
    [
        ("Ski-Rook", "jR"),
        ("Knight-Mover/Rook-Capturer", "mNcR"),
        ("knight-forward-rook-back", "fhNbR"),
        ("Rook/Bishop Hunter", "fRbB"),
        ("queen-hopper", "gQ"),
        ("Filerider", "vR"),
        ("Five-Rider-Hopper", "g(0,5)0g(3,4)0"),
    ],
)
def test_built_names(name, betza):
    assert entry(name).betza == betza


def test_half_a_piece_must_be_plain():
    with pytest.raises(InvalidDefinition, match="pawn cannot be half of a piece"):
        entry("pawn-mover-rook-capturer")


@pytest.mark.parametrize(
    ("name", "board", "men", "ends"),
    [
        ("unicorn", "box", {"a1A": "X", "d4D": "n"}, "b2B c3C d4D"),
        ("unicorn-hopper", "box", {"a1A": "X", "c3C": "n"}, "d4D"),
        ("balloon", "hyperbox", {"a1AA": "X", "d4DD": "N"}, "b2BB c3CC"),
        ("balloon-hopper", "hyperbox", {"a1AA": "X", "b2BB": "N"}, "c3CC"),
    ],
)
def test_pieces_in_space(name, board, men, ends):
    kings = {"c1A": "K", "a4D": "k"} if board == "box" else {"c1AA": "K", "a4DD": "k"}
    definition = {"board": board, "pieces": {"X": name}, "array": men | kings}
    origin, moves = next(iter(men)), build(definition, "space").start().moves()
    assert {m.removeprefix(origin) for m in moves if m.startswith(origin)} == set(ends.split())


@pytest.mark.parametrize(("name", "board"), [("unicorn", "8x8"), ("balloon", "5x5x5")])
def test_too_few_dimensions(name, board):
    array = "RNBQKBNR" if board == "8x8" else "RNKNR"
    with pytest.raises(InvalidDefinition, match=f"the {name} has no meaning on this board"):
        build({"board": board, "pieces": {"N": name}, "array": array}, "flat")


def test_a_game_in_four_dimensions():
    board = {"shape": "hyperbox", "width": 4, "height": 4, "levels": 2, "boxes": 2}
    game = build({"board": board, "pieces": {"B": "balloon"}, "array": "RKBN"}, "hyper")
    pawn = {move[4:] for move in game.start().moves() if move.startswith("a2AA")}
    assert pawn == {"a3AA", "a2BA"}
    check(game, seeds=[0], plies=20, every=10, breadth=3)
