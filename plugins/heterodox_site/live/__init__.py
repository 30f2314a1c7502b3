"""Live updates: a socket is told that a match or an inbox has changed."""

from heterodox import hookimpl
from heterodox.outbox import Event
from heterodox.site import Site
from heterodox.web import Route


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.live.routes import ROUTES

    return ROUTES


# Last, so that the notice is in the inbox by the time that its player looks.
@hookimpl(trylast=True)
def heterodox_event(site: Site, event: Event) -> None:
    if site.sockets:
        from heterodox_site.live.messages import by_topic

        for topic, texts in by_topic(event).items():
            site.sockets.send(topic, texts)
