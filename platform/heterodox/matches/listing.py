"""The rows by which matches are listed. They are written with the match and hold no secret.

A player's running matches are listed by urgency, which every move changes. Moving a row costs as
much as the rest of a move, so a player's first few matches have only a pointer, which no move
touches, and their rows are made from their heads when the list is read. Any further match has a
row that is kept in order, so that a page costs no more however many there are.
"""

from collections.abc import Iterable, Sequence

from heterodox.matches.model import Match, converter, head_key
from heterodox.protocol import Json
from heterodox.store import Change, Delete, Item, Key, Page, Put, Store, each_item, sortable

KIND = "matches"
#: Prefixes of the sort keys. `TO_MOVE` sorts before `WAITING`, and by deadline.
ACTIVE, FINISHED = "active#", "finished#"
TO_MOVE, WAITING = f"{ACTIVE}to_move#", f"{ACTIVE}waiting#"
#: The partition of the paused matches, by game.
PAUSED = f"{KIND}#paused"
#: About here, reading both players' heads after a move costs what moving their rows would.
MOST_POINTERS = 20
_POINTER = f"{ACTIVE}pointer#"
#: Sorts after any match's id.
_PAST_ANY_ID = "~"


def of_player(player_id: str) -> str:
    return f"{KIND}#player#{player_id}"


def of_game(game_id: str, *, private: bool = False) -> str:
    return f"{KIND}#{'private' if private else 'game'}#{game_id}"


def seats_for_pointers(store: Store, players: Sequence[Json]) -> list[int]:
    """The seats of a new match whose players have room for another pointer."""
    pages = (store.query(of_player(each["id"]), _POINTER, limit=MOST_POINTERS) for each in players)
    return [seat for seat, page in enumerate(pages) if len(page.items) < MOST_POINTERS]


def changes(old: dict[Key, Json], match: Match) -> list[Change]:
    """What turns the rows that a match had into those that it has."""
    new = rows(match)
    return [
        *(Delete(key) for key in old.keys() - new.keys()),
        *(Put(Item(key, row), force=True) for key, row in new.items() if old.get(key) != row),
    ]


def rows(match: Match) -> dict[Key, Json]:
    """What is stored for a match in the lists."""
    # A game's partition is shared by all of its matches, so no move may change this part.
    summary = _summary(match)
    order = _finished(match) if match.outcome else f"{ACTIVE}{sortable(match.created)}"
    found = {Key(of_game(match.game, private=match.private), f"{order}#{match.id}"): summary}
    if match.paused:
        found[Key(PAUSED, f"{match.game}#{match.id}")] = summary
    for seat, player in enumerate(match.players):
        if seat in match.pointers and not match.outcome:
            found[Key(of_player(player["id"]), _POINTER + match.id)] = summary | {"seat": seat}
        else:
            row = _row(match, seat)
            found[row.key] = row.data
    return found


def _summary(match: Match) -> Json:
    return {
        "id": match.id,
        "game": match.game,
        "players": list(match.players),
        "rated": match.rated,
        "created": match.created,
        "outcome": match.outcome.dump() if match.outcome else None,
        **({"title": match.title} if match.title else {}),
        **({"private": True} if match.private else {}),
    }


def _finished(match: Match) -> str:
    return f"{FINISHED}{sortable(match.updated)}"


def _row(match: Match, seat: int) -> Item:
    deadline = match.deadline(seat)
    if match.outcome:
        order = _finished(match)
    elif seat not in match.to_move:
        order = f"{WAITING}{sortable(match.created)}"
    else:
        order = TO_MOVE + (sortable(deadline) if deadline else f"none#{sortable(match.updated)}")
    data = _summary(match) | {
        "seat": seat,
        "ply": match.ply,
        "to_move": match.to_move,
        "deadline": deadline,
        "updated": match.updated,
        **({"offers": match.shown_offers} if match.offers else {}),
    }
    return Item(Key(of_player(match.players[seat]["id"]), f"{order}#{match.id}"), data)


def resolved(store: Store, stored: Iterable[Item]) -> list[Item]:
    """A player's rows in order, with each pointer replaced by the row that it stands for."""
    found = list(stored)
    pointers = [each.data for each in found if each.key.sort.startswith(_POINTER)]
    heads = store.get_many(*(head_key(each["id"]) for each in pointers))
    made = [
        _row(converter.structure(head.data, Match), pointer["seat"])
        for pointer, head in zip(pointers, heads, strict=True)
        if head
    ]
    kept = [each for each in found if not each.key.sort.startswith(_POINTER)]
    return sorted(made + kept, key=lambda row: row.key)


def running(
    store: Store, partition: str, prefix: str, *, after: str | None = None, limit: int = 100
) -> Page:
    """A page of a player's `ACTIVE` or `TO_MOVE` rows, the most urgent first."""
    start = max(after or "", _POINTER + _PAST_ANY_ID) if prefix == ACTIVE else after
    kept = store.query(partition, prefix, after=start, limit=limit + 1).items
    found = resolved(store, [*each_item(store, partition, _POINTER), *kept])
    wanted = (row for row in found if row.key.sort.startswith(prefix))
    return Page.of([row for row in wanted if row.key.sort > (after or "")], limit)


def paused_games(store: Store) -> list[str]:
    """The games that have paused matches, at one small query each."""
    found: list[str] = []
    after = None
    while rows := store.query(PAUSED, after=after, limit=1).items:
        found.append(rows[0].data["game"])
        after = f"{found[-1]}#{_PAST_ANY_ID}"
    return found
