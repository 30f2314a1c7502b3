"""Lists of matches, and the vacation that pauses a player's clocks in all of theirs."""

from heterodox import hookimpl
from heterodox.matches import VACATION
from heterodox.outbox import Event
from heterodox.site import Site
from heterodox.store import Item
from heterodox.web import Route


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.dashboard import lists, vacation

    return [*lists.ROUTES, *vacation.ROUTES]


@hookimpl
def heterodox_event(site: Site, event: Event) -> None:
    from heterodox_site.dashboard import vacation

    if event.kind == "match_started":
        vacation.copy_into_new(site, event.data["match"], event.data["players"])


@hookimpl
def heterodox_due(site: Site, item: Item) -> bool | None:
    from heterodox_site.dashboard import vacation

    if item.key.kind != VACATION:
        return None
    vacation.spread(site, item)
    return True
