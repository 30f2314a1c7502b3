"""Founding a tournament, and coming and going."""

from functools import partial

from attrs import evolve

from heterodox import players, registry
from heterodox.players import Player
from heterodox.protocol import GameBase, refereeing
from heterodox.quotas import Quota
from heterodox.refusals import Forbidden, Refusal, Stale
from heterodox.site import Site
from heterodox.store import Change, Delete, each_item, new_id
from heterodox_site.accounts.departure import ANONYMOUS
from heterodox_site.lobby.terms import check_clock_and_rating
from heterodox_site.tournaments import book as books
from heterodox_site.tournaments.book import Book
from heterodox_site.tournaments.model import Entrant, Terms, Tournament

MAX_PLAYERS = 512
MAX_IN_ROUND_ROBIN = 40
MAX_ROUNDS = 30
_NAME_CHARACTERS = 80
_INVITED_AT_ONCE = 100
FOUNDED = Quota("tournaments", 10, 24 * 60 * 60, "tournaments may be made in a day")


def found(site: Site, organiser: Player, terms: Terms) -> tuple[Tournament, list[Change]]:
    name = " ".join(terms.name.split())
    if not 0 < len(name) <= _NAME_CHARACTERS or not name.isprintable():
        raise Refusal("invalid_name", f"a name has 1 to {_NAME_CHARACTERS} printable characters")
    if (terms.format == "swiss") != (terms.rounds is not None):
        raise Refusal("invalid_rounds", "give `rounds` for a Swiss, and for no other format")
    if terms.rounds is not None and not 1 <= terms.rounds <= MAX_ROUNDS:
        raise Refusal("invalid_rounds", f"a Swiss has 1 to {MAX_ROUNDS} rounds")
    if terms.double and terms.format != "round-robin":
        raise Refusal("invalid_format", "only a round robin can be double")
    by_invitation = terms.entry == "invitation" or bool(terms.invited)
    game = _trial(site, terms)
    tournament = Tournament(
        id=new_id(),
        # Names are not kept, since their owners may leave.
        terms=evolve(
            terms,
            name=name,
            options=dict(game.dump()["options"]),
            invited=[],
            entry="invitation" if by_invitation else "open",
        ),
        organiser=organiser.public(),
        created=site.now(),
        title=game.info.title(registry.rules(terms.game).info),
        invited=_ids(site, terms.invited) if by_invitation else None,
    )
    return tournament, [*books.founding(tournament), FOUNDED.use(site, organiser.id)]


def _trial(site: Site, terms: Terms) -> GameBase:
    """A game on these terms, if matches can be played on them."""
    with refereeing(terms.game, site.settings.work_budget):
        game = registry.start(terms.game, None, terms.options)
    info = game.info
    if info.seats != 2 and terms.format != "manual":
        raise Refusal("wrong_seats", f"{info.name} has {info.seats} seats, so pair it by hand")
    check_clock_and_rating(info, terms.clock, terms.rated)
    return game


def _ids(site: Site, names: list[str]) -> list[str]:
    if len(names) > _INVITED_AT_ONCE:
        raise Refusal("too_many_names", f"at most {_INVITED_AT_ONCE} are invited at a time")
    return [players.named(site, name).id for name in names]


def check_state(tournament: Tournament, *states: str) -> None:
    if tournament.state not in states:
        raise Stale("wrong_state", f"this tournament is {tournament.state}")


def invite(book: Book, names: list[str]) -> None:
    tournament = book.tournament
    check_state(tournament, "open")
    if tournament.invited is None:
        raise Stale("open_to_all", "anyone may join this tournament")
    tournament.invited = list(dict.fromkeys([*tournament.invited, *_ids(book.site, names)]))
    if len(tournament.invited) > 2 * MAX_PLAYERS:
        raise Refusal("too_many_names", f"at most {2 * MAX_PLAYERS} can be invited")


def capacity(tournament: Tournament) -> int:
    return MAX_IN_ROUND_ROBIN if tournament.terms.format == "round-robin" else MAX_PLAYERS


def join(book: Book, player: Player) -> None:
    tournament = book.tournament
    if tournament.place_of(player.id) is not None and tournament.state == "open":
        return
    check_state(tournament, "open")
    if tournament.invited is not None and player.id not in (
        *tournament.invited,
        tournament.organiser["id"],
    ):
        raise Forbidden("not_invited", "this tournament is by invitation")
    if len(tournament.entrants) >= (most := capacity(tournament)):
        raise Stale("tournament_full", f"this tournament has room for {most} players")
    tournament.entrants.append(Entrant(player.id, player.name))
    book.also.append(books.involvement(player.id, tournament.id))


def withdraw(book: Book, player_id: str, *, removed: bool = False) -> None:
    """Once it is running, the player's matches are then resigned and they are paired no more."""
    tournament = book.tournament
    check_state(tournament, "open", "running")
    place = tournament.place_of(player_id)
    if place is None:
        raise Forbidden("not_entered", "that player is not in this tournament")
    if tournament.state == "open":
        del tournament.entrants[place]
    else:
        tournament.entrants[place].withdrawn = True
        tournament.entrants[place].removed = removed


def forget(site: Site, player_id: str) -> None:
    for row in each_item(site.store, books.of_player(player_id)):
        books.amend(site, row.key.sort, partial(forget_in, player_id=player_id))


def forget_in(book: Book, player_id: str) -> None:
    tournament = book.tournament
    book.also.append(Delete(books.involvement(player_id, tournament.id).key))
    if (place := tournament.place_of(player_id)) is not None:
        tournament.entrants[place].name = ANONYMOUS
        if tournament.state in ("open", "running"):
            withdraw(book, player_id)
    if tournament.organiser["id"] == player_id:
        tournament.organiser = {"id": player_id, "name": ANONYMOUS}
        tournament.terms = evolve(tournament.terms, recurs=False)
        if tournament.state == "open":
            tournament.state = "cancelled"
        elif tournament.terms.format == "manual":  # It ends with the rounds that it has.
            tournament.terms = evolve(tournament.terms, rounds=len(book.rounds))
