import pytest

import heterodox
from tests.support.positions import assert_men, play, reach, refusal, result, setup

GAME = "magnetic"


def test_netos_example():
    game = setup(GAME, "Kd6 Qd4 Rc5 g5 | Kh8 Qa5 Rf5 Bd8 Bd2").move("Qd5")
    assert_men(game, "Kd6 Qd5 Rb5 g5 | Kh8 Qa5 Re5 Bd8 Bd4")


@pytest.mark.parametrize("text", ["a1c1,c8=N", "Rc1&c8=N", "Rc1 c8=N", "Rc1 (c8=N)", "rc1,c8n"])
def test_a_repelled_pawn_promotes(text):
    game = setup(GAME, "Kh1 Ra1 c2 | Kh8").move(text)
    assert_men(game, "Kh1 Rc1 Nc8 | Kh8")
    assert (game.last().move, game.last().san) == ("a1c1,c8=N", "Rc1,c8=N")


def test_the_mover_must_choose():
    game = setup(GAME, "Kh1 Ra1 c2 | Kh8")
    assert "a pawn must promote next" in refusal(game, "Rc1")
    assert len(game.render(0, "a1c1")["areas"][0]["pieces"]) == 4


def test_the_rook_is_the_magnet_in_castling():
    game = setup(GAME, "Ke1 Rh1 Nb1 | Ke8 Rf8", "w K - 0 1").move("O-O")
    assert_men(game, "Kg1 Rf1 Na1 | Ke8 Rf2")


def test_a_displaced_rook_cannot_castle():
    game = setup(GAME, "Ke1 Ng1 | Ke8 Rh8 Ra8", "w kq - 0 1").move("Nh3")
    assert game.position().split()[2] == "q"


def test_a_king_is_no_magnet():
    assert_men(setup(GAME, "Kd1 e4 | Kh8").move("Ke1"), "Ke1 e4 | Kh8")


def test_taking_the_king_ends_the_game_with_no_magnetism():
    game = setup(GAME, "Kh1 Ra1 | Ka8 Nf8").move("Rxa8")
    assert_men(game, "Kh1 Ra8 | Nf8")
    assert result(game) == "1-0"


def test_pawns():
    assert reach(GAME, "a1 |", "a1") == {"a2", "a3"}
    assert "e5d6" not in set(setup(GAME, "Kh1 e5 | Kh8 d5", "w - d6 0 1").moves())


def test_bare_kings_play_on():
    assert result(setup(GAME, "Ka1 | Ka2")) is None


def test_neto_against_chaunier():
    game = play(
        heterodox.start(GAME),
        "d4 Nf6 Bg5 Ne4 g4 Bxg4 Qxg4 f5 Qf3 Nxh1 Qxh1 Nc6 Nf3 Qa5 Nbd2 Nxd4 Rb1 Nxf3 Qh3 Qxa2 "
        "Rc1 Qxb2 cxd8=Q Kxd8 Rd1 Qxe5 Rd3 Rg8,g1=Q Bg6 Rxg6",
    )
    assert_men(game, "Ke1 Qh3 Rd3 Ne4 a3 d7 h6 | Kd8 Qe5 Qg1 Ra8 Rg6 Bf8 Ne3 a7 b7 c8 e8 h4 h7")


def test_aikins_second_game():
    game = play(
        heterodox.start(GAME),
        "Nf3 Nf6 e3 fxe3 dxe3 d5 Nc3 Bxh3 Qe5 Kf7 Bd2 e3 Qxc4 Nc6 Qxe3 Be6 Nd5 Bxd5 Rc1,c8=Q",
    )
    assert game.last().move == "a1c1,c8=Q"
