"""Published and reference move counts, and the cases that have tripped other referees."""

import json

import pytest

import heterodox
from heterodox import registry
from heterodox.protocol.playout import perft
from tests.support.outside import shared
from tests.support.positions import refusal, result

QUICK_NODES, SLOW_NODES = 3_000, 400_000
BUILT_IN = [game for game in registry.ids() if game != "custom"]
#: The options under which the reference counted, where they are not the defaults.
COUNTED = {"viking": {"array": "offset"}, "circular": {"array": "standard"}}
PERFT_FILES = [
    "antichess",
    "atomic",
    "chess",
    "chess960",
    "crazyhouse",
    "horde",
    "racing-kings",
    "three-check",
]
node_limits = pytest.mark.parametrize(
    "limit", [QUICK_NODES, pytest.param(SLOW_NODES, marks=pytest.mark.slow)]
)


def start_counts():
    groups = json.loads(shared("rules/games.json").read_text())
    counts = {game: nodes for games in groups.values() for game, nodes in games.items()}
    for line in shared("games/perft/start-positions.jsonl").read_text().splitlines():
        row = json.loads(line)
        counts[row["game"]] = max(counts[row["game"]], row["nodes_by_depth"], key=len)
    return counts


def test_every_listed_game_is_registered():
    assert set(start_counts()) <= set(BUILT_IN)


@pytest.mark.parametrize("limit", [50_000, pytest.param(SLOW_NODES, marks=pytest.mark.slow)])
def test_counts_from_the_start(limit):
    wrong = {}
    for game_id, counts in start_counts().items():
        game = heterodox.start(game_id, options={"auto_draw": False, **COUNTED.get(game_id, {})})
        expected = [nodes for nodes in counts if nodes <= limit]
        found = [perft(game, depth + 1) for depth in range(len(expected))]
        if found != expected:
            wrong[game_id] = (found, expected)
    assert not wrong


def perft_cases(name):
    position = None
    for line in shared(f"games/perft/{name}.perft").read_text().splitlines():
        match line.split():
            case ["epd", *fields]:
                position = " ".join(fields)
            case ["perft", depth, nodes]:
                yield position, int(depth), int(nodes)


def start_for_perft(game_id, position):
    """The chess and atomic files include castling from shuffled arrays."""
    try:
        return heterodox.start(game_id, position, {"auto_draw": False})
    except heterodox.InvalidPosition as error:
        assert "castling right" in error.message
        return heterodox.start(game_id, position, {"auto_draw": False, "chess960": True})


@node_limits
@pytest.mark.parametrize("game_id", PERFT_FILES)
def test_perft_files(game_id, limit):
    cases = [case for case in perft_cases(game_id) if case[2] <= limit]
    assert cases
    for position, depth, nodes in cases:
        assert perft(start_for_perft(game_id, position), depth) == nodes, (position, depth)


def test_pitfalls():
    cases = list(map(json.loads, shared("games/pitfalls.jsonl").read_text().splitlines()))
    assert cases
    for case in cases:
        game = heterodox.start(case["game"], case["position"])
        for move in case["moves"]:
            game = game.move(move)
        for move in case["legal"]:
            assert game.move(move).position() != game.position(), case["why"]
        for move in case["illegal"]:
            assert refusal(game, move), case["why"]
        assert result(game) == case["result"], case["why"]
