import pytest

import heterodox
from tests.support.positions import assert_men, play, refusal, result, setup

GAME = "conversion"


def in_check(game):
    return "Check" in dict(game.status.lines)


def test_a_threat_to_convert_the_king_is_check():
    game = setup(GAME, "Kh1 Ra2 Re3 | Ke8 e7", "b - - 0 1")
    assert in_check(game)
    assert set(game.moves()) == {"e8d8", "e8f8", "e8d7", "e8f7"}
    assert refusal(game, "e6") == (
        "you would still be in check from the threat to convert your king with a2a8"
    )


def test_a_pinned_man_threatens_too():
    assert in_check(setup(GAME, "Kh1 Rb7 Re3 | Ke8 e7 Ba8", "b - - 0 1"))


def test_castling_is_a_threat_while_the_right_remains():
    men = "Ke1 Rh1 Qa6 | Kg6 e6"
    assert in_check(setup(GAME, men, "b K - 0 1"))
    assert not in_check(setup(GAME, men, "b - - 0 1"))


def test_the_king_may_step_into_an_attack_that_it_converts():
    assert_men(setup(GAME, "Ke1 Qa4 | Kh7 Rd4").move("Kd1"), "Kd1 Qa4 Rd4 | Kh7")


def test_conversions_cause_no_more():
    game = setup(GAME, "Kh1 Nb1 Ng3 | Kh8 Rb5 f2").move("Nf5")
    assert_men(game, "Kh1 Nb1 Nf5 Rb5 | Kh8 f2")


def test_a_promotion_makes_no_co_squares():
    game = setup(GAME, "Kh1 Nb1 e7 | Kh6 Rb8").move("e8=N")
    assert_men(game, "Kh1 Nb1 Ne8 | Kh6 Rb8")


def test_a_converted_pawn_turns_round():
    game = play(setup(GAME, "Kh1 Nb2 Ng3 | Kh8 f2"), "Nf5 Kg8")
    assert {text for text in game.moves() if text.startswith("f2")} == {"f2f3", "f2f4"}


def test_a_converted_rook_cannot_castle():
    game = setup(GAME, "Kc1 Nh4 Nc6 | Ke8 Rh8", "w k - 0 1").move("Nb8")
    assert game.position().split()[:3] == ["1N2k2R/8/8/8/7N/8/8/2K5", "b", "-"]


def test_castelli_against_de_giglio():
    game = play(heterodox.start(GAME), "e4 d6 d4 c6 Bg5 Qa5+ Ba6")
    assert game.position().split("/")[3] == "Q5B1"
    assert in_check(game)
    assert len(list(game.moves())) == 1
    assert result(game) is None


def test_the_waiting_side_cannot_be_under_threat():
    with pytest.raises(heterodox.InvalidPosition, match="Black is in check but is not to move"):
        setup(GAME, "Kh1 Ra2 Re3 | Ke8 e7")
