"""The popular games, beside Fairy-Stockfish."""

import json

import pytest

import heterodox
from heterodox.registry import ids
from tests.support.outside import SHARED, shared
from tests.support.walks import Walk

LIST = "variants/popular.json"
POPULAR = json.loads((SHARED / LIST).read_text()) if (SHARED / LIST).exists() else {}
each_game = pytest.mark.parametrize("game_id", POPULAR)


class BareKingsDraw(Walk):
    """The oracle lets two bare kings play on wherever it counts a side's men."""

    def compare_claims(self, game):
        outcome = game.status.outcome
        if outcome and outcome.reason == "insufficient material":
            self.same("men", sorted(filter(str.isalpha, game.position().split()[0])), ["K", "k"])
            return outcome
        return super().compare_claims(game)


#: Where docs/rulings.md departs from the oracle, the game has a subclass of `Walk` here.
WALKS = dict.fromkeys(("courier", "shatranj", "spartan"), BareKingsDraw)


def walk(game_id):
    return WALKS.get(game_id, Walk)(game_id)


def test_all_are_installed():
    assert len(wanted := json.loads(shared(LIST).read_text())) == 42
    assert set(wanted) <= set(ids())


@each_game
def test_the_start_and_its_move_counts(game_id):
    game, known = heterodox.start(game_id), POPULAR[game_id]
    assert game.position() == heterodox.start(game_id, known["start"]).position()
    replies = [len(list(game.move(move).moves())) for move in game.moves()]
    assert [len(replies), sum(replies)] == known["perft"]


@each_game
def test_a_short_walk(game_id):
    walk(game_id).run(seed=0, plies=12)


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("seed", range(1, 11))
def test_a_long_walk(game_id, seed):
    walk(game_id).run(seed, plies=400)
