import pytest

import heterodox
from tests.support.positions import assert_men, play, reach, refusal, result, setup

GAME = "overloader-restorer"


def test_a_king_can_be_overloaded():
    game = setup(GAME, "Kh1 Ra2 Re3 | Ke8 e7").move("Ra8")
    assert_men(game, "Kh1 Ra8 Re3 | Ke8! e7")
    assert (game.last().san, result(game)) == ("Ra8+", None)


def test_a_king_mates_an_overloaded_king():
    assert result(setup(GAME, "Kc6 | Ka8!").move("Kb7")) == "1-0"


def test_a_restored_pawn_promotes():
    game = setup(GAME, "Kh1 Ra8 Rb2 e8! | Kh6")
    assert {text for text in game.moves() if text.startswith("b2e2")} == {
        f"b2e2,e8={letter}" for letter in "QRBN"
    }
    assert "a pawn must promote next: add one of e8=Q" in refusal(game, "Re2")
    assert_men(game.move("Re2,e8=N"), "Kh1 Ra8 Re2 Ne8 | Kh6")


def test_each_restored_pawn_has_its_own_choice():
    game = setup(GAME, "Kh1 Rd7 Rb2 Rf3 b8! f8! | Kh6")
    assert len([text for text in game.moves() if text.startswith("d7d8")]) == 16
    assert game.move("Rd8,f8=N,b8=R").last().move == "d7d8,b8=R,f8=N"


def test_an_overloaded_pawn_waits_on_the_last_rank():
    assert_men(setup(GAME, "Kh1 e7! | Kh6").move("e8"), "Kh1 e8! | Kh6")
    with pytest.raises(heterodox.InvalidPosition, match="pawn on e8 should have promoted"):
        setup(GAME, "Kh1 e8 | Kh6")


def test_an_overloaded_man_neither_captures_nor_pairs():
    assert reach(GAME, "Ra1! | Na3 Nc1", "a1") == {"a2", "b1"}
    for rooks in ("Ra1! Rc2", "Ra1 Rc2!"):
        assert "n!" not in setup(GAME, f"Kh1 {rooks} | Kh8 Na3").move("Rc3").position()


@pytest.mark.parametrize(
    ("men", "rest", "text", "reason"),
    [
        ("Nc3! | d5", "- -", "Nxd5", "the knight on c3 is overloaded and cannot capture"),
        ("e5! | d5", "- d6", "exd6", "the pawn on e5 is overloaded and cannot capture"),
        ("e2! | d5", "- -", "e4", "the pawn on e2 is overloaded and cannot make a double step"),
        ("a7! | d5", "- -", "a8=Q", "the pawn on a7 is overloaded and cannot promote"),
        ("Rh1! | d5", "K -", "O-O", "you cannot castle: the rook is overloaded"),
    ],
)
def test_reasons(men, rest, text, reason):
    assert refusal(setup(GAME, f"Ke1 {men} Kg7", f"w {rest} 0 1"), text) == reason


def test_restoring_gives_back_castling():
    game = play(setup(GAME, "Ke1 Rh1! Nb1 Ng3 | Ke8", "w K - 0 1"), "Nh5 Kd8")
    assert "e1g1" in set(game.moves())


def test_fahys_against_castelli():
    game = play(
        heterodox.start(GAME),
        "e4 e5 Nf3 Nc6 Bb5 Bc5 O-O d6 d4 Bxd4 Bxc6+ bxc6 Nxd4 exd4 Qxd4 Qf6 Qc4 Ne7 Nc3 Qh4",
    )
    assert game.position().split("/")[4] == "2Q1P!2q"
    game = game.move("Kh1")
    assert game.position().split("/")[4] == "2Q1P!2q!"
    assert play(game, "Rb8 Bg5 Qg4 Bxe7").last().move == "g5e7"


def test_an_overloaded_man_stands_on_a_disc():
    picture = setup(GAME, "Kc6 | Ka8!").render()
    disc, king = picture["legend"][picture["pieces"].split(",")[0]]
    assert (disc["name"], king["name"]) == ("piece-borderless", "chess-king-solid-traditional")
