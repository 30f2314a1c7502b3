"""The directory of players. How one proves to be a player is up to plugins."""

import re
import unicodedata
from collections.abc import Callable

from attrs import asdict, frozen

from heterodox.context import Context
from heterodox.outbox import announce
from heterodox.protocol import Json
from heterodox.refusals import NotFound, Refusal, Stale
from heterodox.store import Change, Conflict, Delete, Item, Key, Put, attempts

_NAME = re.compile(r"\w([\w. -]{0,38}\w)?")


@frozen
class Player:
    id: str
    name: str
    admin: bool = False
    suspended: bool = False

    def public(self) -> Json:
        return {"id": self.id, "name": self.name}


def profile_key(player_id: str) -> Key:
    """Plugins keep their own items about a player in this partition too."""
    return Key(f"player#{player_id}", "profile")


def deletion_key(player_id: str) -> Key:
    """All that stays of a deleted account: the time `at` which it went."""
    return Key(f"deleted#{player_id}", "player")


def name_key(name: str) -> Key:
    return Key(f"name#{_folded(name)}", "owner")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def get(site: Context, player_id: str) -> Player | None:
    item = site.store.get(profile_key(player_id))
    return Player(**item.data) if item else None


def provided(site: Context, name: str) -> Player | None:
    """The player of this name that a plugin runs."""
    player: Player | None = site.ask(site.hook.heterodox_player, name=_folded(name))
    return player


def current(site: Context, seated: Json) -> Player | None:
    """The player whom a match knows by this `id` and `name`, unless they have left the site."""
    player = get(site, seated["id"]) or provided(site, seated["name"])
    return player if player and player.id == seated["id"] else None


def find(site: Context, name: str) -> Player | None:
    """The player of this name, in any letter case."""
    if player := provided(site, name):
        return player
    owner = site.store.get(name_key(name))
    return get(site, owner.data["id"]) if owner else None


def named(site: Context, name: str) -> Player:
    player = find(site, name)
    if player is None:
        raise NotFound("unknown_player", f"there is no player {name!r:.60}")
    return player


def create(site: Context, player: Player, *also: Change) -> None:
    """Store a new player under a name that is free, and make the other changes with it."""
    if not _NAME.fullmatch(player.name):
        raise Refusal(
            "invalid_name",
            "a name is 1 to 40 letters, digits or _, with spaces, dots or hyphens inside",
        )
    taken = Stale("name_taken", f"the name {player.name!r} is taken")
    if find(site, player.name):
        raise taken
    claim = Item(name_key(player.name), {"id": player.id})
    try:
        site.write(Put(claim), Put(Item(profile_key(player.id), asdict(player))), *also)
    except Conflict:
        if site.store.get(claim.key):
            raise taken from None
        raise


def update(
    site: Context, player_id: str, change: Callable[[Player], Player], *also: Change
) -> Player:
    """Change a player's standing, and make the other changes with it."""
    for _ in attempts():
        item = site.store.get(profile_key(player_id))
        if item is None:
            raise NotFound("unknown_player", f"there is no player with the id {player_id!r:.60}")
        player = change(Player(**item.data))
        try:
            site.write(Put(item.changed(**asdict(player))), *also)
        except Conflict:
            continue
        break
    return player


def delete(site: Context, player: Player, *also: Change) -> None:
    """Free a player's name and tell the plugins to forget them, with the other changes."""
    site.write(
        Delete(profile_key(player.id)),
        Delete(name_key(player.name)),
        Put(Item(deletion_key(player.id), {"at": site.now()})),
        announce(site.now(), ("player_deleted", {"player": player.id})),
        *also,
    )
