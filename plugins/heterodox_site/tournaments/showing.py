"""A tournament as the API gives it."""

from attrs import asdict

from heterodox.protocol import Json
from heterodox_site.tournaments.entering import capacity
from heterodox_site.tournaments.model import Pairing, Round, Tournament
from heterodox_site.tournaments.standings import standings


def show(tournament: Tournament, rounds: list[Round]) -> Json:
    terms, entrants = asdict(tournament.terms), tournament.entrants
    del terms["invited"]
    names = [each.name for each in entrants]

    def paired(pairing: Pairing) -> Json:
        return {
            "players": [names[player] for player in pairing.players],
            "seeds": [player + 1 for player in pairing.players],
            "scores": pairing.scores,
        }

    return terms | {
        "id": tournament.id,
        "organiser": tournament.organiser["name"],
        "created": tournament.created,
        "state": tournament.state,
        "edition": tournament.edition,
        "title": tournament.title,
        "next": tournament.next,
        "planned_rounds": tournament.terms.rounds,
        "full": len(entrants) >= capacity(tournament),
        "standings": [
            {"player": names[own.player], "rank": rank, "withdrawn": entrants[own.player].withdrawn}
            | {"id": entrants[own.player].id, "seed": own.player + 1}
            | {name: getattr(own, name) for name in _FIGURES}
            for rank, own in standings(tournament, rounds)
        ],
        "rounds": [
            [
                paired(each) | {"match": each.match, "overruled": each.overruled}
                for each in round
                if each.match
            ]
            for round in rounds
        ],
        "unplayed": [[paired(each) for each in round if not each.match] for round in rounds],
    }


_FIGURES = ("points", "played", "wins", "byes", "buchholz", "sonneborn_berger")
