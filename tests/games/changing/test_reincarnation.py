import pytest

import heterodox
from tests.support.positions import assert_men, fen, play, reach, refusal, result, setup

GAME = "reincarnation"


def test_the_victim_rises_as_a_zombie_when_its_capturer_leaves():
    game = play(setup(GAME, "Ke1 Ra1 | Kh8 Na5"), "Rxa5 Kh7")
    assert game.position().endswith(" graves:a5N")
    assert game.move("Rb5").position() == fen(GAME, "Ke1 Rb5 Na5% | Kh7", "b - - 2 2")


def test_a_risen_man_blocks_at_once():
    men = "Ke1 Be2 | Kh8 Re8"
    assert_men(setup(GAME, men, "w - - 0 1 graves:e2P").move("Bb5"), "Ke1 Bb5 e2% | Kh8 Re8")
    assert "pinned" in refusal(setup(GAME, men), "Bb5")


def test_zombies_give_no_check_and_kings_cannot_take_them():
    assert "e8e7" in set(setup(GAME, "Ke1 Re4% | Ke8", "b - - 0 1").moves())
    game = setup(GAME, "Ke1 Re7% | Ke8", "b - - 0 1")
    assert refusal(game, "Kxe7") == "the king on e8 cannot capture a zombie"


def test_a_zombie_slides_through_zombies_and_its_victim_lives_again():
    game = play(setup(GAME, "Ke1 Ra1% Na3% | Kh8 Ba6%"), "Rxa6 Kh7 Rb6")
    assert_men(game, "Ke1 Rb6% Na3% Ba6 | Kh7")


def test_ordinary_men_stop_zombies():
    assert reach(GAME, "Ra1% Nb1 | Na3% Na5", "a1") == {"a2", "a3", "a4"}
    assert reach(GAME, "a2% | Na3%", "a2") == {"a4"}
    assert reach(GAME, "a2 | Na3%", "a2") == set()
    game = setup(GAME, "Ke1 Ra1% | Kh8 Na5")
    assert refusal(game, "Rxa5") == "the rook on a1 is a zombie, and can capture only zombies"


def test_only_the_last_victim_rises():
    game = play(setup(GAME, "Ke1 Ra1 | Kh8 Na5 Bd8"), "Rxa5 Bxa5 Kf1 Bb6")
    assert_men(game, "Kf1 | Kh8 Bb6 Ra5%")


def test_a_zombie_pawn_promotes_to_a_zombie():
    assert_men(setup(GAME, "Ke1 a7% | Kh8").move("a8=Q"), "Ke1 Qa8% | Kh8")


@pytest.mark.parametrize(("man", "rights"), [("Rh1%", "K"), ("Nh1%", "K"), ("Rh1", "E")])
def test_only_a_living_rook_reborn_on_its_corner_castles(man, rights):
    game = setup(GAME, f"Ke1 {man} | Kb8", "w E - 0 1 graves:h1R")
    game = play(game, "Ng3 Ka8" if man[0] == "N" else "Rh3 Ka8")
    assert game.position().split()[2] == rights
    assert ("e1g1" in set(game.moves())) == (rights == "K")


def test_bare_kings_draw_only_with_nobody_waiting():
    assert result(setup(GAME, "Ke1 | Ke8")) == "1/2-1/2"
    assert result(setup(GAME, "Ke1 | Ke8 Ne2").move("Kxe2")) is None


def test_a_zombies_move_prevents_stalemate():
    assert result(setup(GAME, "Kh1 Na1% | Kh8 Qf2")) is None


@pytest.mark.parametrize(
    ("men", "rest", "reason"),
    [
        ("Ke1% | Ke8", "", "a king cannot be a zombie"),
        ("Ke1 | Ke8", "graves:a5N", "no capturer stands on a5"),
        ("Ke1 | Ke8", "graves:e1K", "no king can have been captured on e1"),
        ("Ke1 | Ke8", "graves:e1P", "no pawn can have been captured on e1"),
        ("Ke1 | Ke8", "graves:e1N,e1B", "not a new cell"),
        ("Ke1 | Ke8", "graves:N", "not a new cell"),
    ],
)
def test_impossible_positions(men, rest, reason):
    with pytest.raises(heterodox.InvalidPosition, match=reason):
        setup(GAME, men, f"w - - 0 1 {rest}")


def test_the_waiting_man_is_drawn():
    picture = setup(GAME, "Ke1 Ra1 | Kh8 Na8").move("Rxa8").render()
    names = [layer["name"] for layer in picture["legend"][picture["pieces"].split(",")[0]]]
    assert names[0] == "chess-rook-outline-traditional"
    assert names[-2:] == ["piece-borderless", "chess-knight-outline-traditional"]
