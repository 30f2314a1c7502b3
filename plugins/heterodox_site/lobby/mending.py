"""Makes the challenges of a backup agree with its matches and players, and lists them afresh."""

from heterodox import matches, players
from heterodox.refusals import NotFound
from heterodox.site import Items, Site
from heterodox.store import Delete, Put
from heterodox_site.lobby import model
from heterodox_site.lobby.model import Challenge


def mend(site: Site, items: Items) -> None:
    rows = {row.key for kind in (model.LOBBY, "challenges") for row in items(kind)}
    for stored in items(model.KIND):
        challenge = model.converter.structure(stored.data, Challenge)
        if _is_stranded(site, challenge):
            challenge.status, challenge.match = "withdrawn", None
        elif challenge.status != "open":
            continue
        changes = model.changes(stored, challenge)
        site.write(*changes)
        rows -= {change.key for change in changes if isinstance(change, Put)}
    for key in rows:
        site.write(Delete(key))


def _is_stranded(site: Site, challenge: Challenge) -> bool:
    """Whether its match began too late for the backup, or it waits for someone who has left."""
    if challenge.match:
        try:
            matches.read(site, challenge.match)
        except NotFound:
            return True
    deletions = (players.deletion_key(player["id"]) for player in challenge.players)
    return challenge.status == "open" and any(site.store.get_many(*deletions))
