"""The routes of tournaments. Anyone may look; players come and go; the organiser does the rest."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import get_args

from attrs import frozen

from heterodox import matches, players, records
from heterodox.protocol import Json
from heterodox.refusals import Forbidden, Malformed
from heterodox.store import Change
from heterodox.web import Call, Route
from heterodox_site.once import once
from heterodox_site.records.routes import written
from heterodox_site.tournaments import book as books
from heterodox_site.tournaments import entering, organising, running
from heterodox_site.tournaments.book import Book
from heterodox_site.tournaments.model import State, Terms
from heterodox_site.tournaments.showing import show


@frozen
class Withdrawal:
    #: The organiser may name another.
    player: str | None = None


@frozen
class Invitations:
    players: list[str]


@frozen
class Pairings:
    pairings: list[list[str]]


@frozen
class Ruling:
    match: str
    scores: list[float]
    note: str = ""


def create(call: Call) -> Json:
    player, terms = call.player, call.body(Terms)

    def plan() -> tuple[Json, list[Change]]:
        tournament, changes = entering.found(call.site, player, terms)
        return show(tournament, []), changes

    return once(call, terms, plan)


def list_all(call: Call) -> Json | None:
    state = call.text("state") or "open"
    if state not in get_args(State):
        raise Malformed("invalid_parameter", f"state must be one of {', '.join(get_args(State))}")
    page = call.page(books.LISTED, f"{state}#", reverse=True)
    return call.tagged({"tournaments": [row.data for row in page.items], "next": page.next})


def get(call: Call, id: str) -> Json | None:
    return call.tagged(_shown(call, id))


def _shown(call: Call, tournament_id: str) -> Json:
    book = Book(call.site, tournament_id)
    return show(book.tournament, book.rounds)


def read_log(call: Call, id: str) -> Json:
    page = call.page(books.partition(Book(call.site, id).tournament.id), organising.LOG)
    return {"entries": [item.data for item in page.items], "next": page.next}


def list_invited(call: Call, id: str) -> Json:
    """The organiser sees them all, and anyone else only whether they are one."""
    player, book = call.player, Book(call.site, id)
    sees_all = organising.may_organise(book, player)
    ids = [each for each in book.tournament.invited or () if sees_all or each == player.id]
    profiles = call.site.store.get_many(*map(players.profile_key, ids))
    return {"players": [each.data["name"] for each in profiles if each]}


def download(call: Call, id: str) -> None:
    book, only = Book(call.site, id), call.number("round", 1, 10**4)
    offered = call.site.ask_all(call.site.hook.heterodox_record_formats)
    terms, games = book.tournament.terms, []
    pgn = records.choose_format("pgn", terms.game, [each for some in offered for each in some])
    for number, round in enumerate(book.rounds, 1):
        tags = {"Event": terms.name, "Round": str(number)}
        for match_id in (each.match for each in round if each.match and only in (None, number)):
            with suppress(Forbidden):  # It has secrets still.
                games.append(written(call, matches.open_match(call.site, match_id), pgn, tags))
    call.response.text = "".join(games)
    call.response.content_type = pgn.media_type
    call.response.downloadable_as = f"tournament-{book.tournament.id}.pgn"


def _amend(call: Call, tournament_id: str, change: Callable[[Book], object]) -> Json:
    if books.amend(call.site, tournament_id, change).tournament.state == "running":
        running.advance(call.site, tournament_id)
    return _shown(call, tournament_id)


def _organise(call: Call, tournament_id: str, change: Callable[[Book], object]) -> Json:
    player = call.player

    def checked(book: Book) -> None:
        organising.check_organiser(book, player)
        change(book)

    return _amend(call, tournament_id, checked)


def join(call: Call, id: str) -> Json:
    return _amend(call, id, partial(entering.join, player=call.player))


def withdraw(call: Call, id: str) -> Json:
    player, name = call.player, call.body(Withdrawal).player
    if name is None:
        return _amend(call, id, partial(entering.withdraw, player_id=player.id))

    def remove(book: Book) -> None:
        other = players.named(call.site, name)
        entering.withdraw(book, other.id, removed=other.id != player.id)
        organising.log(book, player, "withdraw", player=other.id)

    return _organise(call, id, remove)


def start(call: Call, id: str) -> Json:
    return _organise(call, id, running.start)


def invite(call: Call, id: str) -> Json:
    _, names = call.player, call.body(Invitations).players
    return _organise(call, id, partial(entering.invite, names=names))


def pair(call: Call, id: str) -> Json:
    _, tables = call.player, call.body(Pairings).pairings
    return _organise(call, id, partial(organising.pair, tables=tables))


def overrule(call: Call, id: str) -> Json:
    player, ruling = call.player, call.body(Ruling)
    return _organise(
        call,
        id,
        lambda book: organising.overrule(book, player, ruling.match, ruling.scores, ruling.note),
    )


def finish(call: Call, id: str) -> Json:
    return _organise(call, id, organising.finish)


def cancel(call: Call, id: str) -> Json:
    return _organise(call, id, partial(organising.cancel, by=call.player))


ROUTES = [
    Route("GET", "/v1/tournaments", list_all),
    Route("POST", "/v1/tournaments", create, 201),
    Route("GET", "/v1/tournaments/{id}", get),
    Route("GET", "/v1/tournaments/{id}/invited", list_invited),
    Route("GET", "/v1/tournaments/{id}/log", read_log),
    Route("GET", "/v1/tournaments/{id}/record", download),
    *(
        Route("POST", f"/v1/tournaments/{{id}}/{each.__name__}", each)
        for each in (join, withdraw, start, invite, pair, overrule, finish, cancel)
    ),
]
