"""What random play seldom comes to, set up and then held to Fairy-Stockfish."""

import random
import re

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
def test_chases_from_many_positions(parent):
    options, dice, results = {"definition": f"[child:{parent}]"}, random.Random(parent), []
    game = start = heterodox.start("custom", options=options | {"auto_draw": False})
    while len(results) < 300:
        game = game.move(dice.choice(sorted(game.moves())))
        if game.status.outcome or game.now.number > 60:
            game = start
        elif cycles := list(chases(game)):
            walk = Walk("custom", parent, options=options, position=game.position())
            results.append(repeat(walk, dice.choice(cycles)))
    assert sum(result in ("1-0", "0-1") for result in results) >= 60


def backwards(move):
    return re.sub(r"(.[0-9]+)(.+)", r"\2\1", move)


def threatens(game, move):
    """The cells of the men that the man which has just made this move could take."""
    board = game.referee.board
    steps = game.referee.reach(game.now, board.index[re.sub(r"^.[0-9]+", "", move)])
    return tuple(board.names[step.target] for step in steps if game.now.captures(step))


def chases(game):
    """Four moves that come round: an attack, a flight, the attack renewed, and the way back."""
    for attack in sorted(game.moves()):
        after = game.move(attack)
        # With no earlier move to look at, the engine takes it that one ended on a1.
        prey = tuple(cell for cell in threatens(after, attack) if cell != "a1")
        for flight in sorted(after.moves()) if prey and after.now.clock else ():
            if flight.startswith(prey) and (fled := after.move(flight)).now.clock:
                back = backwards(attack)
                if back in fled.moves() and flight.endswith(threatens(fled.move(back), back)):
                    yield attack, flight, back, backwards(flight)


def repeat(walk, cycle):
    game = walk.begin(walk.position, auto_draw=True)
    for move in cycle * 4:
        if move not in game.moves():
            break
        game, walk.where = game.move(move), f"{walk.position} {cycle}"
        walk.played.append(move)
        if len(walk.played) >= 8 and (outcome := walk.compare_claims(game)):
            return outcome.result
    return None
