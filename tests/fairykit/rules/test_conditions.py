"""The problemists' conditions, as rules that can be played."""

import pytest

from fairykit.files import build
from heterodox.conformance import check
from tests.support.positions import fen, refusal

CONDITIONS = ["anticirce", "madrasi", "andernach", "patrol", "maximummer"]


def start(rules, men, rest="w - - 0 1"):
    return build({"base": "chess", "rules": rules}, "condition").start(fen("chess", men, rest))


def board(game):
    return game.position().split()[0]


def men_are(game, men):
    return board(game) == fen("chess", men).split()[0]


@pytest.mark.parametrize(
    "rules", [*([each] for each in CONDITIONS), ["madrasi", "patrol", "circe"]]
)
def test_they_conform(rules):
    check(build({"base": "chess", "rules": rules}, "condition"), seeds=[1], plies=30)


def test_an_anticirce_capturer_goes_home_or_cannot_capture():
    assert men_are(start(["anticirce"], "Ke2 Rd1 | Kh8 Nd4").move("Rxd4"), "Ke2 Ra1 | Kh8")
    assert "cannot" in refusal(start(["anticirce"], "Ka1 Rd1 | Kh8 Nd4"), "Rxd4")
    # With a1 taken, a rook gives no check on a dark cell.
    assert "h7h8" in start(["anticirce"], "Ka1 Rd8 | Kh7", "b - - 0 1").moves()


def test_only_calvet_captures_on_the_cell_of_rebirth():
    men = "Ke2 Ra5 | Kh8 Na1"
    assert "a5a1" in start(["anticirce"], men).moves()
    assert "a5a1" not in start([{"name": "anticirce", "type": "cheylan"}], men).moves()


def test_a_paralysed_pawn_does_not_take_en_passant():
    free, held = "Ke1 e5 | Ke8 d7", "Ke1 e5 | Ke8 d7 f6"
    assert "e5d6" in start(["madrasi"], free, "b - - 0 1").move("d5").moves()
    assert "paralysed by the one on f6" in refusal(
        start(["madrasi"], held, "b - - 0 1").move("d5"), "exd6"
    )


def test_an_andernach_capturer_changes_sides_but_a_king_does_not():
    game = start(["andernach"], "Ke1 Rd1 | Kh8 Nd4 Bf2")
    assert men_are(game.move("Kxf2"), "Kf2 Rd1 | Kh8 Nd4")
    assert men_are(start(["andernach"], "Ke1 Rd1 | Kh8 Nd4").move("Rxd4"), "Ke1 | Kh8 Rd4")


def test_one_and_the_same_man_must_pass_both_conditions_to_check():
    # The rook is guarded but paralysed, and the bishop is free but unguarded.
    men = "Kd1 Re1 Bb5 | Ke8 Rh1 a7"
    assert "a7a6" in start(["madrasi", "patrol"], men, "b - - 0 1").moves()
    assert "a7a6" not in start(["patrol"], men, "b - - 0 1").moves()


def test_a_maximummer_measures_castling_by_both_men():
    # Long castling is 2 + 3; the rook's moves are at most 3, and short castling 2 + 2.
    game = start(["maximummer"], "Ke1 | Ke8 Ra8 Rh8 a7 h7", "b kq - 0 1")
    assert list(game.moves()) == ["e8c8"]
    assert len(list(game.move("e8c8").moves())) > 1
