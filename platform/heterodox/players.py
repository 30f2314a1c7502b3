"""The directory of players. How one proves to be a player is up to plugins."""

from collections.abc import Callable

from attrs import asdict, frozen

from heterodox.context import Context
from heterodox.outbox import announce
from heterodox.protocol import Json
from heterodox.refusals import NotFound, Refusal, Stale
from heterodox.store import Change, Check, Conflict, Delete, Item, Key, Put, attempts
from heterodox.system import names

#: The partition that lists every registered player, by name.
MEMBERS = "members"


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
    return Key(f"name#{names.folded(name)}", "owner")


def member_key(name: str) -> Key:
    return Key(MEMBERS, names.folded(name))


def _lookalike_key(skeleton: str) -> Key:
    """Claims the plain name that a player's own only looks like."""
    return Key(f"lookalike#{skeleton}", "owner")


def get(site: Context, player_id: str) -> Player | None:
    item = site.store.get(profile_key(player_id))
    return Player(**item.data) if item else None


def provided(site: Context, name: str) -> Player | None:
    """The player of this name that a plugin runs."""
    player: Player | None = site.ask(site.hook.heterodox_player, name=names.folded(name))
    return player


def current(site: Context, seated: Json) -> Player | None:
    """The player whom a match knows by this `id` and `name`, unless they have left the site."""
    player = get(site, seated["id"]) or provided(site, seated["name"])
    return player if player and player.id == seated["id"] else None


def find(site: Context, name: str) -> Player | None:
    """The player of this name, in any letter case. One who had it before a plugin did keeps it."""
    owner = site.store.get(name_key(name))
    return get(site, owner.data["id"]) if owner else provided(site, name)


def named(site: Context, name: str) -> Player:
    player = find(site, name)
    if player is None:
        raise NotFound("unknown_player", f"there is no player {name!r:.60}")
    return player


def is_name(name: str) -> bool:
    """Whether a new player could have this name, were it free."""
    return names.fault(name) is None


def create(site: Context, player: Player, *also: Change) -> None:
    """Store a new player under a name that is free, and make the other changes with it."""
    if fault := names.fault(player.name):
        raise Refusal("invalid_name", fault)
    taken = Stale("name_taken", f"the name {player.name!r}, or one that looks like it, is taken")
    skeleton, owner = names.skeleton(player.name), {"id": player.id}
    if provided(site, player.name) or provided(site, skeleton):
        raise taken
    claims: list[Change] = [Put(Item(name_key(player.name), owner))]
    if name_key(skeleton) == name_key(player.name):
        claims += [Check(_lookalike_key(skeleton), 0)]
    else:
        claims += [Put(Item(_lookalike_key(skeleton), owner)), Check(name_key(skeleton), 0)]
    listed = Put(Item(member_key(player.name), owner), force=True)
    try:
        site.write(*claims, Put(Item(profile_key(player.id), asdict(player))), listed, *also)
    except Conflict:
        if any(site.store.get_many(*(claim.key for claim in claims))):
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
    lookalike = site.store.get(_lookalike_key(names.skeleton(player.name)))
    site.write(
        *([Delete(lookalike.key)] if lookalike and lookalike.data["id"] == player.id else []),
        Delete(profile_key(player.id)),
        Delete(name_key(player.name)),
        Delete(member_key(player.name)),
        Put(Item(deletion_key(player.id), {"at": site.now()})),
        announce(site.now(), ("player_deleted", {"player": player.id})),
        *also,
    )
