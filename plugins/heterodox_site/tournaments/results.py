"""How a match, a withdrawal or an organiser's word scores."""

from heterodox import matches
from heterodox.matches import Match
from heterodox.site import Site
from heterodox_site.tournaments.book import Book, amend, match_key
from heterodox_site.tournaments.model import Pairing


def note_result(site: Site, match_id: str) -> None:
    if paired := site.store.get(match_key(match_id)):
        match = matches.read(site, match_id)

        def note(book: Book) -> None:
            for pairing in (
                each for round in book.rounds for each in round if each.match == match_id
            ):
                score(book, pairing, match)

        amend(site, paired.data["tournament"], note)


def score(book: Book, pairing: Pairing, match: Match) -> None:
    if match.outcome and not pairing.overruled and not is_history(book, pairing):
        pairing.scores = _scores(book.site, match)


def is_history(book: Book, pairing: Pairing) -> bool:
    """Whether a bracket has been built on its result."""
    if book.tournament.terms.format != "knockout":
        return False
    games = [each for each in book.rounds[-1] if sorted(each.players) == sorted(pairing.players)]
    return not games or games[-1] is not pairing


def _scores(site: Site, match: Match) -> list[float]:
    assert match.outcome
    seats = range(len(match.players))
    if match.void:
        # To void a match by aborting it, or by staying away, would rob the others of their game.
        absent = match.abandoned_by
        return forfeit_scores(len(seats), absent) if absent else [0] * len(seats)
    sides, ranks = matches.Revision(site, match, site.now()).sides, match.outcome.ranks
    winners = sum(ranks[side[0]] == min(ranks) for side in sides)
    return [(rank == min(ranks)) / winners for rank in ranks]


def forfeit_scores(seats: int, absent: list[int]) -> list[float]:
    return [0 if seat in absent else 1 / (seats - len(absent)) for seat in range(seats)]
