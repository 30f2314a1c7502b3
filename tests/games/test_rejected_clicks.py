"""Every game gives a code for a click that it rejects, and none for one that it takes."""

import pytest

import heterodox
from heterodox import Click, registry
from tests.support.toy_games import Race


def check(game):
    seat = min(game.status.to_move)
    view = game.view(seat)
    blank = view.compose("", seat)
    assert blank.code is None
    assert view.compose("", seat, blank.next[0].clicks[0]).code is None
    assert view.compose("", seat, Click(-1, -1, "no such button")).code == "illegal_click"


@pytest.mark.parametrize("game_id", registry.ids())
def test_a_click_on_nothing_has_a_code(game_id):
    check(heterodox.start(game_id, seed=1))


def test_so_it_has_in_a_game_that_is_not_chess():
    check(Race.start())


def test_the_code_says_why():
    game, e7 = heterodox.start("chess"), Click(1, 4)
    assert game.compose("", 0, e7).code == "illegal_click"
    assert game.compose("e2e4", 0, e7).code == "turn_complete"
    assert game.compose("", 1, e7).code == "not_your_turn"
    assert game.agree().compose("", 0, e7).code == "game_over"
