"""A rating for each player in each game, and leaderboards."""

from heterodox import hookimpl, matches
from heterodox.outbox import Event
from heterodox.site import Items, Site
from heterodox.web import Route


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.ratings.routes import ROUTES

    return ROUTES


@hookimpl
def heterodox_event(site: Site, event: Event) -> None:
    from heterodox_site.ratings import correcting, ledger

    if event.kind in ("result", "annulled") and event.data["rated"]:
        ledger.rate(site, event.data["match"])
        # It may have been voided even while it was being rated.
        if matches.read(site, event.data["match"]).void:
            correcting.unrate(site, event.data["match"])
    elif event.kind == "player_deleted":
        ledger.forget(site, event.data["player"])


@hookimpl
def heterodox_mend(site: Site, items: Items) -> None:
    from heterodox_site.ratings.mending import mend

    mend(site, items)
