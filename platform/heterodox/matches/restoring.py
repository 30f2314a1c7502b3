"""Makes matches whole again from a scan of a live store, which is no snapshot."""

from collections.abc import Iterable

from heterodox import outbox
from heterodox.matches import listing
from heterodox.matches.model import KIND, Match, converter, is_entry
from heterodox.matches.watch import HEARTBEAT, HEARTBEATS
from heterodox.store import Item


class Heads:
    """Each match is restored as of the head that the scan caught."""

    def __init__(self, scanned: Iterable[Item]) -> None:
        self._last_entries = {
            item.key.partition: item.data["entry"] for item in scanned if is_head(item)
        }

    def restored(self, item: Item) -> list[Item]:
        """What to store for a scanned item. For a head, that is its rows and not yet itself."""
        if item.key in HEARTBEATS:  # The time since then was an outage, and flags nobody.
            return [item.changed(patience=0)] if item.key == HEARTBEAT else []
        if is_head(item):
            rows = listing.rows(converter.structure(item.data, Match))
            return [Item(key, row) for key, row in rows.items()]
        if not self._agrees(item):
            return []
        if is_entry(item.key) and item.due is not None:  # Plugins look for events in the outbox.
            events, carriers = outbox.unloaded(item)
            return [events, *carriers]
        return [item]

    def _agrees(self, item: Item) -> bool:
        if item.key.kind != KIND:
            return item.key.kind != listing.KIND
        last = self._last_entries.get(item.key.partition)
        kind, _, rest = item.key.sort.partition("#")
        if last is None:
            return False
        if kind == "receipt":
            return bool(item.data["head"]["entry"] <= last)
        return kind != "log" or int(rest) <= last


def is_head(item: Item) -> bool:
    return item.key.kind == KIND and item.key.sort == "head"
