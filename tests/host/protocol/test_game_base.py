import importlib.util

import pluggy
import pytest

from heterodox import Click, IllegalMove, InvalidOptions, InvalidPosition, InvalidState, Played
from heterodox.conformance import check
from heterodox.protocol.hooks import PROJECT, GameHooks
from heterodox.protocol.playout import perft
from tests.support.outside import ROOT
from tests.support.renders import assert_drawable
from tests.support.toy_games import Race


@pytest.fixture(scope="module")
def example():
    spec = importlib.util.spec_from_file_location("ttt", ROOT / "plugins/example/tic_tac_toe.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.TicTacToe


def test_the_example_conforms(example):
    check(example, every=1, on_render=assert_drawable)


def test_the_example_counts_games_as_tic_tac_toe_does(example):
    # Nobody wins before ply 5, and 1,440 of the 15,120 five-ply games end there.
    assert perft(example.start(), 6) == (9 * 8 * 7 * 6 * 5 - 1440) * 4


@pytest.mark.parametrize("position", ["XX-------", "O--------", "X-", "Y--------"])
def test_the_example_refuses_impossible_positions(example, position):
    with pytest.raises(InvalidPosition):
        example.start(position)


def test_the_class_is_its_own_plugin():
    manager = pluggy.PluginManager(PROJECT)
    manager.add_hookspecs(GameHooks)
    manager.register(Race)
    assert manager.hook.heterodox_game() is Race


def test_a_turn_lasts_until_the_mover_changes_or_the_game_ends():
    assert list(Race.start().moves()) == ["r1,r2", "r1,r3", "r2,r3", "r2,r4"]
    assert list(Race.start("10 0 0").moves()) == ["r11,r12", "r12"]


def test_case_and_spaces_are_forgiven():
    assert Race.start().move(" R1, r3").last() == Played(0, "r1,r3", "r1,r3")


@pytest.mark.parametrize(
    ("text", "seat", "code"),
    [
        ("r1", None, "incomplete_turn"),
        ("r3,r4", None, "illegal_move"),
        ("r1,r2,r1", None, "illegal_move"),
        ("r1,r2", 1, "not_your_turn"),
        ("r1,r2", 2, "no_such_seat"),
    ],
)
def test_refusals(text, seat, code):
    with pytest.raises(IllegalMove) as refused:
        Race.start().move(text, seat)
    assert refused.value.code == code


def test_clicks_select_then_step():
    game = Race.start()
    selected = game.compose(click=Click(0, 0, "A"))
    assert [step.clicks for step in selected.next] == [(Click(0, 1),), (Click(0, 2),)]
    marks = game.render(draft=selected.text)["annotations"]
    assert marks == [{"type": "enter", "targets": [{"row": 0, "col": 0}]}]
    assert game.compose(selected.text, click=Click(1, 5)).text == selected.text
    stepped = game.compose(selected.text, click=Click(0, 2))
    assert (stepped.text, stepped.submittable) == ("r2", False)
    assert game.render(draft="r2")["pieces"].startswith("-,-,A,")
    assert game.compose("r2,r4").submittable


@pytest.mark.parametrize("draft", ["?", "r1?", "r1?2", "r1?x", "r9", "r1,r2,r1?1"])
def test_a_bad_draft_is_an_illegal_move(draft):
    with pytest.raises(IllegalMove):
        Race.start().compose(draft)


def test_a_forfeit_is_stored_and_leaves_the_original_alone():
    game = Race.start()
    outcome = Race.load(game.forfeit(0, "timeout").dump()).status.outcome
    assert (outcome.result, outcome.reason) == ("0-1", "timeout")
    assert game.status.outcome is None


@pytest.mark.parametrize(
    "damage",
    [{"position": 5}, {"position": "x"}, {"last": [7, "r1"]}, {"ended": 1}, {"options": {"a": 1}}],
)
def test_a_damaged_state_is_refused(damage):
    with pytest.raises(InvalidState):
        Race.load(Race.start().dump() | damage)


def test_an_unknown_display_is_refused():
    with pytest.raises(InvalidOptions, match="no display 'latin'"):
        Race.start().render(display="latin")
