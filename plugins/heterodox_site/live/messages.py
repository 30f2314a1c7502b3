"""What sockets are told of an event. A socket outlasts a sign-out, so it hears no move."""

from collections import defaultdict

import orjson

from heterodox.outbox import Event
from heterodox.protocol import Json

#: Each comes only with a change that anyone who polls the match would see.
_OF_A_MATCH = ("match_started", "turn", "offer", "result", "annulled", "changed")
_OF_AN_INBOX = ("challenge", "challenge_closed", "turn", "offer", "low_time", "result")


def by_topic(event: Event) -> dict[str, list[str]]:
    kind, data = event.kind, event.data
    texts: dict[str, list[str]] = defaultdict(list)
    if kind in _OF_A_MATCH or kind == "chat":
        hint = _text({"changed": "chat" if kind == "chat" else "match", "match": data["match"]})
        for each in data["players"]:
            texts[f"player#{each}"].append(hint)
        if not data.get("team"):
            texts[f"match#{data['match']}"].append(hint)
    if kind in _OF_AN_INBOX:
        hint = _text({"changed": "inbox", "match": data.get("match")})
        for seat in data.get("seats", range(len(data["players"]))):
            texts[f"player#{data['players'][seat]}"].append(hint)
    return texts


def _text(message: Json) -> str:
    return orjson.dumps(message).decode()
