"""Live updates: a socket is told that a match or an inbox has changed, and nothing else."""

from collections.abc import Iterator

import orjson

from heterodox import hookimpl
from heterodox.outbox import Event
from heterodox.protocol import Json
from heterodox.site import Site
from heterodox.web import Route

#: Each comes only with a change that anyone who polls the match would see.
_OF_A_MATCH = ("match_started", "turn", "offer", "result", "annulled", "changed")


@hookimpl
def heterodox_routes() -> list[Route]:
    from heterodox_site.live.routes import ROUTES

    return ROUTES


# Last, so that the notice is in the inbox by the time that its player looks.
@hookimpl(trylast=True)
def heterodox_event(site: Site, event: Event) -> None:
    if site.sockets:
        for topic, message in _messages(event):
            site.sockets.send(topic, orjson.dumps(message).decode())


def _messages(event: Event) -> Iterator[tuple[str, Json]]:
    kind, data = event.kind, event.data
    if kind in _OF_A_MATCH or kind == "chat":
        message = {"changed": "chat" if kind == "chat" else "match", "match": data["match"]}
        yield from ((f"player#{each}", message) for each in data["players"])
        if not data.get("team"):
            yield f"match#{data['match']}", message
    if kind in ("challenge", "turn", "offer", "low_time", "result"):
        told = (
            [data["players"][seat] for seat in data["seats"]]
            if "seats" in data
            else data["players"]
        )
        yield from ((f"player#{each}", {"changed": "inbox"}) for each in told)
