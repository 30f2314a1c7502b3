"""Makes a tournament agree with the matches of a backup, which may have caught them earlier."""

from functools import partial

from heterodox import matches
from heterodox.refusals import NotFound
from heterodox.site import Items, Site
from heterodox.store import Delete, Item, Put
from heterodox_site.tournaments import book as books
from heterodox_site.tournaments import results
from heterodox_site.tournaments.book import Book


def mend(site: Site, items: Items) -> None:
    for row in items(books.LISTED):
        if row.key.partition == books.LISTED:
            site.write(Delete(row.key))
    for item in items(books.KIND):
        if item.key.sort == "head":
            book = Book(site, item.data["id"])
            site.write(Put(books.row(book.tournament), force=True))
            for number in range(len(book.rounds)):
                books.amend(site, book.tournament.id, partial(_mend_round, number=number))


def _mend_round(book: Book, number: int) -> None:
    site, tournament = book.site, book.tournament
    if tournament.state == "open":  # Its head was caught before the start that made this round.
        tournament.state = "running"
    for pairing in book.rounds[number]:
        if pairing.match:
            try:
                results.score(book, pairing, matches.read(site, pairing.match))
            except NotFound:
                pairing.match = None  # It is begun again, unless its result is known.
            else:
                paired = Item(books.match_key(pairing.match), {"tournament": tournament.id})
                site.write(Put(paired, force=True))
