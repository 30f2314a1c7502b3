"""Who is exposed to en passant, and where."""

from itertools import permutations

import pytest

from tests.support.definitions import arrange


def can_take_after_double_step(terms):
    game = arrange({"pieces": {"P": "".join(terms)}}, "Ke1 a2 | Ke8 b4").move("a2a4")
    return "b4a3" in game.moves()


@pytest.mark.parametrize(
    ("terms", "exposed"),
    [
        (("fmW", "fceF", "ifmnD"), True),
        (("fceF", "ifmnD", "fmnD"), False),
        (("fceF", "ifmnD", "ifmD"), False),
        (("fceF", "ifmnD", "fcD"), True),
        (("fceF", "ifmnD", "ifmW2"), True),
    ],
)
def test_only_a_pawn_with_no_other_way_there_is_exposed_in_any_order_of_terms(terms, exposed):
    assert {can_take_after_double_step(order) for order in permutations(terms)} == {exposed}


def test_a_plain_move_to_the_crossed_cell_is_listed_once_and_takes_nothing():
    game = arrange({"pieces": {"P": "fmWfmceFifmnD"}}, "Ke1 a2 | Ke8 b4").move("a2a4")
    assert list(game.moves()).count("b4a3") == 1
    assert game.move("b4a3").position().startswith("4k3/8/8/8/P7/p7/")
