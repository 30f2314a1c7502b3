"""A match's messages. Each names a seat, not a player, so none outlasts its author's name."""

import re

from heterodox.matches import Match
from heterodox.protocol import Json
from heterodox.refusals import NotFound, Refusal
from heterodox.site import Site
from heterodox.store import Change, Item, Key, Put

MAX_CHARACTERS = 1000
#: The ids of a channel's messages are its prefix and a number.
PUBLIC = "all-"
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def partition(match_id: str) -> str:
    return f"chat#{match_id}"


def team_prefix(team: int) -> str:
    return f"team{team}-"


def following(site: Site, match_id: str, prefix: str, seat: int, text: str) -> Item:
    """The channel's next message, yet to be stored."""
    text = text.replace("\r\n", "\n").strip()
    if not 0 < len(text) <= MAX_CHARACTERS or _CONTROL.search(text):
        rule = f"a message has 1 to {MAX_CHARACTERS} characters, and no control characters"
        raise Refusal("invalid_message", rule)
    latest = site.store.query(partition(match_id), prefix, limit=1, reverse=True).items
    number = int(latest[0].key.sort.removeprefix(prefix)) + 1 if latest else 1
    key = Key(partition(match_id), f"{prefix}{number:08d}")
    return Item(key, {"seat": seat, "text": text, "at": site.now(), "hidden": False})


def set_hidden(site: Site, match_id: str, message_id: str, hidden: bool, *also: Change) -> None:
    message = site.store.get(Key(partition(match_id), message_id))
    if message is None:
        raise NotFound("unknown_message", f"this match has no message {message_id!r:.60}")
    site.store.write(Put(message.changed(hidden=hidden)), *also)


def show(match: Match, message: Item) -> Json:
    return message.data | {
        "id": message.key.sort,
        "channel": "all" if message.key.sort.startswith(PUBLIC) else "team",
        "player": match.players[message.data["seat"]],
    }
