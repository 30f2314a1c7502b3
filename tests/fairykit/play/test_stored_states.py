"""Whatever `move` returns, `load` takes. Only a position that is typed must be plausible."""

import pytest

import heterodox
from fairykit.files import build
from heterodox import InvalidPosition, Sampler, registry
from heterodox.protocol.playout import random_play

KINGS = "4k3/8/8/8/8/8/8/R3K3"


def test_a_pawn_that_is_pulled_to_its_first_rank_is_stored():
    rules = build({"base": "chess", "rules": ["magnetic:magnetism"]}, "mix")
    after = rules.start("4k3/8/8/8/8/8/P7/1R2K3 w - - 0 1").move("Ra1")
    assert rules.load(after.dump()).move("Kd7").last().move == "e8d7"


@pytest.mark.parametrize("number", [999_999, 999_999_999])
def test_the_move_number_may_pass_any_limit(number):
    after = heterodox.start("chess", f"{KINGS} b - - 0 {number}").move("Kd7")
    assert heterodox.load(after.dump()).position().endswith(f" 1 {number + 1}")


def test_no_count_grows_too_long_to_read():
    state = heterodox.start("chess").dump() | {"position": f"{KINGS} b - - 0 {'9' * 5000}"}
    assert heterodox.load(heterodox.load(state).move("Kd7").dump()).status.to_move == {0}
    with pytest.raises(InvalidPosition, match="move number"):
        heterodox.start("chess", state["position"])


def test_the_series_after_the_longest_that_can_be_typed_is_stored():
    game = heterodox.start("progressive", f"{KINGS} b - - 0 400", {"auto_draw": False})
    after = game.move(",".join(["e8d8,d8e8"] * 200))
    assert heterodox.load(after.dump()).position().endswith(" 401")


@pytest.mark.parametrize("game_id", ["chess", "five-boards", "bughouse"])
def test_a_position_is_judged_when_typed_but_not_when_stored(game_id):
    text = "4k3/8/8/8/8/8/8/P3K2R w - - 0 1"
    with pytest.raises(InvalidPosition, match="pawn on a1"):
        heterodox.start(game_id, text)
    loaded = heterodox.load(heterodox.start(game_id).dump() | {"position": text})
    assert loaded.position().startswith("4k3/8/8/8/8/8/8/P3K2R")


@pytest.mark.parametrize("plies", [12, pytest.param(200, marks=pytest.mark.slow)])
def test_every_position_of_our_own_games_can_also_be_typed(plies):
    for info in registry.games():
        start = heterodox.start(info.id, seed=3)
        for _, _, game in () if info.hidden else random_play(start, Sampler(3), plies):
            assert heterodox.start(info.id, game.position()).position() == game.position()
