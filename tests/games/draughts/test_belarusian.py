import pytest

import heterodox
from tests.support.positions import assert_men, play, refusal, result, setup

GAME = "belarusian"
CROWNING = "Kh1 Mb6 | Kh8 Nf6 c7"
BLACK = "b - - 0 1"


def test_a_man_crowned_on_the_way_goes_on_as_a_damka():
    assert sorted(setup(GAME, CROWNING).moves()) == ["b6d8g5", "b6d8h4"]


@pytest.mark.parametrize("text", ["b6d8g5", "b6xd8xg5", "b6:d8:g5", "Mb6xd8xg5", "b6d8,d8g5"])
def test_spellings(text):
    game = setup(GAME, CROWNING).move(text)
    assert_men(game, "Kh1 Dg5 | Kh8")
    assert (game.last().move, game.last().san) == ("b6d8g5", "b6xd8xg5")


def test_a_damka_lands_where_it_can_go_on():
    game = setup(GAME, "Kh1 Da1 | Kh7 c3 f4")
    assert sorted(game.moves()) == ["a1e5g3", "a1e5h2"]
    assert refusal(game, "a1xd4") == "the damka must land where it can go on capturing"


def test_a_jump_is_compulsory_and_must_be_finished():
    game = setup(GAME, CROWNING)
    assert refusal(game, "Kg1") == "the draughtsman on b6 must capture"
    assert refusal(game, "b6xd8").endswith("the damka on d8 must go on capturing, to g5 or h4")
    assert dict(game.status.lines) == {"Capture": "White must jump"}


def test_a_chess_capture_is_not():
    assert "h1g1" in set(setup(GAME, "Kh1 Ra1 | Kh8 Ma5").moves())


def test_a_capture_may_end_where_it_began_and_either_way_round_is_a_move():
    game = setup(GAME, "Kh1 Mc1 | Kh8 b2 b4 d4 d2")
    assert sorted(game.moves()) == ["c1a3c5e3c1", "c1e3c5a3c1"]
    assert_men(game.move("c1e3c5a3c1"), "Kh1 Mc1 | Kh8")


def test_a_later_jump_can_be_check():
    game = setup(GAME, "Kh1 Mc3 | Kf6 Nd4 a7", BLACK)
    assert refusal(game, "a6") == (
        "you would still be in check from the draughtsman on c3, which could jump your king"
    )
    assert "Check" in dict(setup(GAME, "Kh1 Mc3 | Kf6 Nd4", BLACK).status.lines)


def test_the_duty_to_jump_comes_before_answering_check():
    outcome = setup(GAME, "Kh1 Mc3 | Kb8 Rh8 Nd4").status.outcome
    assert (outcome.result, outcome.reason) == ("0-1", "checkmate")


def test_a_jump_that_must_expose_the_king_loses():
    outcome = setup(GAME, "Kc1 Mc3 | Kb8 Rc8 Nd4").status.outcome
    assert (outcome.result, outcome.reason) == ("0-1", "compulsory capture into check")


def test_kings_may_touch_while_a_jump_is_owed():
    assert result(setup(GAME, "Ke4 Nb4 | Ke6 Ma5").move("Ke5")) == "1-0"


def test_only_paths_that_end_in_safety_are_offered():
    game = setup(GAME, "Kh1 Mb6 | Kb8 Rh8 Nf6 c7")
    assert [step.text for step in game.compose("b6d8").next] == ["b6d8h4"]
    assert "in check" in refusal(game, "b6xd8xg5")


def test_stalemate_draws():
    assert result(setup(GAME, "Kh1 | Kh8 Qf2")) == "1/2-1/2"


def test_only_pawns_take_en_passant():
    game = setup(GAME, "Kh1 c5 Me5 | Kh8 d7", BLACK).move("d5")
    assert_men(game.move("cxd6"), "Kh1 d6 Me5 | Kh8")
    assert_men(game.move("e5-d6"), "Kh1 c5 Md6 | Kh8 d5")


def test_promotions():
    game = setup(GAME, "Kh1 a7 Mg7 | Kd5")
    assert {text for text in game.moves() if text[:2] == "a7"} == {f"a7a8{to}" for to in "qrbn"}
    assert_men(game.move("g7h8"), "Kh1 a7 Dh8 | Kd5")
    with pytest.raises(heterodox.InvalidPosition, match="on h8 should have become a damka"):
        setup(GAME, "Kh1 Mh8 | Kd5")


@pytest.mark.parametrize(("text", "clock"), [("a3b4", "0"), ("c1d2", "8")])
def test_a_mans_move_resets_the_clock_but_not_a_damkas(text, clock):
    game = play(setup(GAME, "Kh1 Ma3 Dc1 | Kh8", "w - - 7 1"), text)
    assert game.position().split()[4] == clock


def test_there_is_no_castling():
    assert "e1g1" not in set(setup(GAME, "Ke1 Rh1 | Kd8", "w K - 0 1").moves())


def test_jumped_men_stay_crossed_out_until_the_end():
    picture = setup(GAME, CROWNING).render(0, "b6d8")
    jumped = picture["pieces"].split("\n")[1].split(",")[2]
    assert picture["legend"][jumped][-1]["name"] == "cross-diag"
