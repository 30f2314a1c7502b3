"""What only a tournament's organiser, or an admin, may do."""

from heterodox import players, registry
from heterodox.players import Player
from heterodox.refusals import Forbidden, NotFound, Refusal, Stale
from heterodox.store import Item, Key, Put, new_id, sortable
from heterodox_site.admin import log as admin_log
from heterodox_site.tournaments import book as books
from heterodox_site.tournaments import results, running
from heterodox_site.tournaments.book import Book
from heterodox_site.tournaments.entering import check_state
from heterodox_site.tournaments.model import Pairing, is_decided

LOG = "log#"
_MAX_MANUAL_ROUNDS = 100
_NOTE_CHARACTERS = 280


def may_organise(book: Book, player: Player) -> bool:
    return player.admin or player.id == book.tournament.organiser["id"]


def check_organiser(book: Book, player: Player) -> None:
    if not may_organise(book, player):
        raise Forbidden("not_the_organiser", "only the organiser of this tournament may do that")


def log(book: Book, by: Player, action: str, **details: object) -> None:
    """In the tournament's own log, which anyone may read, and in that of the admins."""
    site, tournament_id = book.site, book.tournament.id
    key = Key(books.partition(tournament_id), f"{LOG}{sortable(site.now())}#{new_id()}")
    role = "organiser" if by.id == book.tournament.organiser["id"] else "admin"
    book.also += [
        Put(Item(key, {"at": site.now(), "by": role, "action": action, **details})),
        admin_log.entry(site, by, action, tournament=tournament_id, **details),
    ]


def overrule(book: Book, by: Player, match_id: str, scores: list[float], note: str) -> None:
    """Only the tournament's score changes. The match and its rating stay as they were played."""
    check_state(book.tournament, "running", "finished")
    found = [each for round in book.rounds for each in round if each.match == match_id]
    if not found:
        raise NotFound("unknown_match", f"this tournament has no match {match_id!r:.60}")
    [pairing] = found
    if len(scores) != len(pairing.players) or not all(0 <= each <= 1 for each in scores):
        raise Refusal("invalid_scores", f"give {len(pairing.players)} scores from 0 to 1, by seat")
    if len(note) > _NOTE_CHARACTERS:
        raise Refusal("invalid_note", f"a note has at most {_NOTE_CHARACTERS} characters")
    if results.is_history(book, pairing):
        raise Stale("too_late_to_overrule", "the bracket has gone on from that result")
    log(book, by, "overrule", match=match_id, was=pairing.scores, scores=scores, note=note)
    pairing.scores, pairing.overruled = scores, True


def pair(book: Book, tables: list[list[str]]) -> None:
    """Add a round to a manual tournament. A player alone at a table has a bye worth a point."""
    tournament, terms = book.tournament, book.tournament.terms
    _check_manual(book)
    if len(book.rounds) >= _MAX_MANUAL_ROUNDS:
        raise Stale("too_many_rounds", f"a tournament has at most {_MAX_MANUAL_ROUNDS} rounds")
    seats = registry.rules(terms.game).info.seated(terms.options or {}).seats
    if not tables or any(len(table) not in (1, seats) for table in tables):
        raise Refusal(
            "invalid_pairings", f"a pairing is {seats} names in seat order, or one for a bye"
        )
    places = {players.name_key(tournament.entrants[each].name): each for each in tournament.active}
    round = []
    for table in tables:
        seated = []
        for name in table:
            if (place := places.pop(players.name_key(name), None)) is None:
                raise Refusal(
                    "invalid_pairings", f"{name!r:.60} is not playing, or is paired twice"
                )
            seated.append(place)
        round.append(Pairing(seated, scores=[1] if len(seated) == 1 else None))
    book.rounds.append(round)


def finish(book: Book) -> None:
    _check_manual(book)
    if not all(map(is_decided, book.rounds)):
        raise Stale("matches_running", "some matches are still being played; overrule them first")
    running.finish(book)


def cancel(book: Book, by: Player) -> None:
    """Matches that have begun play on, for nothing."""
    check_state(book.tournament, "open", "running")
    book.tournament.state = "cancelled"
    log(book, by, "cancel")


def _check_manual(book: Book) -> None:
    check_state(book.tournament, "running")
    if book.tournament.terms.format != "manual":
        raise Stale("not_manual", "this tournament pairs its rounds, and ends, by itself")
