"""Receipts, by which a repeated request gets its first answer and changes nothing."""

from hashlib import blake2b
from typing import NamedTuple, Self

import orjson

from heterodox.context import Context
from heterodox.matches import deltas, log
from heterodox.matches.clock import DAY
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
#: A log entry is kept for good, so a larger receipt is an item of its own, which expires.
_NOTE_BYTES = 256


class Receipt(NamedTuple):
    match_id: str
    name: str
    fingerprint: str
    #: For a move: its player's id and turn token, by which its log entry can be found again.
    turn: tuple[str, str] | None = None

    @classmethod
    def of(cls, match_id: str, player_id: str = "", key: object = None, body: object = "") -> Self:
        """The receipt for a player's request. Without a key, no other request can match it."""
        return cls(match_id, _digest([player_id, key or new_id()]), _digest(body))

    @property
    def key(self) -> Key:
        return Key(head_key(self.match_id).partition, f"receipt#{self.name}")

    def put(self, head: Json, now: float) -> Put:
        """Keeps the head from which the answer was made, less what is stored elsewhere."""
        data = {"fingerprint": self.fingerprint, "at": now, "head": _passing(head)}
        return Put(Item(self.key, data, expires=now + KEPT_SECONDS))

    def note(self, head: Json, number: int, entry: Json) -> Json | None:
        """What the move's log entry can hold in place of `put`: where the head is unusual."""
        if self.turn is None:
            return None
        note = {self.name: deltas.between(_usual(head, number, entry), _passing(head))}
        return note if len(orjson.dumps(note)) <= _NOTE_BYTES else None

    def find(self, site: Context) -> Revision | None:
        """The match as this request left it, if it has been stored."""
        item = site.store.get(self.key)
        if item and item.data["fingerprint"] != self.fingerprint:
            raise Refusal("key_reused", "this Idempotency-Key was used for a different request")
        if not (item or self.turn):
            return None
        latest = existing(site.store.get(head_key(self.match_id)), self.match_id).data
        kept = item.data if item else self._noted(site, latest)
        if kept is None:
            return None
        head = {name: latest[name] for name in latest.keys() & _LASTING} | kept["head"]
        head["state"] = log.entry_at(site, self.match_id, head["entry"]).state
        return Revision(site, converter.structure(head, Match), kept["at"])

    def _noted(self, site: Context, latest: Json) -> Json | None:
        """What `put` would have stored, from the entry that spent the turn token."""
        assert self.turn
        match, (player_id, token) = converter.structure(latest, Match), self.turn
        seat = match.seat_of(player_id)
        if seat is None or (issued := match.spent_token_issued_at(seat, token)) is None:
            return None
        number, entry = log.next_by(site, match, seat, issued) or (0, {})
        if (delta := entry.get("receipt", {}).get(self.name)) is None:
            return None
        return {"at": entry["at"], "head": deltas.applied(_usual(latest, number, entry), delta)}


def _passing(head: Json) -> Json:
    return {name: head[name] for name in head if name not in _LASTING and name != "state"}


def _usual(head: Json, number: int, entry: Json) -> Json:
    """The passing part of the head that such an entry mostly leaves. Stored notes build on it."""
    seats = len(head["players"])
    usual: Json = {name: entry[name] for name in ("ply", "latest")} | {
        "updated": entry["at"],
        "entry": number,
        "renewed": [number] * seats,
        "floor": 0,
        "premoves": [[]] * seats,
    }
    if clock := head.get("clock"):
        usual["clock"] = {
            "control": clock["control"],
            "remaining": entry["clocks"],
            "since": entry["at"],
            "paused_until": [0] * seats,
            "warned": [False] * seats,
            "adjustments": 0,
            "added": [],
        }
    return usual


def _digest(value: object) -> str:
    return blake2b(orjson.dumps(value), digest_size=16).hexdigest()
