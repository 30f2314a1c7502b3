"""Results that are easy to get wrong: flags, chases, lions and handicaps."""

import json
import random

import chess
import chess.variant
import pytest

import heterodox
from heterodox import records
from heterodox_site.records.formats import FORMATS
from tests.support.outside import shared
from tests.support.positions import play, result, setup

DRAW = "1/2-1/2"


def rows(name):
    return [json.loads(line) for line in shared(f"games/{name}.jsonl").read_text().splitlines()]


def verdict(case):
    try:
        game = play(heterodox.start(case["game"], case["position"]), case["moves"])
    except heterodox.IllegalMove:
        return "illegal"
    if case["kind"] == "flag":
        game = game.forfeit(case["flag"], "timeout")
    return result(game) or "ongoing"


def test_the_reference_verdicts():
    assert [case["why"] for case in rows("verdicts") if verdict(case) != case["expect"]] == []


def sparse_board(kind, dice):
    board = kind(None)
    kings = {"antichess": "", "horde": "k"}.get(kind.uci_variant, "Kk")
    letters = dice.choice(["b", "n", "bn", "bbnr", "bbnnrqp"])
    white, black = (dice.choices(letters, k=dice.randint(0, most)) for most in (3, 4))
    men = [*kings, *map(str.upper, white), *black]
    for cell, man in zip(dice.sample(range(8, 56), len(men)), men, strict=True):
        board.set_piece_at(cell, chess.Piece.from_symbol(man))
    board.turn = dice.random() < 0.5
    return board


@pytest.mark.parametrize("positions", [400, pytest.param(20_000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game_id", ["chess", "atomic", "horde", "antichess", "three-check"])
def test_a_flag_draws_where_python_chess_sees_no_way_to_win(game_id, positions):
    kind, dice, draws = chess.variant.find_variant(game_id), random.Random(game_id), 0
    for board in (sparse_board(kind, dice) for _ in range(positions)):
        if not board.is_valid() or board.is_variant_end() or not any(board.legal_moves):
            continue
        game = heterodox.start(game_id, board.fen(), {"auto_draw": False})
        for seat, winner in enumerate((chess.BLACK, chess.WHITE)):
            drawn = result(game.forfeit(seat, "timeout")) == DRAW
            assert drawn == board.has_insufficient_material(winner), (board.fen(), seat)
            draws += drawn
    assert draws > 5


@pytest.mark.parametrize(
    ("game_id", "draws"),
    [
        *((each, True) for each in "alice capablanca cylinder kriegspiel progressive".split()),
        *((each, True) for each in "pocket-mutation seirawan marseillais knight-relay".split()),
        *((each, False) for each in "king-of-the-hill crazyhouse king-capture glinski".split()),
        *((each, False) for each in "avalanche conversion reincarnation".split()),
    ],
)
def test_a_flag_against_a_lone_king(game_id, draws):
    game = setup(game_id, "Kc1 Rb1 | Kg7", "w - - 0 30")
    assert result(game.forfeit(0, "timeout")) == (DRAW if draws else "0-1")
    assert result(game.forfeit(0, "resignation")) == "0-1"
    assert result(game.forfeit(1, "timeout")) == "1-0"


@pytest.mark.parametrize("hand", ["", "N", "b", "P", "r", "Nb"])
@pytest.mark.parametrize("rank", ["K7", "KN6", "Kb6", "KN~6", "KR6"])
def test_a_flag_in_crazyhouse_counts_the_hands_too(hand, rank):
    board = chess.variant.CrazyhouseBoard(f"7k/8/8/8/8/8/8/{rank}[{hand}] w - - 0 30")
    drawn = result(heterodox.start("crazyhouse", board.fen()).forfeit(0, "timeout")) == DRAW
    assert drawn == board.has_insufficient_material(chess.BLACK)


def test_a_man_in_the_pocket_can_still_win_on_time():
    game = setup("pocket-mutation", "Kc1 Rb1 | Kg7 Rh6", "b - - 0 30")
    pocketed = game.move(next(move for move in game.moves() if move.startswith("h6hand")))
    assert result(pocketed.forfeit(0, "timeout")) == "0-1"


def test_the_men_of_a_handicap_count_for_the_giver():
    [case] = [row for row in rows("pitfalls-2") if row["moves"][-1:] == ["win"]]
    assert result(play(heterodox.start("shogi", case["position"]), case["moves"])) == "0-1"
    entered = "K8/1+R+B6/9/9/9/9/9/9/8k b 2G2S2N2L9P2g2s2n2l9p 200"
    assert result(heterodox.start("shogi", entered, {"impasse": 24}).agree()) == DRAW


def test_sente_may_be_the_giver():
    start = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/9/LNSGKGSNL b - 1"
    state = heterodox.start("shogi", start, {"impasse": 24}).dump()
    state["position"] = "K8/9/9/9/9/9/9/6+r+b1/8k b 2G2S2N2L9P2g2s2n2l9p 200"
    assert result(heterodox.load(state).agree()) == DRAW


@pytest.mark.parametrize(("game_id", "former"), [("circular", "standard"), ("viking", "offset")])
@pytest.mark.parametrize(
    "writer", [each for each in FORMATS if not each.games], ids=lambda each: each.name
)
def test_records_state_their_array_and_older_ones_keep_theirs(game_id, former, writer):
    traditional = heterodox.start(game_id, options={"array": "traditional"}).position()
    assert heterodox.start(game_id).position() == traditional
    text = writer.write(records.Record(game=game_id, players=["A", "B"], result="1-0"))
    [stated] = records.read(text.encode(), FORMATS)
    [unstated] = records.read(text.replace("array", "other").encode(), FORMATS)
    assert (stated.options["array"], unstated.options["array"]) == ("traditional", former)
