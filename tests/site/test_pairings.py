"""The ways of pairing, held to what tournament rules ask of them."""

import random
from collections import Counter
from itertools import combinations

import pytest

from heterodox_site.tournaments import knockout, round_robin, swiss
from heterodox_site.tournaments.standings import scores


def games(rounds):
    return [tuple(each.players) for round in rounds for each in round if len(each.players) == 2]


def worst_imbalance(rounds):
    firsts, seconds = (Counter(pair[seat] for pair in games(rounds)) for seat in (0, 1))
    return max(abs(firsts[each] - seconds[each]) for each in firsts | seconds)


@pytest.mark.parametrize("players", range(2, 14))
def test_in_a_round_robin_all_meet_once_or_once_on_each_side(players):
    single, double = (
        [round_robin.pair(players, n) for n in range(round_robin.count(players, double=twice))]
        for twice in (False, True)
    )
    assert sorted(map(sorted, games(single))) == [*map(list, combinations(range(players), 2))]
    assert worst_imbalance(single) == 1 - players % 2
    assert len(set(games(double))) == players * (players - 1)
    for round in double:
        assert sorted(each for pairing in round for each in pairing.players) == [*range(players)]


def test_a_bracket_keeps_the_best_seeds_apart_and_gives_them_the_byes():
    assert [sorted(each.players) for each in knockout.first_round(6)] == [[0], [3, 4], [1], [2, 5]]


def play_swiss(players, count, dice):
    rounds = []
    for number in range(count):
        rounds.append(swiss.pair(players, range(players), rounds, count - number - 1))
        for pairing in (each for each in rounds[-1] if each.scores is None):
            pairing.match, pairing.scores = "played", dice.choice([[1, 0], [0, 1], [0.5, 0.5]])
    return rounds


@pytest.mark.parametrize(
    ("players", "count"), [(4, 3), (5, 5), (6, 5), (7, 4), (9, 5), (16, 5), (33, 7)]
)
@pytest.mark.parametrize("seed", range(3))
def test_a_swiss_repeats_no_pair_balances_sides_and_shares_byes(players, count, seed):
    rounds = play_swiss(players, count, random.Random(seed))
    for number, round in enumerate(rounds):
        assert sorted(each for pairing in round for each in pairing.players) == [*range(players)]
        before = scores(players, rounds[:number])
        for [bye] in (each.players for each in round if len(each.players) == 1):
            assert not before[bye].byes
            if count <= players // 2:
                assert before[bye].points == min(own.points for own in before if not own.byes)
    assert len(set(map(frozenset, games(rounds)))) == len(games(rounds))
    assert worst_imbalance(rounds) <= 2


def test_a_swiss_begins_with_the_top_half_against_the_bottom_and_then_pairs_like_scores():
    first, second = play_swiss(8, 2, random.Random(0))
    assert [each.players for each in first] == [[0, 4], [5, 1], [2, 6], [7, 3]]
    table = scores(8, [first])
    assert max(abs(table[a].points - table[b].points) for a, b in games([second])) <= 0.5
