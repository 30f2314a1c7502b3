import pytest

import heterodox
from heterodox.protocol.budget import budget
from tests.benchmarks.worst_turns import CASES

#: Under a tenth of what a request may spend by default, and a quarter for the widest searches.
UNITS, WIDEST = 15_000, {"dimension-x": 50_000, "dynamo": 25_000}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_no_worst_case_stalls_a_request(case):
    _, game_id, position, options, turn = case
    with budget(WIDEST.get(game_id, UNITS)):
        game = heterodox.start(game_id, position, options)
        assert bool(game.compose().next) == bool(turn) != bool(game.status.outcome)
        if turn:
            assert game.move(turn).dump()["position"] != position
