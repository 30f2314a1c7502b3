"""The routes of challenges. Whoever knows a challenge's id may look at it, unless it is private."""

from attrs import frozen

from heterodox.protocol import Json
from heterodox.store import Change
from heterodox.web import Call, Route
from heterodox_site.lobby import challenges, model, rematches
from heterodox_site.lobby.terms import Terms, suspended
from heterodox_site.once import once


@frozen
class Acceptance:
    seat: int | None = None


def _listed(call: Call, partition: str) -> Json:
    page, now = call.page(partition, reverse=True), call.site.now()
    rows = [row.data for row in page.items if not row.expired(now)]
    out = suspended(call.site, (row["challenger"]["id"] for row in rows))
    return {
        "challenges": [row for row in rows if row["challenger"]["id"] not in out],
        "next": page.next,
    }


def lobby(call: Call) -> Json:
    game = call.text("game")
    return _listed(call, f"{model.LOBBY}#{game}" if game else model.LOBBY)


def mine(call: Call) -> Json:
    return _listed(call, model.of_player(call.player.id))


def create(call: Call) -> Json:
    player, terms = call.player, call.body(Terms)

    def plan() -> tuple[Json, list[Change]]:
        challenge, changes = challenges.issue(call.site, player, terms)
        return challenge.dump(), changes

    return once(call, terms, plan)


def get(call: Call, id: str) -> Json:
    return challenges.get(call.site, call.viewer, id).dump()


def accept(call: Call, id: str) -> Json:
    return challenges.accept(call.site, call.player, id, call.body(Acceptance).seat).dump()


def decline(call: Call, id: str) -> Json:
    return challenges.decline(call.site, call.player, id).dump()


def withdraw(call: Call, id: str) -> Json:
    return challenges.withdraw(call.site, call.player, id).dump()


def rematch(call: Call, id: str) -> Json:
    return rematches.rematch(call.site, call.player, id).dump()


def get_rematch(call: Call, id: str) -> Json:
    challenge = rematches.offered(call.site, call.player, id)
    return {"challenge": challenge and challenge.dump()}


ROUTES = [
    Route("GET", "/v1/challenges", lobby),
    Route("POST", "/v1/challenges", create, 201),
    Route("GET", "/v1/challenges/{id}", get),
    Route("DELETE", "/v1/challenges/{id}", withdraw),
    Route("POST", "/v1/challenges/{id}/accept", accept),
    Route("POST", "/v1/challenges/{id}/decline", decline),
    Route("GET", "/v1/me/challenges", mine),
    Route("GET", "/v1/matches/{id}/rematch", get_rematch),
    Route("POST", "/v1/matches/{id}/rematch", rematch),
]
