"""A tournament as it is stored: a head, an item for each round, and a task that falls due.

A write is conditional on what it changes, and always on the head, so none acts on a stale view.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from hashlib import blake2b

from cattrs import Converter

from heterodox.protocol import Json
from heterodox.refusals import NotFound
from heterodox.site import Site
from heterodox.store import (
    Change,
    Check,
    Conflict,
    Delete,
    Item,
    Key,
    Put,
    attempts,
    each_item,
    sortable,
)
from heterodox_site.tournaments.model import Round, Tournament

KIND = "tournament"
#: The partition that lists them, by state.
LISTED = "tournaments"
#: How long one that has had its share of the sweeper's time makes way for other work.
PAUSE_SECONDS = 1
PAIRED, ROUND = "paired", "round#"

converter = Converter(omit_if_default=True)
converter.register_structure_hook(float, lambda number, _: number)


def partition(tournament_id: str) -> str:
    return f"{KIND}#{tournament_id}"


def round_key(tournament_id: str, number: int) -> Key:
    return Key(partition(tournament_id), f"{ROUND}{number:03d}")


def derived_id(tournament_id: str, *purpose: object) -> str:
    """The same each time, so what a backup caught ahead of its tournament is not made twice."""
    return blake2b(repr((tournament_id, *purpose)).encode(), digest_size=12).hexdigest()


def head_key(tournament_id: str) -> Key:
    return Key(partition(tournament_id), "head")


def match_key(match_id: str) -> Key:
    """Says to which tournament and round a match belongs."""
    return Key(f"{PAIRED}#{match_id}", KIND)


def of_player(player_id: str) -> str:
    return f"{LISTED}#{player_id}"


def involvement(player_id: str, tournament_id: str) -> Put:
    """Lists it for a player who enters or organises it, in case their account is deleted."""
    return Put(Item(Key(of_player(player_id), tournament_id), {}), force=True)


def row(tournament: Tournament) -> Item:
    terms = tournament.terms
    key = Key(LISTED, f"{tournament.state}#{sortable(tournament.created)}#{tournament.id}")
    about = {
        "name": terms.name,
        "game": terms.game,
        "title": tournament.title,
        "format": terms.format,
    }
    return Item(key, {"id": tournament.id, "state": tournament.state, **about})


def founding(tournament: Tournament) -> list[Change]:
    head = Item(head_key(tournament.id), converter.unstructure(tournament))
    return [Put(head), Put(row(tournament)), involvement(tournament.organiser["id"], tournament.id)]


class Book:
    """A tournament opened for one change."""

    def __init__(self, site: Site, tournament_id: str) -> None:
        self.site = site
        task_key = Key(partition(tournament_id), "task")
        # The task is read first: a change that is missed below has made it newer than this.
        self._task = site.store.get(task_key) or Item(task_key, {})
        head = site.store.get(head_key(tournament_id))
        if head is None:
            raise NotFound("unknown_tournament", f"there is no tournament {tournament_id!r:.60}")
        self._head = head
        self.tournament = converter.structure(head.data, Tournament)
        self._row = row(self.tournament)
        self.also: list[Change] = []

    @property
    def is_routine(self) -> bool:
        """Whether nothing has happened since the task was put off for a day."""
        return bool(self._task.data.get("idle"))

    @cached_property
    def _stored_rounds(self) -> list[Item]:
        return list(each_item(self.site.store, self._head.key.partition, ROUND))

    @cached_property
    def rounds(self) -> list[Round]:
        return [converter.structure(item.data["pairings"], Round) for item in self._stored_rounds]

    def save(self, due: float | None) -> None:
        """Write what has changed, and when the tournament next needs attention."""
        idle = due is not None and due > self.site.now() + PAUSE_SECONDS
        task = self._task.changed(idle=idle)._replace(due=due)
        head: Json = converter.unstructure(self.tournament)
        changes: list[Change] = [Put(task), *self.also]
        if head == self._head.data:
            changes.append(Check(self._head.key, self._head.version))
        else:
            changes.append(Put(self._head._replace(data=head)))
        if (listed := row(self.tournament)).key != self._row.key:
            changes += [Delete(self._row.key), Put(listed, force=True)]
        for number, round in enumerate(vars(self).get("rounds", ())):
            known = self._stored_rounds[number : number + 1]
            item = known[0] if known else Item(round_key(self.tournament.id, number), {})
            if (data := {"pairings": converter.unstructure(round, Round)}) != item.data:
                changes.append(Put(item._replace(data=data)))
        self.site.write(*changes)


def amend(site: Site, tournament_id: str, change: Callable[[Book], object]) -> Book:
    """Make a change exactly once, and have the tournament looked at afterwards."""
    for _ in attempts():
        book = Book(site, tournament_id)
        change(book)
        with suppress(Conflict):
            book.save(site.now() if book.tournament.state == "running" else None)
            break
    return book
