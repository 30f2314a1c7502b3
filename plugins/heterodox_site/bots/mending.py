"""A backup can hold a bot's turn without the event that calls it to move."""

from collections.abc import Collection

from heterodox.matches import is_head, read
from heterodox.outbox import announce
from heterodox.site import Items, Site


def mend(site: Site, items: Items, bot_ids: Collection[str]) -> None:
    for match in (read(site, item.data["id"]) for item in items("match") if is_head(item)):
        ids = [player["id"] for player in match.players]
        if seats := [seat for seat in match.to_move if ids[seat] in bot_ids]:
            about = {"match": match.id, "game": match.game, "players": ids}
            site.write(announce(site.now(), ("turn", about | {"seats": seats, "ply": match.ply})))
