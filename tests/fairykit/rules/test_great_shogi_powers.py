"""Hook moves, the emperor, promotion by capture and contagion, as variant files use them."""

import pytest

from boardkit.errors import InvalidDefinition
from fairykit.files import build
from fairykit.files.describe import sheet_of
from tests.support.positions import refusal

PROMOTED = {"+N": "KN", "+P": "WfF"}


def variant(position, **keys):
    return build({"array": position, "castling": False} | keys, "mine")


def start(position, **keys):
    return variant(position, **keys).start()


def targets(game, origin):
    return {move[len(origin) :] for move in game.moves() if move.startswith(origin)}


def test_a_hook_mover_turns_once_on_an_empty_cell():
    game = start("7k/8/8/8/8/Pp6/1P6/R1n4K", rules=["hook-moves"])
    assert targets(game, "a1") == {"a2", "b1", "c1"}
    game = start("7k/8/8/8/8/Pp6/3P4/R1n4K", rules=["hook-moves"])
    assert targets(game, "a1") == {"a2", "b2", "c2", "b1", "b3", "c1"}


def test_a_hook_mover_checks_round_a_corner():
    game = start("5bnk/6p1/8/8/8/8/8/KR6 b - - 0 1", rules=["hook-moves"])
    # The check is by way of h1, and so is the attack on h7.
    assert set(game.moves()) == {"g8h6"}


@pytest.mark.parametrize("size", [8, 12])
def test_a_diagonal_hook_reaches_its_whole_colour(size):
    """From beside the centre. Only the larger board keeps lean tables."""
    game = start(
        {"d4": "B", "a2": "K", "b1": "k"},
        board=f"{size}x{size}",
        rules={"hook-moves": "B", "king-capture": True},
    )
    # Of the cells x + y = even, those need two legs whose corner is on the board.
    corners = {
        (x, y): [(3 + (a := (x + y - 6) // 2), 3 + a), (x - a, y - a)]
        for x in range(size)
        for y in range(size)
        if (x + y) % 2 == 0 and (x, y) != (3, 3)
    }
    assert targets(game, "d4") == {
        f"{chr(97 + x)}{y + 1}"
        for (x, y), both in corners.items()
        if any(min(each) >= 0 and max(each) < size for each in both)
    }


def test_an_emperor_takes_only_what_is_unprotected():
    game = start("kr6/p7/8/8/3n4/8/6PP/Q6K", rules={"emperor": "Q"})
    assert len(targets(game, "a1")) == 64 - 8 + 1
    assert "d4" in targets(game, "a1")
    assert refusal(game, "a1a7") == "the pawn on a7 is protected, so the queen may not capture it"


def test_an_emperor_checks_only_an_unprotected_king():
    game = start("kr6/8/8/8/8/8/6PP/Q6K b - - 0 1", rules={"emperor": "Q"})
    assert not game.referee.in_check(game.now, 1)
    assert targets(game, "b8") == {"c8", "d8", "e8", "f8", "g8", "h8"}


def test_a_capture_promotes_with_or_without_its_sign():
    game = start("k7/8/8/8/8/2p5/8/1N5K", rules=["capture-promotion"], pieces=PROMOTED)
    assert targets(game, "b1") == {"a3", "c3+", "d2"}
    for text in ("b1c3+", "b1c3", "Nxc3", "Nxc3+"):
        assert game.move(text).position().startswith("k7/8/8/8/8/2+N5/")


def test_a_long_letter_has_a_promoted_form():
    pieces = {"AB": "W", "+AB": "R"}
    game = start("k7/8/8/8/8/8/1p6/1(AB)5K", rules=["capture-promotion"], pieces=pieces)
    game = game.move("b1b2").move("a8a7")
    assert "/1(+AB)6/" in game.position()
    san = game.move("b2g2").last().san
    assert game.move(san).last().move == "b2g2"


def test_contagion_spares_kings():
    game = start("k7/8/8/8/8/8/6n1/5B1K", rules={"contagion": {"captor_of": {"N": "Q"}}})
    assert "/6Q1/" in game.move("f1g2").position()
    assert "/6K1/" in game.move("h1g2").position()


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"rules": {"hook-moves": "N"}}, "the knight has no slide"),
        ({"base": "glinski", "rules": ["hook-moves"]}, "a hook move needs four-sided cells"),
        ({"rules": ["capture-promotion"]}, 'no piece has a "\\+" form'),
        ({"rules": {"contagion": {"captor_of": {"N": "K"}}}}, "no king, pawn or neutral man"),
        ({"rules": {"contagion": {"captor_of": {"N": "Q", "NB": "R"}}}}, "given twice"),
        ({"rules": ["capture-promotion"], "pieces": {"+K": "Q"}}, "make or unmake a king"),
        ({"rules": ["piece-promotion"], "pieces": {"+K": "Q"}}, "make or unmake a king"),
        ({"base": "tai-shogi", "rules": ["duck"]}, "only their own plain moves"),
    ],
)
def test_what_cannot_work_is_refused(keys, reason):
    with pytest.raises(InvalidDefinition, match=reason):
        build(keys, "mine")


def test_each_is_described():
    rules = {"hook-moves": "B", "emperor": "K", "contagion": True, "capture-promotion": True}
    mine = build({"rules": rules, "pieces": PROMOTED, "castling": False}, "mine")
    text = "\n".join(sheet_of(mine.referee()).paragraphs())
    assert "the bishop: Moves or captures any number of cells diagonally. Where it may go" in text
    assert "the king: Leaps to any empty cell" in text
    assert "The captor of any queen turns into the queen." in text
    assert "A man that captures must promote when its move ends" in text
