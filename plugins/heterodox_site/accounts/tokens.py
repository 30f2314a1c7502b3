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
#: `password`, `profile` and each `proof#` begin with this. DynamoDB charges one read unit for a
#: query of up to 4 KB, which is about so many of them, but one for each item that is read by key.
_SHARED_PREFIX, _ITEMS_A_UNIT = "p", 18
_DAY = 24 * 60 * 60


def _keys(player_id: str, token: str) -> tuple[Key, Key]:
    """Where a token is stored, and where version 0.1 stored it."""
    partition, digest = profile_key(player_id).partition, sha256(token.encode()).hexdigest()
    return Key(partition, f"proof#{digest}"), Key(partition, f"token#{digest}")


def _stamp(password: Item | None) -> str:
    """One who signs in by a provider has no password."""
    return str(password.data["stamp"]) if password else ""


def issue(site: Site, player_id: str, password: Item | None) -> tuple[str, Put]:
    """A token that lasts as long as this password item does, and the change that stores it."""
    token = f"hx_{player_id}_{token_hex(24)}"
    expires = site.now() + site.settings.token_days * _DAY
    key, _ = _keys(player_id, token)
    return token, Put(Item(key, {"stamp": _stamp(password)}, expires=expires))


def owner(site: Site, token: str) -> Player | None:
    parts = _TOKEN.fullmatch(token)
    if parts is None:
        return None
    player_id = parts["player"]
    new, old = _keys(player_id, token)
    keys = profile_key(player_id), passwords.key(player_id), new, old
    page = site.store.query(new.partition, _SHARED_PREFIX, limit=_ITEMS_A_UNIT)
    found = {item.key: item for item in page.items}
    if new not in found:  # It sorts last, so a page that has it has the other two.
        unread = site.store.get_many(*(keys if page.next else [old]))
        found |= {item.key: item for item in unread if item}
    profile, password, *tokens = map(found.get, keys)
    stored = next(filter(None, tokens), None)
    if not (profile and stored) or stored.expired(site.now()):
        return None
    return Player(**profile.data) if stored.data["stamp"] == _stamp(password) else None


def revoke(site: Site, player_id: str, token: str) -> None:
    site.store.write(*map(Delete, _keys(player_id, token)))
