"""Makes tournaments agree with the matches and players of a backup, which is no snapshot."""

from functools import partial

from heterodox import matches, players
from heterodox.refusals import NotFound
from heterodox.site import Items, Site
from heterodox.store import Delete, Item, Put, each_item
from heterodox_site.tournaments import book as books
from heterodox_site.tournaments import entering, results, running
from heterodox_site.tournaments.book import Book
from heterodox_site.tournaments.model import Tournament


def mend(site: Site, items: Items) -> None:
    # These point to tournaments, and are written afresh from the ones that are there.
    for pointer in [*items(books.LISTED), *items(books.PAIRED)]:
        site.write(Delete(pointer.key))
    for tournament_id in [each.data["id"] for each in items(books.KIND) if each.key.sort == "head"]:
        tournament = Book(site, tournament_id).tournament
        site.write(Put(books.row(tournament), force=True))
        if tournament.state == "open":  # Any rounds come of a start that its head did not see.
            for round in [*each_item(site.store, books.partition(tournament_id), books.ROUND)]:
                site.write(Delete(round.key))
        for number in range(len(Book(site, tournament_id).rounds)):
            books.amend(site, tournament_id, partial(_mend_round, number=number))
        _mend_people(site, tournament)
        books.amend(site, tournament_id, running.open_next)


def _mend_round(book: Book, number: int) -> None:
    site, tournament = book.site, book.tournament
    for pairing in book.rounds[number]:
        if pairing.match:
            try:
                results.score(book, pairing, matches.read(site, pairing.match))
            except NotFound:
                pairing.match = None  # It is begun again, unless its result is known.
            else:
                paired = Item(books.match_key(pairing.match), {"tournament": tournament.id})
                site.write(Put(paired, force=True))


def _mend_people(site: Site, tournament: Tournament) -> None:
    for player_id in {tournament.organiser["id"], *(each.id for each in tournament.entrants)}:
        if players.get(site, player_id):
            site.write(books.involvement(player_id, tournament.id))
        else:
            books.amend(site, tournament.id, partial(entering.forget_in, player_id=player_id))
