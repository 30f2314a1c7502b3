"""Pairs those with like scores who have not met, as a matching of the greatest weight."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice

from heterodox_site.tournaments.model import Pairing, Round
from heterodox_site.tournaments.standings import Score, scores

_BYE = -1
#: At first each player is offered only so many others, since matching costs the cube of all.
_NEAREST = 12
#: In a small field a pairing can leave later rounds impossible, so others are tried.
_SMALL_FIELD, _TRIES = 16, 30
#: What a pairing costs for each fault, the gravest first.
_THIRD_OF_A_SIDE, _A_POINT_APART, _SAME_SIDE_DUE = 10**9, 10**5, 10**3
Pair = frozenset[int]


def pair(count: int, active: Sequence[int], rounds: Sequence[Round], more: int) -> Round:
    """The next round, with `more` to follow it; empty if these players cannot all be paired."""
    table = scores(count, rounds)
    field = sorted((table[each] for each in active), key=lambda own: -own.points)
    used = {frozenset((*each.players, _BYE)[:2]) for round in rounds for each in round}
    best = _matching(field, used)
    if len(field) <= _SMALL_FIELD:
        choices = islice(_choices(field, used), _TRIES)
        best = next((each for each in choices if _can_go_on(field, used | each, more)), best)
    places = {own.player: place for place, own in enumerate(field)}
    boards = sorted(sorted(each - {_BYE}, key=places.__getitem__) for each in best)
    boards.sort(key=lambda board: (len(board) == 1, places[board[0]]))
    return [
        Pairing(board, scores=[1]) if len(board) == 1 else _seated(table, board, number)
        for number, board in enumerate(boards)
    ]


def _choices(field: list[Score], used: set[Pair]) -> Iterator[set[Pair]]:
    """The best matching, then the best that lack one of its pairs, and so on."""
    bans: list[set[Pair]] = [set()]
    for banned in bans:
        if found := _matching(field, used | banned):
            yield found
            bans += [banned | {each} for each in sorted(found, key=sorted)]


def _can_go_on(field: list[Score], used: set[Pair], rounds: int) -> bool:
    for _ in range(rounds):
        if not (found := _matching(field, used)):
            return False
        used = used | found
    return True


def _matching(field: list[Score], used: set[Pair]) -> set[Pair]:
    """Pairs for everyone, a bye being a pair with nobody; or none at all."""
    from networkx import Graph, max_weight_matching

    for reach in (_NEAREST, 4 * _NEAREST, len(field)):
        graph = Graph()
        for one, other, cost in _edges(field, reach):
            if frozenset((one, other)) not in used:
                graph.add_edge(one, other, weight=100 * _THIRD_OF_A_SIDE - cost)
        found = max_weight_matching(graph, maxcardinality=True)
        everyone = 2 * len(found) >= len(field)
        worst = min((graph.edges[each]["weight"] for each in found), default=0)
        if reach >= len(field) or (everyone and worst > 99 * _THIRD_OF_A_SIDE):
            break
    return set(map(frozenset, found)) if everyone else set()


def _edges(field: list[Score], reach: int) -> Iterator[tuple[int, int, int]]:
    ideal = _ideal_opponents(field)
    for (a, one), (b, other) in combinations(enumerate(field), 2):
        off = min(abs(ideal[a] - b), abs(ideal[b] - a))
        if off <= reach // 2 or b - a <= reach // 2:
            cost = round(_A_POINT_APART * (one.points - other.points) ** 2) + off
            due = _due_first(one), _due_first(other)
            if due[0] * due[1] > 0:
                cost += (
                    _THIRD_OF_A_SIDE
                    if min(map(abs, due)) > 2
                    else _SAME_SIDE_DUE * min(map(abs, due)) ** 2
                )
            yield one.player, other.player, cost
    if len(field) % 2:
        for place, own in enumerate(field):
            above_last = own.points - field[-1].points
            yield own.player, _BYE, round(100 * _A_POINT_APART * above_last) + len(field) - place


def _ideal_opponents(field: list[Score]) -> list[int]:
    """By place: the top half of each score group meets its bottom half."""
    ideal: list[int] = []
    for points in dict.fromkeys(own.points for own in field):
        first, size = len(ideal), sum(own.points == points for own in field)
        ideal += [first + (n + size // 2) % size for n in range(size)]
    return ideal


def _due_first(own: Score) -> int:
    """How far the first seat is due, or below 0 the second: 3 is a must, and 1 only its turn."""
    if not own.seats:
        return 0
    lead = own.seats.count(1) - own.seats.count(0)
    side = 1 if (lead > 0 or (lead == 0 and own.seats[-1])) else -1
    twice = own.seats[-2:] == [int(side > 0)] * 2
    return side * (3 if abs(lead) > 1 or twice else 2 if lead else 1)


def _seated(table: list[Score], board: list[int], number: int) -> Pairing:
    higher, lower = (_due_first(table[each]) for each in board)
    if higher == lower:  # The higher player has their due; with none, the boards alternate.
        return Pairing(board if (higher or (-1) ** number) > 0 else board[::-1])
    return Pairing(board if higher > lower else board[::-1])
