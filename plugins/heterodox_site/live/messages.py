"""What sockets are told of an event. A socket outlasts a sign-out, so it hears no secret."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

import orjson

from heterodox import HeterodoxError
from heterodox.matches import Sight
from heterodox.outbox import Event
from heterodox.protocol import Json
from heterodox.site import Site

#: Each comes only with a change that anyone who polls the match would see.
_OF_A_MATCH = ("match_started", "turn", "offer", "result", "annulled", "changed")
_OF_AN_INBOX = ("challenge", "challenge_closed", "turn", "offer", "low_time", "result")
#: API Gateway charges for a longer message as for several.
_MOST_BYTES = 32 * 1024


def by_topic(site: Site, event: Event) -> dict[str, Iterable[str]]:
    kind, data = event.kind, event.data
    players: dict[str, list[str]] = defaultdict(list)
    spectators: dict[str, Iterable[str]] = {}
    if kind in _OF_A_MATCH or kind == "chat":
        hint = {"changed": "chat" if kind == "chat" else "match", "match": data["match"]}
        for each in data["players"]:
            players[f"player#{each}"].append(_text(hint))
        if not data.get("team"):
            texts = [_text(hint)] if kind == "chat" else _with_answer(site, hint)
            spectators[f"match#{data['match']}"] = texts
    if kind in _OF_AN_INBOX:
        hint = {"changed": "inbox", "match": data.get("match")}
        for seat in data.get("seats", range(len(data["players"]))):
            players[f"player#{data['players'][seat]}"].append(_text(hint))
    return {**players, **spectators}


def _with_answer(site: Site, hint: Json) -> Iterator[str]:
    """Where anyone may read the match, it is read once here and not by each spectator."""
    text = _text(hint)
    if site.settings.access != "members":
        with suppress(HeterodoxError):  # They are still told to read it themselves.
            sight = Sight(site, hint["match"], None)
            if not sight.revision.match.private:
                whole = orjson.dumps(hint | {"answer": sight.show(None, None)})
                text = whole.decode() if len(whole) <= _MOST_BYTES else text
    yield text


def _text(message: Json) -> str:
    return orjson.dumps(message).decode()
