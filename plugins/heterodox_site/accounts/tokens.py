"""Bearer tokens: random, stored hashed, and good until they expire or the password changes."""

import re
from hashlib import sha256
from secrets import token_hex

from heterodox.players import Player, profile_key
from heterodox.site import Site
from heterodox.store import Delete, Item, Key, Put
from heterodox_site.accounts import passwords

#: A token names its player, so that one round trip fetches all that is needed to check it.
_TOKEN = re.compile(r"hx_(?P<player>[\w-]{1,100})_[0-9a-f]{48}")
_DAY = 24 * 60 * 60


def _key(player_id: str, token: str) -> Key:
    return Key(profile_key(player_id).partition, f"token#{sha256(token.encode()).hexdigest()}")


def _stamp(password: Item | None) -> str:
    """One who signs in by a provider has no password."""
    return str(password.data["stamp"]) if password else ""


def issue(site: Site, player_id: str, password: Item | None) -> tuple[str, Put]:
    """A token that lasts as long as this password item does, and the change that stores it."""
    token = f"hx_{player_id}_{token_hex(24)}"
    expires = site.now() + site.settings.token_days * _DAY
    item = Item(_key(player_id, token), {"stamp": _stamp(password)}, expires=expires)
    return token, Put(item)


def owner(site: Site, token: str) -> Player | None:
    parts = _TOKEN.fullmatch(token)
    if parts is None:
        return None
    player_id = parts["player"]
    keys = profile_key(player_id), passwords.key(player_id), _key(player_id, token)
    profile, password, stored = site.store.get_many(*keys)
    if not (profile and stored) or stored.expired(site.now()):
        return None
    return Player(**profile.data) if stored.data["stamp"] == _stamp(password) else None


def revoke(site: Site, player_id: str, token: str) -> None:
    site.store.write(Delete(_key(player_id, token)))
