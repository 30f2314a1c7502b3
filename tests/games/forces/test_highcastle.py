import pytest

import heterodox
from heterodox import Click
from tests.support.positions import assert_men, fen, play, refusal, setup

GAME = "highcastle"


def test_the_start():
    moves = list(heterodox.start(GAME).moves())
    assert (len(moves), sum("&" in text for text in moves)) == (34, 14)


def test_a_highcastle_is_told_from_a_plain_move():
    game = heterodox.start(GAME)
    assert game.move("e4").last().move == "e2e4"
    assert game.move("e2e4&e7e3").position().split("/")[4:6] == ["4P3", "4p3"]


@pytest.mark.parametrize("text", ["e1g1&h1f1", "h1f1&e1g1", "Rh1-f1&Ke1-g1", "O-O", "e1g1"])
def test_the_king_highcastles_out_of_check_and_across_it(text):
    game = setup(GAME, "Ke1 Rh1 | Ka8 Re8 Rf8")
    assert [each for each in game.moves() if "&h1" in each or "&e1" in each] == ["e1g1&h1f1"]
    assert_men(game.move(text), "Kg1 Rf1 | Ka8 Re8 Rf8")


def test_the_enemy_king_may_be_dragged_into_check():
    game = setup(GAME, "Ka1 Ne2 Ra3 | Ke8").move("e2e4&e8e3")
    assert game.last().san == "Ne2-e4&Ke8-e3+"


def test_the_kings_may_not_touch():
    assert "in check" in refusal(setup(GAME, "Ka1 h2 | Ka8"), "a1a3&a8a2")


def test_a_pawn_regains_its_double_step():
    game = play(setup(GAME, "Ke1 e4 | Kh8", "w - - 7 1"), "e1e3&e4e2")
    assert game.position() == fen(GAME, "Ke3 e2 | Kh8", "b - - 0 1")
    assert "e2e4" in set(play(game, "Kg8 Kd3 Kh8").moves())


def test_no_rights_and_no_en_passant():
    game = heterodox.start(GAME, "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1")
    assert game.position().split()[2:4] == ["-", "-"]


def test_a_second_click_shows_the_highcastles():
    game, pawn = heterodox.start(GAME), Click(6, 4)
    draft = game.compose(game.compose(click=pawn).text, click=pawn)
    assert {step.text for step in draft.next} == {"e2e4&e7e3"}
    assert game.compose(draft.text, click=Click(4, 4)).text == "e2e4&e7e3"


def test_reasons():
    game = heterodox.start(GAME)
    assert refusal(game, "e2e5&e7e4").endswith("the square passed over: e2e4&e7e3")
    assert refusal(game, "O-O").startswith("you cannot castle")
