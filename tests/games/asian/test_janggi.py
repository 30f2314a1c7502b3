import pytest

import heterodox
from heterodox.conformance import check
from tests.support.definitions import moves_from
from tests.support.positions import play, refusal, result, setup
from tests.support.walks import Walk


def test_han_and_then_cho_choose_a_set_up():
    game = heterodox.start("janggi", options={"set_up": True})
    assert game.status.to_move == {1}
    assert sorted(game.moves()) == ["BNBN", "BNNB", "NBBN", "NBNB"]
    assert "set-up" in refusal(game, "a7a6")
    ready = play(game, "BNBN NBNB")
    assert ready.position() == (
        "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR w - - 0 1"
    )
    check("janggi", options={"set_up": True}, seeds=[0], plies=4, every=1, breadth=1)


def test_a_cannon_shuns_cannons():
    game = setup("janggi", "Kd1 Ca5 b5 | Kf10 Ca6 Cd5")
    assert moves_from(game, "a5") == {"c5"}
    assert "neither hop nor capture" in refusal(game, "a5d5")


def test_men_follow_the_palace_lines():
    game = setup("janggi", "Kd1 Rd3 f8 Cd8 | Ke10 Ae9")
    assert moves_from(game, "d1") - {"d1"} == {"d2", "e1", "e2"}
    assert {"e2", "f1"} <= moves_from(game, "d3") and "e4" not in moves_from(game, "d3")
    assert moves_from(game, "f8") == {"e8", "g8", "f9", "e9"}
    assert "f10" in moves_from(game, "d8")


def test_bikjang_is_broken_or_accepted_and_then_points_decide():
    facing = setup("janggi", "Kd1 Ra1 | Ke10 Ni10 Ch8").move("d1e1")
    assert "part them" in refusal(facing, "i10g9")
    assert result(facing.move("e10d10")) is None
    # A chariot's 13 against 5 and 7, and Han's 1.5.
    assert result(facing.move("pass")) == "0-1"


def test_bikjang_may_be_accepted_in_check():
    checked = setup("janggi", "Ke1 Ra10 | Ke10", "b - - 0 1").move("pass")
    assert result(heterodox.start("janggi", checked.position())) == "1-0"


class Fighting(Walk):
    """Random passes would end most games within a few moves."""

    def choose(self, dice, moves, game):
        moving = [move for move in moves if move[: len(move) // 2] * 2 != move]
        return super().choose(dice, moving or moves, game)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_long_fight(seed):
    Fighting("janggi").run(seed, plies=250)
