"""Tournaments: round robins, Swiss events, knockouts, and those that an organiser pairs."""

from heterodox import hookimpl
from heterodox.outbox import Event
from heterodox.site import Items, Site
from heterodox.store import Item
from heterodox.web import Route


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.tournaments.routes import ROUTES

    return ROUTES


@hookimpl
def heterodox_event(site: Site, event: Event) -> None:
    if event.kind in ("result", "annulled"):
        from heterodox_site.tournaments.results import note_result

        note_result(site, event.data["match"])
    elif event.kind == "player_deleted":
        from heterodox_site.tournaments.entering import forget

        forget(site, event.data["player"])


@hookimpl
def heterodox_due(site: Site, item: Item) -> bool | None:
    if item.key.kind != "tournament":
        return None
    from heterodox_site.tournaments.running import take_up

    take_up(site, item.key.partition.partition("#")[2])
    return True


@hookimpl
def heterodox_mend(site: Site, items: Items) -> None:
    from heterodox_site.tournaments.mending import mend

    mend(site, items)
