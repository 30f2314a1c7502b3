import pytest

import heterodox
from heterodox import Click
from tests.support.positions import assert_men, moves_of, play, refusal, result, setup

GAME = "dynamo"
BLACK = "b - - 0 1"


def test_the_start():
    game = heterodox.start(GAME)
    moves = list(game.moves())
    assert len(moves) == len(set(moves)) == 182
    assert len({game.move(text).position().split()[0] for text in moves}) == 168
    counts = [len(moves_of(game, cell)) for cell in ("a2", "a1", "b1", "c1", "d1", "e1")]
    assert counts == [2, 19, 6, 32, 46, 6]


def test_a_rooks_actions_on_a_knight():
    actions = {text for text in setup(GAME, "Kh1 Ra1 | Kg8 Na4 a7").moves() if "&a4" in text}
    assert actions == {
        *(f"a1a{stop}&a4a5" for stop in range(1, 5)),
        *(f"a1a{stop}&a4a6" for stop in range(1, 6)),
        *(f"a1off&a4{landing}" for landing in ("a3", "a2", "a1", "off")),
    }


def test_a_block_behind_the_king_stops_a_push_but_not_a_pull():
    assert "a7e7" in moves_of(setup(GAME, "Kh1 Re2 Ne1 | Ke5 Ra7", BLACK), "a7")
    assert refusal(setup(GAME, "Kh1 Re1 | Ke5 Ra7", BLACK), "Re7") == (
        "you would still be in check from the rook on e1, which could force your king off the board"
    )


def test_mates():
    assert result(setup(GAME, "Kc6 | Ka8").move("Kb7")) == "1-0"
    assert result(setup(GAME, "Ka1 Qg4 Be7 Ne2 | Kh4", BLACK)) == "1-0"


def test_check_cannot_be_answered_by_force():
    game = setup(GAME, "Ka4 Nc3 | Kh8 Re4")
    assert "cannot be answered by a push or a pull" in refusal(game, "c3c3&e4g5")


def test_a_king_cannot_be_forced_into_or_through_check():
    assert "into check, as it would be on e7" in refusal(
        setup(GAME, "Kh1 Nc3 Ra7 | Kd5"), "c3c3&d5e7"
    )
    assert_men(setup(GAME, "Kh1 Nc3 | Kd5").move("c3&d5e7"), "Kh1 Nc3 | Ke7")
    game = setup(GAME, "Kd2 Rd1 | Kh8 Ra4")
    assert "through check, as it would be on d4" in refusal(game, "d1d1&d2d5")
    assert refusal(setup(GAME, "Kd2 Rd1 | Kh8"), "d1d1&d2off") == "a king cannot leave the board"


def test_the_ban_on_undoing():
    game = play(setup(GAME, "Kh1 Nc3 | Kg8 Nd5"), "c3d5&d5e7")
    for each in (game, heterodox.start(GAME, game.position())):
        assert "e7e7&d5c3" in moves_of(each, "e7")
        assert "may not undo your opponent's last move" in refusal(each, "e7d5&d5c3")


def test_a_plain_move_may_undo_and_the_ban_is_not_in_the_key():
    game = play(setup(GAME, "Kh1 Nc3 | Kg8 Nd5"), "c3c3&d5e7 e7d5")
    assert "may not undo" in refusal(game, "c3c3&d5e7")
    assert play(game, "Kh2 Kg7 Kh1 Kg8").status.outcome.reason == "repetition"


def test_pawns_push_friends_ahead_and_enemies_aslant():
    assert moves_of(setup(GAME, "Kh1 d4 Nd5 Ne5 | Kh8 Nc5"), "d4") == {
        *("d4d4&d5d6", "d4d5&d5d6", "d4d4&c5b6", "d4c5&c5b6")
    }
    assert moves_of(setup(GAME, "Kh1 d2 Nd4 | Kh8"), "d2") == {
        *("d2d3", "d2d2&d4d5", "d2d3&d4d5", "d2d4&d4d5")
    }


def test_the_mover_picks_every_promotion():
    game = setup(GAME, "Kh4 Ra5 | Kh8 a3")
    assert_men(game.move("a5a5&a3a1n"), "Kh4 Ra5 | Kh8 Na1")
    assert "needs a promotion: a5a5&a3a1q" in refusal(game, "a5a5&a3a1")
    assert_men(setup(GAME, "Kh4 a7 | Kh7 Rb8").move("a7b8r&b8off"), "Kh4 Rb8 | Kh7")


@pytest.mark.parametrize(
    ("text", "clock"),
    [("d4d4&d5d6", "8"), ("d4d5&d5d6", "0"), ("a4a4&d4e4", "0"), ("a4off", "0"), ("a4a5", "8")],
)
def test_the_clock(text, clock):
    game = setup(GAME, "Kh1 d4 Nd5 Ra4 | Kh8", "w - - 7 1")
    assert game.move(text).position().split()[4] == clock


def test_a_displaced_rook_castles_once_it_is_back_on_its_own_corner():
    game = play(setup(GAME, "Ke1 Rh1 Rh4 | Ka8", "w K - 0 1"), "h4h5&h1h2 Kb8")
    assert game.position().endswith(" w - - 2 2 unmoved:h2h1,e1")
    assert "e1g1" in moves_of(play(game, "h5h5&h2h1 Ka8"), "e1")
    stranger = setup(GAME, "Ke1 Rh2 Rh5 | Kb8", "w - - 0 1 unmoved:h2a1,e1")
    assert "e1g1" not in moves_of(play(stranger, "h5h5&h2h1 Ka8"), "e1")


@pytest.mark.parametrize(("text", "rights"), [("h1h1&h2h3", "KQkq"), ("h1h2&h2h3", "Qkq")])
def test_following_a_push_is_moving(text, rights):
    assert heterodox.start(GAME).move(text).position().split()[2] == rights


@pytest.mark.parametrize("off", ["_buffer_N", "_buffer_W", "_btn_off"])
def test_leaving_the_board_is_a_click_on_its_border(off):
    game, draft = setup(GAME, "Kh1 Ra1 | Kg8 Na4 a7"), ""
    assert game.render()["board"]["buffer"]["width"] > 0
    for click in (Click(7, 0), Click(4, 0), Click(6, 0), Click(-1, -1, off)):
        draft = game.compose(draft, click=click).text
    assert draft == "a1off&a4a2"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("e1off", "a king cannot leave the board by itself"),
        ("a2off", "a pawn cannot leave the board by itself"),
        ("a1a1&b2b3", "the rook on a1 can neither push nor pull the pawn on b2"),
        ("a1a5&a2a4", "the rook on a1 cannot move the pawn on a2 like that; one way is a1a1&a2a3"),
    ],
)
def test_reasons(text, reason):
    assert refusal(heterodox.start(GAME), text) == reason


@pytest.mark.parametrize("field", ["undo:z9", "undo:a1NN", "undo:a1X", "unmoved:a1d4", "unmoved:,"])
def test_bad_fields(field):
    with pytest.raises(heterodox.InvalidPosition):
        setup(GAME, "Ke1 Ra1 | Ke8", f"w - - 0 1 {field}")
