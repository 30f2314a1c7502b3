"""Hands out a socket's address, with a ticket for what the caller may hear."""

from heterodox import matches, sockets
from heterodox.protocol import Json
from heterodox.refusals import NotFound, Unauthorized
from heterodox.web import Call, Route

_PER_MINUTE = 600


def address(call: Call) -> Json:
    call.throttle("live", _PER_MINUTE)
    site, viewer, watched = call.site, call.viewer, call.text("match")
    if site.sockets is None:
        raise NotFound("no_live_updates", "this site has no live updates, so poll")
    topics = [f"player#{viewer.id}"] if viewer else []
    if watched:
        match = matches.read(site, watched)
        seated = viewer and match.seat_of(viewer.id) is not None
        if match.private and not (seated or (viewer and viewer.admin)):
            raise NotFound("unknown_match", f"there is no match {watched!r:.60}")
        topics += [] if seated else [f"match#{match.id}"]
    if not topics:
        raise Unauthorized("not_signed_in", "sign in, or name a match to watch")
    url = f"{site.sockets.address(call.request.host)}?ticket={sockets.issue(site, topics)}"
    return {"url": url, "seconds": sockets.LIFETIME_SECONDS}


ROUTES = [Route("GET", "/v1/live", address)]
