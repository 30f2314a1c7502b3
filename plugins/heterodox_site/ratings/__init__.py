"""A rating for each player in each game, and leaderboards."""

from heterodox import hookimpl
from heterodox.outbox import Event
from heterodox.site import Items, Site
from heterodox.web import Route


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.ratings.routes import ROUTES

    return ROUTES


@hookimpl
def heterodox_event(site: Site, event: Event) -> None:
    from heterodox_site.ratings import ledger

    if event.kind == "result" and event.data["rated"]:
        ledger.rate(site, event.data["match"])
    elif event.kind == "player_deleted":
        ledger.forget(site, event.data["player"])


@hookimpl
def heterodox_mend(site: Site, items: Items) -> None:
    from heterodox_site.ratings.mending import mend

    mend(site, items)
