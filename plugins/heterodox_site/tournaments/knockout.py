"""A seeded bracket. A drawn game is played again with the sides changed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from heterodox_site.tournaments.model import Pairing, Round, Tournament

#: After this many games without a winner, or a void one, the higher seed goes on.
MAX_GAMES = 3


def first_round(players: int) -> Round:
    """The best seeds meet last, and have the byes."""
    bracket = [0]
    while len(bracket) < players:
        bracket = [each for seed in bracket for each in (seed, 2 * len(bracket) - 1 - seed)]
    pairs = [bracket[n : n + 2] for n in range(0, len(bracket), 2)]
    return [
        Pairing(pair[:1], scores=[1])
        if pair[1] >= players
        else Pairing(pair[:: -1 if n % 2 else 1])
        for n, pair in enumerate(pairs)
    ]


def _ties(round: Round) -> list[list[Pairing]]:
    """The games of each pair, in the order of the bracket."""
    ties = defaultdict(list)
    for pairing in round:
        ties[min(pairing.players)].append(pairing)
    return list(ties.values())


def _winner(tournament: Tournament, games: list[Pairing]) -> int | None:
    last = games[-1]
    if last.scores is None:
        return None
    if len(set(last.scores)) == len(last.players):
        return last.players[last.scores.index(max(last.scores))]
    present = [each for each in last.players if not tournament.entrants[each].withdrawn]
    if len(present) == 2 and any(last.scores) and len(games) < MAX_GAMES:
        return None
    return min(present or last.players)


def survivors(tournament: Tournament, round: Round) -> list[int]:
    """Those who have won their ties, or have not yet lost them."""
    winners = ((games, _winner(tournament, games)) for games in _ties(round))
    return [each for games, won in winners for each in (games[0].players if won is None else [won])]


def replays(tournament: Tournament, round: Round) -> Iterator[Pairing]:
    for games in _ties(round):
        if games[-1].scores is not None and _winner(tournament, games) is None:
            yield Pairing(games[-1].players[::-1])


def pair(tournament: Tournament, rounds: Sequence[Round]) -> Round:
    """The next round, or an empty one after the final."""
    if not rounds:
        return first_round(len(tournament.entrants))
    left = survivors(tournament, rounds[-1])
    firsts = [each.players[0] for round in rounds for each in round if each.match]
    return [Pairing(sorted(left[n : n + 2], key=firsts.count)) for n in range(0, len(left) - 1, 2)]
