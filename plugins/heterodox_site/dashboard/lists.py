"""Matches by player and by game."""

from functools import partial

from heterodox import players, registry
from heterodox.matches import listing
from heterodox.protocol import Json
from heterodox.refusals import Malformed
from heterodox.store import Item
from heterodox.web import Call, Route

_OF_GAME = {"active": listing.ACTIVE, "finished": listing.FINISHED}
_OF_PLAYER = _OF_GAME | {"to_move": listing.TO_MOVE}


def _listed(
    call: Call, partition: str, prefixes: dict[str, str], *, own: bool = False
) -> Json | None:
    _ = call.viewer  # A bad token is refused whether or not there is a private match to hide.
    status = call.text("status") or "active"
    if status not in prefixes:
        raise Malformed("invalid_parameter", f"status must be one of {', '.join(prefixes)}")
    # A game's private matches are listed apart, and the caller's own list is all theirs.
    keep = None if prefixes is _OF_GAME or own else partial(_is_known, call)
    if prefixes is _OF_PLAYER and status != "finished":
        by_urgency = partial(listing.running, call.site.store)
        page = call.page(partition, prefixes[status], keep=keep, read=by_urgency)
    else:
        page = call.page(partition, prefixes[status], keep=keep, reverse=True)
    return call.tagged({"matches": [row.data for row in page.items], "next": page.next})


def _is_known(call: Call, row: Item) -> bool:
    if not row.data.get("private"):
        return True
    seated = [player["id"] for player in row.data["players"]]
    return call.viewer is not None and (call.viewer.admin or call.viewer.id in seated)


def mine(call: Call) -> Json | None:
    return _listed(call, listing.of_player(call.player.id), _OF_PLAYER, own=True)


def of_player(call: Call, name: str) -> Json | None:
    return _listed(call, listing.of_player(players.named(call.site, name).id), _OF_PLAYER)


def of_game(call: Call, id: str) -> Json | None:
    # A game's matches outlast it.
    if id not in registry.ids() and not call.site.store.query(listing.of_game(id), limit=1).items:
        registry.rules(id)
    return _listed(call, listing.of_game(id), _OF_GAME)


ROUTES = [
    Route("GET", "/v1/me/matches", mine, polled=True),
    Route("GET", "/v1/players/{name}/matches", of_player),
    Route("GET", "/v1/games/{id}/matches", of_game),
]
