"""The rows by which matches are listed. They are written with the match and hold no secret."""

from heterodox.matches.model import Match
from heterodox.protocol import Json
from heterodox.store import Change, Delete, Item, Key, Put, Store, sortable

KIND = "matches"
#: Prefixes of the sort keys. `TO_MOVE` sorts first, and by deadline.
ACTIVE, FINISHED = "active#", "finished#"
TO_MOVE, WAITING = f"{ACTIVE}to_move#", f"{ACTIVE}waiting#"
#: The partition of the paused matches, by game.
PAUSED = f"{KIND}#paused"


def of_player(player_id: str) -> str:
    return f"{KIND}#player#{player_id}"


def of_game(game_id: str, *, private: bool = False) -> str:
    return f"{KIND}#{'private' if private else 'game'}#{game_id}"


def changes(old: dict[Key, Json], match: Match) -> list[Change]:
    """What turns the rows that a match had into those that it has."""
    new = rows(match)
    return [
        *(Delete(key) for key in old.keys() - new.keys()),
        *(Put(Item(key, row), force=True) for key, row in new.items() if old.get(key) != row),
    ]


def rows(match: Match) -> dict[Key, Json]:
    # A game's partition is shared by all of its matches, so no move may change this part.
    summary: Json = {
        "id": match.id,
        "game": match.game,
        "players": list(match.players),
        "rated": match.rated,
        "created": match.created,
        "outcome": match.outcome.dump() if match.outcome else None,
        **({"title": match.title} if match.title else {}),
        **({"private": True} if match.private else {}),
    }
    finished = f"{FINISHED}{sortable(match.updated)}"
    order = finished if match.outcome else f"{ACTIVE}{sortable(match.created)}"
    found = {Key(of_game(match.game, private=match.private), f"{order}#{match.id}"): summary}
    if match.paused:
        found[Key(PAUSED, f"{match.game}#{match.id}")] = summary
    for seat, player in enumerate(match.players):
        deadline = match.deadline(seat)
        if match.outcome:
            order = finished
        elif seat not in match.to_move:
            order = f"{WAITING}{sortable(match.created)}"
        else:
            order = TO_MOVE + (
                sortable(deadline) if deadline else f"none#{sortable(match.updated)}"
            )
        found[Key(of_player(player["id"]), f"{order}#{match.id}")] = summary | {
            "seat": seat,
            "ply": match.ply,
            "to_move": match.to_move,
            "deadline": deadline,
            "updated": match.updated,
        }
    return found


def paused_games(store: Store) -> list[str]:
    """The games that have paused matches, at one small query each."""
    found: list[str] = []
    after = None
    while rows := store.query(PAUSED, after=after, limit=1).items:
        found.append(rows[0].data["game"])
        after = f"{found[-1]}#~"  # Past every id of a match.
    return found
