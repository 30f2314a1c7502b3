"""Moves a tournament on. Each step is worked out from what is stored, and is one write."""

import logging
import time
from contextlib import suppress
from functools import partial

from attrs import evolve

from heterodox import matches
from heterodox.errors import BrokenPlugin, InvalidOptions, UnknownGame
from heterodox.matches import DAY, Revision
from heterodox.refusals import NotFound, Stale
from heterodox.site import Site
from heterodox.store import Conflict, Item, Key, Put
from heterodox_site.ratings import ledger
from heterodox_site.tournaments import knockout, results, round_robin, swiss
from heterodox_site.tournaments.book import (
    PAUSE_SECONDS,
    Book,
    derived_id,
    founding,
    head_key,
    match_key,
)
from heterodox_site.tournaments.entering import check_state
from heterodox_site.tournaments.model import Pairing, Round, is_decided

#: Of the hundred items that a write may hold, so many go to new matches, or to new rounds.
_ROOM = 70
_RETRY_SECONDS = 60

logger = logging.getLogger(__name__)


def start(book: Book) -> None:
    tournament, terms = book.tournament, book.tournament.terms
    check_state(tournament, "open")
    if len(tournament.entrants) < 2:
        raise Stale("too_few_players", "a tournament needs two players")
    keys = [Key(ledger.of_player(each.id), terms.game) for each in tournament.entrants]
    found = (item.data if item else ledger.NEWCOMER for item in book.site.store.get_many(*keys))
    ratings = {
        each.id: data["rating"] for each, data in zip(tournament.entrants, found, strict=True)
    }
    tournament.entrants.sort(key=lambda each: -ratings[each.id])
    tournament.state = "running"


def advance(site: Site, tournament_id: str, seconds: float = 3) -> bool:
    """Take steps until none is left. False if the time runs out first: the task then stays due."""
    stop = time.monotonic() + seconds
    while time.monotonic() < stop:
        book = Book(site, tournament_id)
        with suppress(Conflict):
            running = book.tournament.state == "running"
            try:
                stepped = running and _step(book)
            except (BrokenPlugin, InvalidOptions, UnknownGame) as error:
                logger.error("tournament %s waits for its game: %s", tournament_id, error)
                Book(site, tournament_id).save(site.now() + _RETRY_SECONDS)
                return True
            if not stepped:
                # A daily look finds any result whose event went astray.
                book.save(site.now() + DAY if running else None)
                return True
            book.save(site.now())
    return False


def take_up(site: Site, tournament_id: str) -> None:
    """For the sweeper, which would put off for a minute a task that was left due."""
    if not advance(site, tournament_id):
        with suppress(Conflict):
            Book(site, tournament_id).save(site.now() + PAUSE_SECONDS)


def _step(book: Book) -> bool:
    """Make the next change in memory; False if there is none to make."""
    return _settle(book) or _begin_matches(book) or _pair(book)


def _settle(book: Book) -> bool:
    """Resign for those who have withdrawn, and score what no event will."""
    site, entrants, changed = book.site, book.tournament.entrants, 0
    overlooked = book.is_routine
    for round in book.rounds:
        before = [each.scores for each in round]
        for pairing in (each for each in round if each.scores is None):
            absent = [seat for seat, each in enumerate(pairing.players) if entrants[each].withdrawn]
            if pairing.match is None:
                if absent:
                    pairing.scores = results.forfeit_scores(len(pairing.players), absent)
            elif absent or overlooked:
                match = matches.read(site, pairing.match)
                removed = any(entrants[each].removed for each in pairing.players)
                if match.rated and not match.outcome and removed:
                    # Any player can organise, so none may resign a rated match for another.
                    pairing.scores = results.forfeit_scores(len(pairing.players), absent)
                    pairing.overruled = True
                elif absent and not match.outcome:
                    match = site.commit(match.id, partial(_leave, seats=absent))
                results.score(book, pairing, match)
        changed += before != [each.scores for each in round]
        if changed == _ROOM:
            break
    return changed > 0


def _leave(revision: Revision, seats: list[int]) -> None:
    for seat in seats:
        revision.leave(seat)


def _begin_matches(book: Book) -> bool:
    for number, round in enumerate(book.rounds):
        for board, pairing in enumerate(round):
            if pairing.waits_to_begin and len(book.also) < _ROOM:
                _begin(book, pairing, number, board)
    return bool(book.also)


def _begin(book: Book, pairing: Pairing, *place: int) -> None:
    site, tournament, terms = book.site, book.tournament, book.tournament.terms
    seated = [tournament.entrants[each] for each in pairing.players]
    pairing.match = derived_id(tournament.id, *place, *(each.id for each in seated))
    book.also.append(Put(Item(match_key(pairing.match), {"tournament": tournament.id}), force=True))
    try:
        results.score(book, pairing, matches.read(site, pairing.match))
    except NotFound:  # As always, unless a backup has been restored.
        book.also += matches.begin(
            site,
            terms.game,
            [{"id": each.id, "name": each.name} for each in seated],
            options=terms.options,
            clock=terms.clock,
            rated=terms.rated,
            match_id=pairing.match,
        )[1]


def _pair(book: Book) -> bool:
    tournament, terms, rounds = book.tournament, book.tournament.terms, book.rounds
    is_knockout = terms.format == "knockout" and rounds
    if is_knockout and (again := list(knockout.replays(tournament, rounds[-1]))):
        rounds[-1] += again
        return True
    decided = all(map(is_decided, rounds))
    may_go_on = decided or (terms.format == "round-robin" and terms.all_at_once)
    if may_go_on and (following := _next_round(book)):
        rounds.append(following)
        return True
    waits_for_organiser = terms.format == "manual" and terms.rounds is None
    if decided and not waits_for_organiser:
        finish(book)
    return tournament.state == "finished"


def _next_round(book: Book) -> Round:
    tournament, terms, rounds = book.tournament, book.tournament.terms, book.rounds
    count, active = len(tournament.entrants), tournament.active
    if terms.format == "round-robin" and len(rounds) < round_robin.count(
        count, double=terms.double
    ):
        return round_robin.pair(count, len(rounds))
    if terms.format == "knockout":
        return knockout.pair(tournament, rounds)
    if terms.format == "swiss" and len(active) > 1 and len(rounds) < (terms.rounds or 0):
        possible = min(terms.rounds or 0, round_robin.count(len(active), double=False))
        return swiss.pair(count, active, rounds, max(0, possible - len(rounds) - 1))
    return []


def finish(book: Book) -> None:
    tournament = book.tournament
    tournament.state = "finished"
    if tournament.terms.recurs:
        tournament.next = derived_id(tournament.id, "next")
        open_next(book)


def open_next(book: Book) -> None:
    tournament = book.tournament
    if tournament.next and not book.site.store.get(head_key(tournament.next)):
        book.also += founding(
            evolve(
                tournament,
                id=tournament.next,
                created=book.site.now(),
                state="open",
                entrants=[],
                edition=tournament.edition + 1,
                next=None,
            )
        )
