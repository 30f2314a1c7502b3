"""Adds to the lists of members and of addresses those who came before the lists did."""

import logging
from collections.abc import Iterable

from heterodox import players
from heterodox.refusals import Unavailable
from heterodox.site import Site
from heterodox.store import Item, Key, Put
from heterodox_site.accounts import addresses

#: Of a kind that leaves an empty store empty, for an import.
_TRIED = Key("site", "indexes")

logger = logging.getLogger(__name__)


def try_once(site: Site) -> None:
    """It takes a scan, to which the functions on AWS have no right."""
    if site.store.get(_TRIED) is None:
        try:
            build(site, site.store.scan())
        except Unavailable:
            logger.warning("if this site began on version 0.1, run `heterodox reindex`")
        site.store.write(Put(Item(_TRIED, {}), force=True))


def build(site: Site, items: Iterable[Item]) -> int:
    rows = []
    for item in items:
        player_id = item.key.partition.partition("#")[2]
        if item.key == addresses.key(player_id) and item.data["confirmed"]:
            rows.append(addresses.row(player_id, item.data["address"]))
        elif item.key == players.profile_key(player_id):
            rows.append(
                Put(Item(players.member_key(item.data["name"]), {"id": player_id}), force=True)
            )
    for row in rows:
        site.store.write(row)
    return len(rows)
