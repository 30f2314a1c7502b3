"""Receipts, by which a repeated request gets its first answer and changes nothing."""

from hashlib import blake2b
from typing import NamedTuple, Self

import orjson

from heterodox.context import Context
from heterodox.matches.clock import DAY
from heterodox.matches.log import entry_at
from heterodox.matches.model import Match, converter, existing, head_key
from heterodox.matches.revision import Revision
from heterodox.protocol import Json
from heterodox.refusals import Refusal
from heterodox.store import Item, Key, Put, new_id

KEPT_SECONDS = 7 * DAY
#: What the head itself can still tell, however long after.
_LASTING = {
    "id",
    "game",
    "players",
    "created",
    "seed",
    "start_position",
    "hidden",
    "teams",
    "private",
    "pointers",
}


class Receipt(NamedTuple):
    match_id: str
    name: str
    fingerprint: str

    @classmethod
    def of(cls, match_id: str, player_id: str = "", key: object = None, body: object = "") -> Self:
        """The receipt for a player's request. Without a key, no other request can match it."""
        return cls(match_id, _digest([player_id, key or new_id()]), _digest(body))

    @property
    def key(self) -> Key:
        return Key(head_key(self.match_id).partition, f"receipt#{self.name}")

    def put(self, head: Json, now: float) -> Put:
        """Keeps the head from which the answer was made, less what is stored elsewhere."""
        kept = {name: head[name] for name in head if name not in _LASTING and name != "state"}
        data = {"fingerprint": self.fingerprint, "at": now, "head": kept}
        return Put(Item(self.key, data, expires=now + KEPT_SECONDS))

    def find(self, site: Context) -> Revision | None:
        """The match as this request left it, if it has been stored."""
        item = site.store.get(self.key)
        if item is None:
            return None
        if item.data["fingerprint"] != self.fingerprint:
            raise Refusal("key_reused", "this Idempotency-Key was used for a different request")
        latest = existing(site.store.get(head_key(self.match_id)), self.match_id).data
        head = {name: latest[name] for name in latest.keys() & _LASTING} | item.data["head"]
        head["state"] = entry_at(site, self.match_id, head["entry"]).state
        return Revision(site, converter.structure(head, Match), item.data["at"])


def _digest(value: object) -> str:
    return blake2b(orjson.dumps(value), digest_size=16).hexdigest()
