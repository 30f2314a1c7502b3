"""What one process knows of outages: the store's failures that it met, and the heartbeat.

The heartbeat is stored in several partitions. A process reads one of them and remembers it, so
that no one item limits how many requests a site can serve.
"""

import math
import random
import threading
from weakref import WeakKeyDictionary

from heterodox.context import Context
from heterodox.matches.clock import Span
from heterodox.store import Item, Key

HEARTBEAT = Key("site", "heartbeat")
#: All are written in one transaction. Each can be read 3,000 times a second.
HEARTBEATS = HEARTBEAT, *(Key(f"site#{number}", "heartbeat") for number in (1, 2, 3))
#: A write that takes longer has kept its players waiting.
_SLOW_SECONDS = 1
#: How long a failure is taken to last, if nothing is tried after it.
_DOUBT_SECONDS = 90
#: How old a copy of the heartbeat may be when a move is charged by it.
_FRESH_SECONDS = 1


def is_late(heartbeat: Item, now: float) -> bool:
    at = heartbeat.data["at"]  # None if an outage was stored before any sweeper ran.
    return at is not None and now - at > heartbeat.data["patience"]


class Watch:
    def __init__(self) -> None:
        #: The last heartbeat before this process's first.
        self.took_over: float | None = None
        self.restarted = False
        #: The one of the `HEARTBEATS` that this process reads.
        self.key = random.choice(HEARTBEATS)
        self._heartbeat: Item | None = None
        self._read_at = -math.inf
        #: The first and last of the failures that no good write has followed.
        self._failing: Span | None = None
        self._unrecorded: list[Span] = []
        self._lock = threading.Lock()

    def needs_heartbeat(self, now: float, *, exact: bool) -> bool:
        """For a mere look at a clock, the copy serves for as long as it shows a live sweeper."""
        if now - self._read_at < _FRESH_SECONDS:
            return False
        copy = self._heartbeat
        return exact or copy is None or copy.data["at"] is None or is_late(copy, now)

    def remember(self, heartbeat: Item | None, now: float) -> None:
        with self._lock:
            if now >= self._read_at:
                self._heartbeat, self._read_at = heartbeat, now

    def is_failing(self, now: float) -> bool:
        failing = self._failing
        return failing is not None and now <= failing[1] + _DOUBT_SECONDS

    def failed(self, start: float, now: float) -> None:
        with self._lock:
            if not self.is_failing(now):
                self._close(now)
            self._failing = min(start, self._failing[0]) if self._failing else start, now

    def wrote(self, start: float, now: float) -> None:
        with self._lock:
            self._close(now)
            if now - start > _SLOW_SECONDS:
                self._unrecorded.append((start, now))

    def _close(self, now: float) -> None:
        self._unrecorded, self._failing = self._own(now), None

    def _own(self, now: float) -> list[Span]:
        if self._failing is None:
            return list(self._unrecorded)
        first, last = self._failing
        return [*self._unrecorded, (first, min(now, last + _DOUBT_SECONDS))]

    def known(self, now: float) -> tuple[Item | None, list[Span]]:
        """The copy of the heartbeat, and the outages that it does not hold yet."""
        with self._lock:
            return self._heartbeat, self._own(now)

    def unrecorded(self) -> list[Span]:
        return list(self._unrecorded)

    def recorded(self, spans: list[Span], heartbeat: Item, now: float) -> None:
        with self._lock:
            self._heartbeat, self._read_at = heartbeat, now
            self._unrecorded = [span for span in self._unrecorded if span not in spans]


_watches: WeakKeyDictionary[Context, Watch] = WeakKeyDictionary()


def watch(site: Context) -> Watch:
    return _watches.get(site) or _watches.setdefault(site, Watch())


def with_heartbeat(site: Context, *keys: Key) -> list[Item | None]:
    """The items and then the heartbeat, which is read in the same round trip and remembered."""
    own, now = watch(site), site.now()
    *found, heartbeat = site.store.get_many(*keys, own.key)
    if heartbeat is None and own.key != HEARTBEAT:  # Until its first beat, a site has only that.
        heartbeat = site.store.get(HEARTBEAT)
    own.remember(heartbeat, now)
    return [*found, heartbeat]
