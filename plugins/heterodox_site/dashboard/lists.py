"""Matches by player and by game, each page one query."""

from heterodox import players, registry
from heterodox.matches import listing
from heterodox.protocol import Json
from heterodox.refusals import Malformed
from heterodox.web import Call, Route

_OF_GAME = {"active": listing.ACTIVE, "finished": listing.FINISHED}
_OF_PLAYER = _OF_GAME | {"to_move": listing.TO_MOVE}


def _listed(call: Call, partition: str, prefixes: dict[str, str]) -> Json | None:
    status = call.text("status") or "active"
    if status not in prefixes:
        raise Malformed("invalid_parameter", f"status must be one of {', '.join(prefixes)}")
    by_urgency = prefixes is _OF_PLAYER and status != "finished"
    page = call.page(partition, prefixes[status], reverse=not by_urgency)
    return call.tagged({"matches": [row.data for row in page.items], "next": page.next})


def mine(call: Call) -> Json | None:
    return _listed(call, listing.of_player(call.player.id), _OF_PLAYER)


def of_player(call: Call, name: str) -> Json | None:
    return _listed(call, listing.of_player(players.named(call.site, name).id), _OF_PLAYER)


def of_game(call: Call, id: str) -> Json | None:
    # A game's matches outlast it.
    if id not in registry.ids() and not call.site.store.query(listing.of_game(id), limit=1).items:
        registry.rules(id)
    return _listed(call, listing.of_game(id), _OF_GAME)


ROUTES = [
    Route("GET", "/v1/me/matches", mine),
    Route("GET", "/v1/players/{name}/matches", of_player),
    Route("GET", "/v1/games/{id}/matches", of_game),
]
