"""Makes players, names and events agree after a scan of a live store, which is no snapshot."""

from collections.abc import Iterator
from itertools import chain

from heterodox import matches, outbox, players
from heterodox.protocol import Json
from heterodox.refusals import NotFound
from heterodox.site import Items, Site
from heterodox.store import Delete, Item, Put, Store, each_item

_OF_A_MATCH = "match_started turn bot_turn offer low_time result annulled changed chat".split()


def scan(store: Store) -> Iterator[Item]:
    """Every item, and then a second reading of each player who came or went meanwhile."""
    found: dict[str, set[str]] = {"seat": set(), "name": set(), "player": set(), "deleted": set()}
    for item in store.scan():
        yield item
        if matches.is_head(item):
            found["seat"].update(player["id"] for player in item.data["players"])
        elif item.key.kind == "name":
            found["name"].add(item.data["id"])
        elif item.key in (players.profile_key(_id(item)), players.deletion_key(_id(item))):
            found[item.key.kind].add(_id(item))
    mentioned = found["seat"] | found["name"] | found["player"]
    for player_id in sorted(mentioned - (found["name"] & found["player"]) - found["deleted"]):
        yield from each_item(store, players.profile_key(player_id).partition)
        yield from each_item(store, players.deletion_key(player_id).partition)


def _id(item: Item) -> str:
    return item.key.partition.partition("#")[2]


def mend(site: Site, items: Items) -> None:
    for player_id in _departed(items):
        _note_deletion(site, player_id)
    for name in chain(items("name"), items("lookalike")):
        _release_if_gone(site, name)
    for item in items("player"):
        if item.key == players.profile_key(_id(item)):
            _mend_profile(site, item)
    for entry in items(outbox.KIND):
        events = [event for event in entry.data["events"] if _has_happened(site, event)]
        if events != entry.data["events"]:
            site.write(Put(entry.changed(events=events)) if events else Delete(entry.key))


def _departed(items: Items) -> Iterator[str]:
    yield from (task.data["player"] for task in items("departure"))
    events = (event for entry in items(outbox.KIND) for event in entry.data["events"])
    yield from (event["data"]["player"] for event in events if event["kind"] == "player_deleted")


def _note_deletion(site: Site, player_id: str) -> None:
    if not site.store.get(deletion := players.deletion_key(player_id)):
        site.write(Put(Item(deletion, {"at": site.now()})))


def _release_if_gone(site: Site, name: Item) -> None:
    player_id = name.data["id"]
    profile, deletion = players.profile_key(player_id), players.deletion_key(player_id)
    if site.store.get(deletion) or not site.store.get(profile):
        site.write(Delete(name.key))
        _note_deletion(site, player_id)


def _mend_profile(site: Site, profile: Item) -> None:
    player_id, name = profile.data["id"], profile.data["name"]
    if site.store.get(players.deletion_key(player_id)):
        deleted = outbox.announce(site.now(), ("player_deleted", {"player": player_id}))
        site.write(Delete(profile.key), deleted)
        return
    claim = site.store.get(players.name_key(name))
    if claim is None:
        site.write(Put(Item(players.name_key(name), {"id": player_id})))
    elif claim.data["id"] != player_id:
        name = f"{name[:31]}-{player_id[:8]}"
        claim = Item(players.name_key(name), {"id": player_id})
        site.write(Put(profile.changed(name=name)), Put(claim))


def _has_happened(site: Site, event: Json) -> bool:
    """Whether the match, as it is restored, has come as far as one of the built-in events."""
    if event["kind"] not in _OF_A_MATCH:
        return True
    try:
        match = matches.read(site, event["data"]["match"])
    except NotFound:
        return False
    return {"result": match.outcome is not None, "annulled": match.void}.get(event["kind"], True)
