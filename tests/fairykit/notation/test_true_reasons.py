"""A refusal names what really stands in the way."""

import pytest

import heterodox
from tests.support.definitions import arrange, mistake
from tests.support.positions import refusal

TWO_LIFTED = "4k3/8/8/1p6/8/4N3/1N1r4/4K3 w - - 0 10"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("e3d5&d2b5&b5d2", "the pawn on d2 would give check"),
        ("e3d5&b5h5&d2e5", "that would leave you in check from the rook on e5"),
        ("e3d5&b5h1&d2a5", "a pawn cannot be transported to its last rank"),
        ("e3d5&Qb5h5", "the man to transport is the pawn from b5"),
    ],
)
def test_transportation_blames_the_right_man(move, reason):
    assert refusal(heterodox.start("transportation", TWO_LIFTED), move).startswith(reason)


def test_a_check_that_a_move_brings_about_is_no_pin():
    # On e4 the rook still shields its king from e8, but draws the bishop from h4 to f4.
    game = arrange({"rules": ["magnetic:magnetism"]}, "Ke3 Re5 | Kh8 Re8 Bh4")
    assert refusal(game, "e5e4") == "that would leave you in check from the bishop on f4"


def test_a_goal_that_undoes_another_is_blamed_on_the_rules():
    assert mistake({"rules": ["atomic", "antichess"]}).startswith("rules: explosion cannot be")
