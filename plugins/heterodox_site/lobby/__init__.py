"""Challenges: direct, open or by an unlisted link, and rematches."""

from heterodox import hookimpl
from heterodox.outbox import Event
from heterodox.site import Items, Site
from heterodox.store import Item
from heterodox.web import Route


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.lobby.routes import ROUTES

    return ROUTES


@hookimpl
def heterodox_due(site: Site, item: Item) -> bool | None:
    from heterodox_site.lobby import challenges, model

    if item.key.kind != model.KIND:
        return None
    challenges.expire(site, item.data["id"])
    return True


@hookimpl
def heterodox_event(site: Site, event: Event) -> None:
    if event.kind == "player_deleted":
        from heterodox_site.lobby.challenges import leave_all

        leave_all(site, event.data["player"])


@hookimpl
def heterodox_mend(site: Site, items: Items) -> None:
    from heterodox_site.lobby.mending import mend

    mend(site, items)
