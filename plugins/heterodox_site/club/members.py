"""The list of members, by name."""

from attrs import asdict

from heterodox import players
from heterodox.protocol import Json
from heterodox.refusals import Forbidden
from heterodox.web import Call, Route
from heterodox_site.accounts import indexes


def list_members(call: Call) -> Json:
    if not call.player.admin:
        raise Forbidden("not_an_admin", "only an admin may do that")
    indexes.try_once(call.site)
    wanted = players.member_key(call.text("search") or "").sort
    page = call.page(players.MEMBERS, keep=lambda row: wanted in row.key.sort)
    profiles = call.site.store.get_many(
        *(players.profile_key(row.data["id"]) for row in page.items)
    )
    listed = [asdict(players.Player(**each.data)) for each in profiles if each]
    return {"players": listed, "next": page.next}


ROUTES = [Route("GET", "/v1/admin/players", list_members)]
