"""Points, tie-breaks and places."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from attrs import Factory, define

from heterodox_site.tournaments import knockout
from heterodox_site.tournaments.model import Round, Tournament

T = TypeVar("T")


@define
class Score:
    #: The player's place among the entrants.
    player: int
    points: float = 0
    played: int = 0
    wins: int = 0
    byes: int = 0
    #: The last round in which they were paired.
    reached: int = 0
    #: Each opponent in a match, with what was scored against them; and each match's seat.
    met: list[tuple[int, float]] = Factory(list)
    seats: list[int] = Factory(list)
    #: The points of those opponents, and the same weighted by the score against each.
    buchholz: float = 0
    sonneborn_berger: float = 0


def scores(count: int, rounds: Sequence[Round]) -> list[Score]:
    """By entrant."""
    table = [Score(player) for player in range(count)]
    for number, round in enumerate(rounds):
        for pairing in round:
            for seat, player in enumerate(pairing.players):
                own = table[player]
                own.reached = number
                own.byes += len(pairing.players) == 1
                if pairing.scores is None:
                    continue
                own.points += pairing.scores[seat]
                if pairing.match:
                    own.played += 1
                    own.wins += pairing.scores[seat] > max(_others(pairing.scores, seat))
                    own.met += [
                        (other, pairing.scores[seat]) for other in _others(pairing.players, seat)
                    ]
                    own.seats.append(seat)
    for own in table:
        own.buchholz = sum(table[other].points for other, _ in own.met)
        own.sonneborn_berger = sum(table[other].points * score for other, score in own.met)
    return table


def _others(values: Sequence[T], seat: int) -> list[T]:
    return [*values[:seat], *values[seat + 1 :]]


def standings(tournament: Tournament, rounds: Sequence[Round]) -> Iterator[tuple[int, Score]]:
    """Each player's rank and score, the leader first. Those level on everything share a rank."""
    form = tournament.terms.format
    still_in = knockout.survivors(tournament, rounds[-1]) if form == "knockout" and rounds else []

    def merit(own: Score) -> tuple[float, ...]:
        if form == "knockout":
            return own.player in still_in, own.reached
        # In a round robin everyone meets the same field.
        buchholz = own.buchholz if form != "round-robin" else 0
        return own.points, buchholz, own.sonneborn_berger, own.wins

    table = sorted(scores(len(tournament.entrants), rounds), key=merit, reverse=True)
    ranks: dict[tuple[float, ...], int] = {}
    for place, own in enumerate(table, 1):
        yield ranks.setdefault(merit(own), place), own
