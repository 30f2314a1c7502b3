"""Deleting an account. It is gone at once; the sweeper then goes through its matches."""

from functools import partial
from itertools import islice

from heterodox import players
from heterodox.matches import Revision, listing
from heterodox.players import Player
from heterodox.site import Site
from heterodox.store import Delete, Item, Key, Put, each_item
from heterodox_site.accounts import addresses, passwords

KIND = "departure"
#: Nobody can register this name.
ANONYMOUS = "(anonymous)"
_BATCH = 50


def begin(site: Site, player: Player) -> None:
    task = Item(Key(f"{KIND}#{player.id}", "task"), {"player": player.id}, due=site.now())
    secrets = Delete(passwords.key(player.id)), *addresses.removal(site, player.id)
    players.delete(site, player, Put(task), *secrets)


def advance(site: Site, task: Item) -> None:
    """Do a batch of the work. The task stays due until a pass finds nothing left."""
    player_id = task.data["player"]
    rows = (row.data for row in each_item(site.store, listing.of_player(player_id)))
    named = [*islice((row for row in rows if _is_named(row["players"][row["seat"]])), _BATCH)]
    for row in named:
        site.commit(row["id"], partial(_leave, seat=row["seat"]))
    kept = site.store.query(players.profile_key(player_id).partition, limit=_BATCH).items
    again = Put(task._replace(due=site.now() + 1))
    site.store.write(
        *(Delete(item.key) for item in kept), again if named or kept else Delete(task.key)
    )


def _is_named(seated: dict[str, str]) -> bool:
    return seated["name"] != ANONYMOUS


def _leave(revision: Revision, seat: int) -> None:
    revision.rename(seat, ANONYMOUS)
    revision.leave(seat)
