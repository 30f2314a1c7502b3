"""Tables that fill as they are read, so that a cold start pays only for what it uses."""

from collections.abc import Callable
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Lazy(dict[K, V]):
    """A dict that works out missing values. Give a `limit` where outside input picks the keys."""

    __slots__ = ("_fill", "_limit")

    def __init__(self, fill: Callable[[K], V], limit: int | None = None) -> None:
        self._fill = fill
        self._limit = limit

    def __missing__(self, key: K) -> V:
        value = self._fill(key)
        if self._limit is not None:
            if len(self) >= self._limit:
                self.clear()
            footprint.remember(self)
        self[key] = value
        return value


#: `table[key]` as a function for `map`, by a shorter way than `operator.getitem` takes.
look_up: Callable[[Lazy[Any, Any], Any], Any] = dict.__getitem__


class Footprint:
    """Bounds what all games' tables hold together.

    Tables with a limit only remember answers, and are emptied when they hold `entries` in all.
    The rest are dear to make, and are counted in units of about 100 bytes. They hang from the
    referees, which are let go past `bound` units; a game that is in use keeps its own.
    """

    def __init__(self, bound: int, entries: int) -> None:
        self.bound, self.entries = bound, entries
        self.referees: dict[Any, Any] = {}
        self._used = 0
        #: A table for each entry made since they were last emptied.
        self._remembering: list[Lazy[Any, Any]] = []

    def add(self, units: int) -> None:
        self._used += units
        if self._used > self.bound:
            self.clear()

    def remember(self, table: Lazy[Any, Any]) -> None:
        if len(self._remembering) >= self.entries:
            self._forget()
        self._remembering.append(table)

    def clear(self) -> None:
        self._used = 0
        self.referees.clear()
        self._forget()

    def _forget(self) -> None:
        tables, self._remembering = self._remembering, []
        for table in tables:
            table.clear()


footprint = Footprint(bound=150_000, entries=30_000)
