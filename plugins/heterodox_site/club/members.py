"""The list of members, by name."""

from attrs import asdict

from heterodox import players
from heterodox.protocol import Json
from heterodox.refusals import Forbidden
from heterodox.web import Call, Route
from heterodox_site.accounts import indexes, passwords


def list_members(call: Call) -> Json:
    if not call.player.admin:
        raise Forbidden("not_an_admin", "only an admin may do that")
    indexes.try_once(call.site)
    wanted = players.member_key(call.text("search") or "").sort
    page = call.page(players.MEMBERS, keep=lambda row: wanted in row.key.sort)
    ids = [row.data["id"] for row in page.items]
    profiles = call.site.store.get_many(*map(players.profile_key, ids))
    hashes = call.site.store.get_many(*map(passwords.key, ids))
    listed = [
        asdict(players.Player(**profile.data)) | {"password": bool(password)}
        for profile, password in zip(profiles, hashes, strict=True)
        if profile
    ]
    return {"players": listed, "next": page.next}


ROUTES = [Route("GET", "/v1/admin/players", list_members)]
