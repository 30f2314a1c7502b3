import re
import runpy
from pathlib import Path

import pytest
from attrs import evolve

from boardkit.stones import Squares, Stones
from heterodox import Click, GameInfo, IllegalMove, InvalidPosition, Outcome, registry
from heterodox.cli.app import main
from heterodox.conformance import check
from heterodox_games.abstract.amazons import Amazons
from heterodox_games.abstract.chinese_checkers import ChineseCheckers
from heterodox_games.abstract.hex import Hex
from heterodox_games.abstract.lines_of_action import LinesOfAction
from heterodox_games.abstract.oware import Oware
from heterodox_games.chance.backgammon import Backgammon
from tests.support.outside import ROOT
from tests.support.renders import assert_drawable


def played(game, moves):
    for text in moves.split():
        game = type(game).load(game.move(text).dump())
    return game


def test_the_manuals_game_on_a_free_graph():
    names = {}
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/stones.md").read_text(), re.S)[1], names)
    check(names["Morris"], seeds=[0], plies=16, on_render=assert_drawable)
    won = played(names["Morris"].start(), "a1 a2 b1 b2 c3 a3 c3-c2 a3-b3 c2-c1")
    assert won.status.outcome.result == "1-0"


@pytest.mark.parametrize("kind", ["stones", "dice"])
def test_a_new_game_of_each_kind_works(kind, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="0"):
        main(["new", "mine", "--kind", kind])
    game = runpy.run_path("mine/mine.py")["game"]
    monkeypatch.setitem(registry._loaded, "mine", game)
    check(game, seeds=[0], on_render=assert_drawable)
    tests = runpy.run_path(str(Path("mine/tests/test_mine.py")))
    (own,) = (tests[name] for name in tests if name[:5] == "test_" and name != "test_conformance")
    own()


class Scramble(Stones):
    info = GameInfo(id="scramble", name="Scramble", rules="Fill it.", simultaneous=True)
    board = Squares(3, 1)

    def legal(self):
        return [(cell,) for cell in self.empty()]

    def verdict(self):
        return Outcome.draw(self.info, "full") if self.stuck else None


def test_one_line_makes_a_game_simultaneous():
    check(Scramble, seeds=[0, 1])
    assert played(Scramble.start(), "1:c1 a1").position() == "A1B A 3"
    clash = played(Scramble.start(), "1:b1 b1")
    assert clash.position() == "1A1 A 3"
    assert clash.last().announcements[1] == "Black chose b1, which could not be played"


def test_one_line_adds_swap():
    class Pie(Scramble):
        info = evolve(Scramble.info, simultaneous=False, hidden=False, swap=True)

    check(Pie, seeds=range(6), on_render=assert_drawable)
    assert played(Pie.start(), "b1 swap a1").position() == "BA1 A 3 swapped"


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ("3", "its rows, the letter"),
        ("3/3 A 1", "has 1 rows, not 2"),
        ("A3 A 1", "row 1 from the top must have 3"),
        ("A.1 A 1", "'.' in 'A.1' is not a stone"),
        ("C2 A 1", "no stone C"),
        ("3 C 1", "one of A, B"),
        ("(AB)2 A 1", "no more than 1"),
        ("3 A 1 [6]", "no dice"),
    ],
)
def test_a_bad_position_is_told_why(position, complaint):
    with pytest.raises(InvalidPosition, match=complaint):
        Scramble.start(position)


def test_turns_as_people_type_them():
    assert Amazons.start().move("D1D7 g7").last().move == "d1-d7,g7"
    opening = Backgammon.start(seed=0).position().replace("[54]", "[31]")
    assert Backgammon.start(opening).move("8/5* 6/5").last().move == "8/5,6/5"
    with pytest.raises(IllegalMove, match="needs another step"):
        Amazons.start().move("d1-d7")


def test_any_square_of_a_column_takes_its_click():
    game = Backgammon.start(seed=0)
    assert {game.compose(click=Click(row, 12)).text for row in range(7, 13)} == {"24/20?1"}


def test_swap_reflects_the_stone_in_hex():
    game = played(Hex.start(options={"size": 3}), "c2 swap")
    assert (game.position(), game.status.to_move) == ("3/3/1B1 A 3", {0})


def test_a_repetition_is_remembered_in_the_state_unless_draws_are_off():
    moves = "b1-b3 h2-f2 b3-b1 f2-h2"
    assert played(LinesOfAction.start(), moves).status.outcome.reason == "repetition"
    assert not played(LinesOfAction.start(options={"auto_draw": False}), moves).status.outcome


def test_a_grand_slam_captures_nothing():
    game = Oware.start("5s/s4s/(23s)(22s) A 1").move("f1")
    assert game.position() == "5(2s)/s5/(23s)(22s) B 2"


def test_of_two_dice_that_exclude_each_other_the_higher_is_played():
    # After either die, the six and five from point 13 both end on Black's point.
    game = Backgammon.start("A12(13B)/11(2B)1(14A) A 1 [65]")
    assert list(game.moves()) == ["13/7"]


def test_even_the_last_checker_plays_both_dice():
    game = Backgammon.start("AA9BA(14B)/A3A5A(3A)(6A)1 B 74 [61]")
    assert list(game.moves()) == ["2/1,1/off"]


def test_the_pegs_of_a_seat_that_leaves_go_too():
    game = ChineseCheckers.start(options={"players": 3}).forfeit(1, "resignation").move("c5-e5")
    assert (game.held_by(1), game.status.to_move) == ([], {2})
