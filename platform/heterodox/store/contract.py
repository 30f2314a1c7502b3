"""What a store holds and promises. Every back end keeps to DynamoDB's limits."""

import os
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple, Protocol

import orjson

from heterodox.protocol import Json
from heterodox.refusals import TooLarge, Unavailable

MAX_KEY_BYTES = 1024
MAX_ITEM_BYTES = 400 * 1024
MAX_WRITE_BYTES = 4 * 1024 * 1024
MAX_WRITE_ITEMS = 100
#: Due items of this kind and sort key have a queue of their own, so that no backlog delays a flag.
URGENT = "match", "head"
#: Room for an item's attribute names, version and times.
_ITEM_OVERHEAD = 128


class Key(NamedTuple):
    """Items of one partition are read in the order of `sort`."""

    partition: str
    sort: str

    @property
    def kind(self) -> str:
        """The partition up to its first `#`, which by convention says whose item this is."""
        return self.partition.partition("#")[0]

    @property
    def urgent(self) -> bool:
        return (self.kind, self.sort) == URGENT

    @property
    def fits(self) -> bool:
        return all(0 < len(part.encode()) <= MAX_KEY_BYTES for part in self)


#: What the host keeps under this kind, such as the heartbeat, does not make a store a site.
HOUSEKEEPING = "site"
#: Stored before anything else is. Each of these two is first written only if the other is absent.
FOUNDED = Key(HOUSEKEEPING, "founded")
IMPORTING = Key(HOUSEKEEPING, "import")


class Item(NamedTuple):
    key: Key
    data: Json
    #: The version that was read; 0 for an item that is not stored yet.
    version: int = 0
    #: When the sweeper should offer the item to `heterodox_due`.
    due: float | None = None
    #: When the store may forget the item. It can be days late, so readers check `expired`.
    expires: float | None = None

    def expired(self, now: float) -> bool:
        return self.expires is not None and self.expires <= now

    def changed(self, **data: Any) -> "Item":
        """The same item with some of its data replaced."""
        return self._replace(data=self.data | data)


class Put(NamedTuple):
    """Store the item as its next version, if it is still at its own or `force` is set."""

    item: Item
    force: bool = False

    @property
    def key(self) -> Key:
        return self.item.key

    @property
    def version(self) -> int | None:
        return None if self.force else self.item.version


class Delete(NamedTuple):
    """Remove an item; given a version, only if it is still at that one."""

    key: Key
    version: int | None = None


class Check(NamedTuple):
    """Write nothing unless an item is still at this version."""

    key: Key
    version: int


Change = Put | Delete | Check


class Page(NamedTuple):
    items: list[Item]
    #: The `after` of the following page; None on the last.
    next: str | None

    @classmethod
    def of(cls, found: list[Item], limit: int) -> "Page":
        """The page made from a read of one item more than its limit."""
        return cls(found[:limit], found[limit - 1].key.sort if len(found) > limit else None)


class Conflict(Unavailable):
    """Someone else wrote first, and nothing was written. Read again and retry."""

    def __init__(self) -> None:
        super().__init__("too many requests are changing this at once; try again")


class Misconfigured(Unavailable):
    """The store is missing or forbidden, and trying again will not help until that is mended."""


class Glancing(Unavailable):
    """A write was refused, since it might rest on a read that was out of date."""


consistent = ContextVar("consistent", default=True)


@contextmanager
def glancing() -> Iterator[None]:
    """Reads in the block cost half as much on DynamoDB, and may miss the last second's writes.

    A site's store takes no writes in it.
    """
    token = consistent.set(False)
    try:
        yield
    finally:
        consistent.reset(token)


class Store(Protocol):
    """Reads are consistent, except `due` and when `glancing`. Any call may raise `Unavailable`."""

    def get(self, key: Key) -> Item | None: ...

    def get_many(self, *keys: Key) -> list[Item | None]:
        """The items in the order of their keys, in one round trip for each hundred."""

    def query(
        self,
        partition: str,
        prefix: str = "",
        *,
        after: str | None = None,
        limit: int = 100,
        reverse: bool = False,
    ) -> Page:
        """Items whose sort key has the prefix. So must `after`, the sort key to start beyond."""

    def write(self, *changes: Change) -> None:
        """Make all of the changes, or raise `Conflict` and make none."""

    def due(self, now: float, limit: int) -> list[Key]:
        """A hint of which items are due: the urgent ones, then the rest, each earliest first."""

    def purge(self, now: float) -> None:
        """Reclaim the space of expired items."""

    def scan(self) -> Iterator[Item]:
        """Every item but `FOUNDED`, which marks the store and is no part of a backup."""


def each_item(store: Store, partition: str, prefix: str = "") -> Iterator[Item]:
    """All that a query finds, page after page."""
    after = None
    while True:
        page = store.query(partition, prefix, after=after, limit=1000)
        yield from page.items
        if (after := page.next) is None:
            return


def encode(changes: Sequence[Change]) -> list[str]:
    """The JSON text of each change's data, once the write is known to be within the limits."""
    if len({change.key for change in changes}) < len(changes):
        raise ValueError("a write may not touch an item twice")
    if len(changes) > MAX_WRITE_ITEMS:
        raise TooLarge("too_large", f"a write holds at most {MAX_WRITE_ITEMS} items")
    texts, total = [], 0
    for change in changes:
        text = orjson.dumps(change.item.data) if isinstance(change, Put) else b""
        size = len(text) + len("".join(change.key).encode()) + _ITEM_OVERHEAD
        total += size
        if not change.key.fits or size > MAX_ITEM_BYTES or total > MAX_WRITE_BYTES:
            raise TooLarge("too_large", f"this {change.key.kind:.40} is too large to store")
        texts.append(text.decode())
    return texts


def attempts(count: int = 10) -> Iterator[int]:
    """Numbers the tries of a read-and-write loop, pausing between them; `Conflict` at the end."""
    for attempt in range(count):
        if attempt:
            time.sleep(random.uniform(0, min(0.005 * 2**attempt, 0.2)))
        yield attempt
    raise Conflict


def new_id() -> str:
    """96 random bits: an id that cannot be guessed."""
    return os.urandom(12).hex()


def sortable(seconds: float) -> str:
    """A time as text that sorts in order, for use in keys."""
    milliseconds = round(seconds * 1000)
    # Before 1970, it counts up from long ago, after a sign that sorts ahead of any digit.
    return f"{milliseconds:015d}" if milliseconds >= 0 else f"-{10**14 + milliseconds:014d}"
