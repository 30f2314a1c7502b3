"""The fast path must give exactly the steps that playing each one and looking gives."""

import pytest

import heterodox
from fairykit.files import build
from fairykit.play.game import FairyGame
from heterodox import Sampler, registry
from heterodox.protocol.playout import random_play


def assert_paths_agree(game):
    referee = game.referee
    fast = [step.text for step in referee.legal_steps(game.now.copy())]
    tested = [step.text for step in referee.tested_steps(game.now.copy())]
    assert sorted(fast) == sorted(tested), game.position()
    assert len(set(fast)) == len(fast), game.position()


@pytest.mark.parametrize("seeds", [1, pytest.param(12, marks=pytest.mark.slow)])
def test_fast_path_equals_make_and_test(seeds):
    compared = set()
    for game_id in registry.ids():
        for seed in range(seeds):
            start = heterodox.start(game_id, seed=seed)
            if isinstance(start, FairyGame) and start.referee.uses_pins:
                plies = 60 if start.referee.single_step else 10
                for _, _, game in random_play(start, Sampler(seed), plies * min(seeds, 3)):
                    assert_paths_agree(game)
                compared.add(game_id)
    assert {"chess", "crazyhouse", "cylinder", "glinski", "klein", "raumschach"} <= compared


def test_a_king_cannot_step_where_a_hopper_would_hop_it_and_come_round_to_it():
    # The diagonal c5-d4-e3-f2-g1 leaves by the corner, and comes straight back to g1.
    variant = build({"base": "projective", "pieces": {"Q": "pB"}}, "hoppers")
    game = variant.start("7/7/7/2Q4/7/7/3K3/5k1 b - - 0 1")
    assert "f1g1" not in set(game.moves())
    assert_paths_agree(game)


@pytest.mark.parametrize("game_id", ["chess", "janggi", "circular", "grasshopper", "minishogi"])
def test_the_ways_of_finding_a_mans_moves_agree(game_id):
    start = heterodox.start(game_id)
    for _, _, game in random_play(start, Sampler(0), 30):
        cells = game.now.cells
        for man in game.now.everyone():
            enemies = {
                cell for cell in man.watched if cells[cell] and cells[cell].opposes(man.piece)
            }
            walked = man.walk(cells, enemies.__contains__)
            man.add_moves(added := [], cells)
            assert man.moves(cells) == walked == tuple(added)
            one_by_one = {step for cell in man.watched for step in man.moves_to(cell, cells)}
            assert one_by_one == set(walked)
            assert walked or not man.has_room(cells)
