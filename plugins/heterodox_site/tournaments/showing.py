"""A tournament as the API gives it."""

from attrs import asdict

from heterodox.protocol import Json
from heterodox_site.tournaments.model import Round, Tournament
from heterodox_site.tournaments.standings import standings


def show(tournament: Tournament, rounds: list[Round]) -> Json:
    terms, entrants = asdict(tournament.terms), tournament.entrants
    del terms["invited"]
    names = [each.name for each in entrants]
    return terms | {
        "id": tournament.id,
        "organiser": tournament.organiser["name"],
        "created": tournament.created,
        "state": tournament.state,
        "edition": tournament.edition,
        "title": tournament.title,
        "next": tournament.next,
        "planned_rounds": tournament.terms.rounds,
        "standings": [
            {"player": names[own.player], "rank": rank, "withdrawn": entrants[own.player].withdrawn}
            | {name: getattr(own, name) for name in _FIGURES}
            for rank, own in standings(tournament, rounds)
        ],
        "rounds": [
            [
                {
                    "match": each.match,
                    "players": [names[player] for player in each.players],
                    "scores": each.scores,
                    "overruled": each.overruled,
                }
                for each in round
                if each.match
            ]
            for round in rounds
        ],
        "unplayed": [
            [
                {"players": [names[player] for player in each.players], "scores": each.scores}
                for each in round
                if not each.match
            ]
            for round in rounds
        ],
    }


_FIGURES = ("points", "played", "wins", "byes", "buchholz", "sonneborn_berger")
