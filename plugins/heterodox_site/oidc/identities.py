"""The player that a provider's subject stands for. It is never matched by name or address."""

import unicodedata
from contextlib import suppress
from hashlib import sha256

from heterodox import players
from heterodox.players import Player
from heterodox.protocol import Json
from heterodox.refusals import Forbidden, Stale, Unauthorized
from heterodox.site import Site
from heterodox.store import Conflict, Item, Key, Put, attempts, new_id

_NAME_CLAIMS = ("preferred_username", "nickname", "cognito:username", "username")


def player(site: Site, claims: Json) -> Player:
    """The subject's player, who is made at their first request."""
    subject = sha256(f"{claims['iss']} {claims['sub']}".encode()).hexdigest()
    key = Key(f"oidc#{subject}", "player")
    for attempt in attempts():
        link = site.store.get(key) or Item(key, {})
        if link.data and (known := _linked(site, link.data["id"], claims)):
            return known
        if site.settings.get("oidc_registration", site.settings.registration) != "open":
            raise Forbidden("registration_closed", "this site is not taking new players")
        player_id = new_id()
        new = Player(player_id, _name(claims) + (f"-{player_id[:4]}" if attempt else ""))
        with suppress(Conflict, Stale):  # The name is taken, or another request was first.
            players.create(site, new, Put(link.changed(id=player_id)))
            break
    return new


def _linked(site: Site, player_id: str, claims: Json) -> Player | None:
    if known := players.get(site, player_id):
        return known
    deletion = site.store.get(players.deletion_key(player_id))
    # Otherwise a client that was left polling would open a new account at once.
    if deletion and claims.get("auth_time", claims.get("iat", 0)) <= deletion.data["at"]:
        raise Unauthorized("invalid_token", "this account has been deleted; sign in afresh")
    return None


def _name(claims: Json) -> str:
    """Names are public, so of one that is an e-mail address only the first part is used."""
    given = str(next(filter(None, map(claims.get, _NAME_CLAIMS)), "")).partition("@")[0]
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c in "_. " else "-" for c in given)
    name = kept[:35].strip(". -")
    return name if players.is_name(name) else "player"
