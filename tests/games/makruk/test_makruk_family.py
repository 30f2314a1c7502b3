import pyffish
import pytest

import heterodox
from tests.support.positions import fen, play, refusal, result, setup
from tests.support.walks import Walk

ENDINGS = [
    ("makruk", "Ke1 Ra1 Rh2 | Ke8 a5", "a1a5"),
    ("makruk", "Ke1 Sc1 Nb1 d5 | Ke8 Mh8", "d5d6m"),
    ("makruk", "Ke1 Ra1 e5 | Ke6", "a1a2 e6e5"),
    ("cambodian", "Ke1 Ra1 Sc1 b3 | Ke8 Ma5 Nh8", "a1a5"),
    ("cambodian", "Ke1 Ra1 Rh2 | Ke8 Ma5", "h2h3 e8e7 a1a5"),
    ("asean", "Ke1 Ra1 | Ke8 a5", "a1a5"),
]


@pytest.mark.parametrize(("game_id", "men", "opening"), ENDINGS)
def test_a_count_runs_and_is_written_as_the_oracles(game_id, men, opening):
    walk = Walk(game_id, position=fen(game_id, men))
    game = walk.run(seed=1, plies=14, opening=opening.split())
    assert game.position() == walk.ask(pyffish.get_fen)


def test_a_count_that_has_run_out_draws_but_a_mate_stands():
    game = setup("makruk", "Kb6 Rh1 | Kb8", "w - 32 32 60")
    assert game.status.lines == (("Count", "16 of 16"),)
    assert game.move("h1h2").status.outcome.reason == "counting"
    assert result(game.move("h1h8")) == "1-0"
    uncounted = setup("makruk", "Kb6 Rh1 | Kb8", "w - 32 32 60", auto_draw=False)
    assert result(uncounted.move("h1h2")) is None


def test_the_fifty_moves_run_on_beside_a_longer_count():
    state = setup("asean", "Ka1 Nb1 Qc1 | Kh8", "w - 128 98 70").dump()
    state["past"]["counting"] = 98
    assert play(heterodox.load(state), "a1a2 h8h7").status.outcome.reason == "fifty-move rule"


def test_a_makpong_king_cannot_run():
    assert "only to capture" in refusal(setup("makpong", "Ka1 Rg2 | Kh8 Ra8"), "a1b1")
    assert "a1a2" in setup("makpong", "Ka1 Rh3 | Kg8 Ra2").moves()


def test_a_rook_in_line_ends_the_kings_leap_for_good():
    game = setup("cambodian", "Kd1 Me1 d3 | Ke8 Ra8 h6", "b DE - 0 1")
    assert {"d1b2", "d1f2", "e1e3"} <= set(game.move("h6h5").moves())
    assert {"d1b2", "e1e3"} & set(play(game, "a8d8 d3d4 d8a8").moves()) == {"e1e3"}


def test_a_sittuyin_promotion_may_not_attack():
    game = setup("sittuyin", "Ka1 d5 h2 | Kh8 Nf7", hand="")
    promotions = {move for move in game.moves() if move.endswith("f")}
    assert promotions == {"d5d5f", "d5c6f", "d5c4f", "d5e4f"}


def test_nobody_is_made_to_promote_in_sittuyin():
    game = setup("sittuyin", "Ka1 h8 | Kc2 Rb7 Sb3", hand="")
    assert game.status.outcome.reason == "stalemate"
