"""Tells players what needs them: in an inbox, and by e-mail to a confirmed address."""

from heterodox import hookimpl
from heterodox.outbox import Event
from heterodox.site import Site
from heterodox.web import Route
from heterodox_site.notices.kinds import FILED_KINDS, MAIL_EVENT


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.notices.routes import ROUTES

    return ROUTES


@hookimpl
def heterodox_event(site: Site, event: Event) -> None:
    if event.kind in FILED_KINDS:
        from heterodox_site.notices.delivery import deliver

        deliver(site, event)
    elif event.kind == MAIL_EVENT:
        from heterodox_site.notices.delivery import mail_queued

        mail_queued(site, event.data["player"], Event(**event.data["event"]))
