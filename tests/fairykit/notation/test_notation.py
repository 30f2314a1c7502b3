import pytest

import heterodox
from tests.support.positions import play, refusal, setup

START = heterodox.start("chess")
PROMOTING = setup("chess", "Ke1 b7 | Kh7 Ra8")
CASTLING = setup("chess", "Ke1 Ra1 Rh1 | Ke8", "w KQ - 0 1")
PASSING = play(START, "e4 a6 e5 d5")


@pytest.mark.parametrize(
    ("game", "canonical", "spellings"),
    [
        (
            START,
            "g1f3",
            ["Nf3", "Ng1-f3", "Ng1f3", "nf3", "NF3", "G1F3", "♘f3", " Nf3!? ", "g1 f3"],
        ),
        (START, "e2e4", ["e4", "E2E4", "e2-e4", "Pe4", "e4!", "♙e4"]),
        (START, "b2b4", ["b4", "B4", "B2B4", "B2-B4"]),
        (START, "b1c3", ["B1C3", "Nc3"]),
        (PROMOTING, "b7b8q", ["b8=Q", "b8Q", "b8q", "b8(Q)", "b7-b8=Q+", "b7b8Q", "B7B8Q"]),
        (PROMOTING, "b7a8n", ["bxa8=N", "ba8N", "b7xa8=n"]),
        (CASTLING, "e1g1", ["O-O", "0-0", "o-o", "OO", "O-O+", "e1h1", "Ke1g1", "0–0"]),
        (CASTLING, "e1c1", ["O-O-O", "0-0-0", "e1a1"]),
        (PASSING, "e5d6", ["exd6", "exd6 e.p.", "exd6ep", "e5:d6", "exd6 e.p.+"]),
    ],
)
def test_forgives_what_people_type(game, canonical, spellings):
    assert [game.move(text).last().move for text in spellings] == [canonical] * len(spellings)


def test_case_tells_a_bishop_from_the_b_pawn():
    game = setup("chess", "Ke1 Bd2 b2 | Ke8 Nc3")
    assert game.move("bxc3").last().move == "b2c3"
    assert game.move("Bxc3").last().move == "d2c3"
    assert "no bishop" in refusal(setup("chess", "Ke1 b2 | Ke8 Nc3"), "Bxc3")


def test_a_pinned_rival_needs_no_disambiguation():
    game = setup("chess", "Ke1 Nc3 Ng1 | Ke8 Bb4")
    assert game.move("Ne2").last().move == "g1e2"
    assert game.move("g1e2").last().san == "Ne2"


@pytest.mark.parametrize(
    ("men", "move", "san"),
    [
        ("Ke2 Ra1 Rh1 | Ke8", "a1d1", "Rad1"),
        ("Ke2 Ra1 Ra5 | Ke8", "a1a3", "R1a3"),
        ("Ke2 Qa1 Qa3 Qc1 | Kh7", "a1c3", "Qa1c3"),
        ("Ke2 Ra1 | Kh8 g7 h7", "a1a8", "Ra8#"),
        ("Ke2 b7 | Kh8 Na8", "b7a8q", "bxa8=Q+"),
    ],
)
def test_writes_san(men, move, san):
    assert setup("chess", men).move(move).last().san == san


@pytest.mark.parametrize(
    ("game", "text", "reason"),
    [
        (setup("chess", "Ke1 Nc3 | Ke8 Bb4"), "Nd5", "the knight on c3 is pinned"),
        (setup("chess", "Ke1 Nc3 | Ke8 Bb4"), "c3d5", "the knight on c3 is pinned"),
        (PROMOTING, "b7b8", "b8 needs a promotion"),
        (PROMOTING, "b8", "b8 needs a promotion"),
        (PROMOTING, "b8=K", "b8 needs a promotion that is allowed"),
        (START, "e2e4q", "e2e4 is not a promotion"),
        (play(START, "e4 e5"), "B1C4", "the knight on b1 cannot move to c4"),
        (START, "e3e4", "there is no man on e3"),
        (START, "e7e5", "the pawn on e7 is not yours"),
        (START, "e2e5", "the pawn on e2 cannot move to e5"),
        (START, "e2d3", "the pawn on e2 has nothing to take on d3"),
        (START, "f1c4", "the bishop on f1 is blocked by the pawn on e2"),
        (START, "Nd2", "the knight on b1 cannot capture your own pawn on d2"),
        (START, "Ne5", "you have no knight that can move to e5"),
        (START, "Be2e4", "the pawn on e2 is not a bishop"),
        (START, "O-O", "you cannot castle: a man is in the way"),
        (START, "e2e4,e7e5", "the turn is over before 'e7e5'"),
        (START, "hello", "cannot read 'hello'"),
        (START, "", "a move is missing"),
        (START, "e4" * 5000, "up to 4096 characters"),
        (play(START, "e4 e5"), "e4e5", "the pawn on e4 cannot capture on e5"),
        (
            setup("chess", "Ke1 a2 | Ke8 Rd8"),
            "Kd1",
            "on d1 your king would be in check from the rook",
        ),
        (
            setup("chess", "Ke1 a2 | Kh8 Re8"),
            "a3",
            "you would still be in check from the rook on e8",
        ),
        (setup("chess", "Ke1 Rh1 | Ke8 Rf8", "w K -"), "e1g1", "would pass through check on f1"),
        (
            setup("chess", "Ke1 Rh1 | Kh8 Re8 h7", "w K -"),
            "O-O",
            "you cannot castle: you are in check",
        ),
        (setup("chess", "Ke1 Rh1 | Ke8"), "e1g1", "the king or that rook has moved"),
        (setup("chess", "Ke2 Ra1 Rh1 | Ke8"), "Rd1", "could be a1d1 or h1d1"),
    ],
)
def test_explains_a_refusal(game, text, reason):
    assert reason in refusal(game, text)


def test_refusals_have_stable_codes():
    mated = play(START, "f3 e5 g4 Qh4")
    cases = [
        (START, "e5", None, "illegal_move"),
        (START, "?!", None, "unreadable_move"),
        (START, "e5", 1, "not_your_turn"),
        (START, "e4", 2, "no_such_seat"),
        (mated, "a3", None, "game_over"),
        (heterodox.start("duck"), "e4", None, "incomplete_turn"),
    ]
    for game, text, seat, code in cases:
        with pytest.raises(heterodox.IllegalMove) as refused:
            game.move(text, seat)
        assert refused.value.code == code
