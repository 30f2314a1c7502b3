"""What random play seldom comes to, set up and then held to Fairy-Stockfish."""

import random

import pyffish
import pytest

import heterodox
from tests.support.sections import walk_section
from tests.support.walks import Walk

CASTLERS = "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1"


def play(parent, keys, fen, moves):
    """How it has ended by then, with automatic draws."""
    text = f"[rare:{parent}]\nstartFen = {fen}\n{keys}\n"
    walk = walk_section(text, f"rare{abs(hash(text))}")
    walk.run(0, len(moves.split()), moves.split())
    game = walk.begin(None, auto_draw=True)
    for move in moves.split():
        game = game.move(move)
    outcome = game.status.outcome
    return game, outcome and (outcome.result, outcome.reason)


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ("e1g1 e8c8", ("0-1", "castling")),
        ("e1g1 e8g8", ("1-0", "castling right lost")),
        ("e1g1 h8g8", None),
        ("e1g1 a8b8", ("1-0", "castling right lost")),
    ],
)
def test_castling_as_a_goal(moves, ending):
    assert play("chess", "castlingWins = q", CASTLERS, moves)[1] == ending


def test_castling_must_be_opposite():
    game, _ = play("chess", "oppositeCastling = true", CASTLERS, "e1g1")
    assert {"e8g8", "e8c8"} & set(game.moves()) == {"e8c8"}


def test_a_king_that_cannot_step_to_its_landing_castles_by_naming_it():
    game, _ = play("knightmate", "castlingKingsideFile = f", CASTLERS, "e1f1")
    assert game.position().split()[0].endswith("R3RK2")


@pytest.mark.parametrize(
    ("fen", "moves", "result"),
    [
        ("k7/8/1K6/8/8/8/7p/6R1 w - - 0 1", "g1g8", "1-0"),
        ("kb6/8/1K6/8/8/7B/8/8 w - - 0 1", "h3g2", "1/2-1/2"),
        ("kr6/pp6/8/3N4/8/8/8/7K w - - 0 1", "d5c7", "0-1"),
    ],
)
def test_shatars_mates(fen, moves, result):
    assert play("shatar", "", fen, moves)[1][0] == result


def test_a_blast_sends_each_man_to_its_enemys_hand():
    keys = "pieceDrops = true\ncapturesToHand = true"
    game, _ = play("atomic", keys, "4k3/8/2nr4/8/8/8/8/3QK3[] w - - 0 1", "d1d6")
    assert game.position().startswith("4k3/8/8/8/8/8/8/4K3[") and "q" in game.position()


def test_a_blast_may_petrify_all_that_it_destroys():
    keys = "petrifyOnCaptureTypes = q\npetrifyBlastPieces = true"
    game, _ = play("atomic", keys, "4k3/8/2nrp3/8/8/8/8/3QK3 w - - 0 1", "d1d6")
    assert game.position().startswith("4k3/8/2**p3/")


@pytest.mark.parametrize("capture", ["b5c4", "d4c3"])
def test_a_triple_step_may_be_taken_on_either_cell(capture):
    fen = "4k3/8/8/1p6/3p4/8/2P5/4K3 w - - 0 1"
    game, _ = play("chess", "tripleStepRegionWhite = *2", fen, f"c2c5 {capture}")
    assert "P" not in game.position()


def test_a_perpetual_chase_loses():
    fen = "4k4/9/9/9/c8/9/9/9/1R7/3K5 w - - 0 1"
    assert play("xiangqi", "", fen, "b2a2 a6b6 a2b2 b6a6 " * 2)[1] == ("0-1", "perpetual chase")


def test_a_man_may_not_shuffle_for_ever():
    fen = "r8/4k4/9/9/9/9/9/9/3K5/8R w - - 0 1"
    moves = "i1i2 a10a9 i2i3 a9a8 i3i2 a8a7 i2i3 a7a6 i3i2"
    assert play("janggimodern", "", fen, moves)[1] == ("0-1", "repeated move")


@pytest.mark.slow
@pytest.mark.parametrize("parent", ["xiangqi", "janggimodern"])
def test_repetitions_from_many_positions(parent):
    """One side attacks a man, that man steps aside, and both go back and forth."""
    options, dice, decided = {"definition": f"[child:{parent}]"}, random.Random(parent), 0
    game = start = heterodox.start("custom", options=options | {"auto_draw": False})
    for _ in range(4000):
        game = game.move(dice.choice(sorted(game.moves())))
        if game.status.outcome or game.now.number > 40:
            game = start
        elif ending := _repeat(
            game, dice, Walk("custom", parent, options=options, position=game.position())
        ):
            decided += ending.result != "1/2-1/2"
    assert decided >= 20


def _repeat(game, dice, walk):
    names = game.referee.board.names

    def backwards(move):
        origin = names[game.referee.board.leading_cell(move)]
        return move.removeprefix(origin) + origin

    attack = dice.choice(sorted(game.moves()))
    after = game.move(attack)
    hit = game.referee.reach(after.now, after.now.trail[0][1]) if after.now.trail[0][1] else []
    prey = tuple(names[step.target] for step in hit if after.now.captures(step))
    if not (flights := sorted(move for move in after.moves() if move.startswith(prey))):
        return None
    flight = dice.choice(flights)
    ours = walk.begin(walk.position, auto_draw=True)
    for move in [attack, flight, backwards(attack), backwards(flight)] * 4:
        if move not in ours.moves():
            return None
        ours, walk.where = ours.move(move), f"{walk.position} {walk.played}"
        walk.played.append(move)
        if ours.status.outcome and not walk.ask(pyffish.legal_moves):
            return None
        if len(walk.played) >= 8 and (outcome := walk.compare_claims(ours)):
            return outcome
    return None
