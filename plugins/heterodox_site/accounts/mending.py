"""Takes up again each departure that a backup caught unfinished, but without its task."""

from heterodox import players
from heterodox.matches import listing
from heterodox.site import Items, Site
from heterodox.store import Item, Key, Put, each_item
from heterodox_site.accounts import departure


def mend(site: Site, items: Items) -> None:
    for deletion in items("deleted"):
        player_id = deletion.key.partition.partition("#")[2]
        task = Key(f"{departure.KIND}#{player_id}", "task")
        if not site.store.get(task) and _has_traces(site, player_id):
            site.write(Put(Item(task, {"player": player_id}, due=deletion.data["at"])))


def _has_traces(site: Site, player_id: str) -> bool:
    rows = (row.data for row in each_item(site.store, listing.of_player(player_id)))
    kept = site.store.query(players.profile_key(player_id).partition, limit=1).items
    return bool(kept) or any(
        row["players"][row["seat"]]["name"] != departure.ANONYMOUS for row in rows
    )
