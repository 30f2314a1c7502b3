"""Tables that fill as they are read, so that a cold start pays only for what it uses."""

from collections.abc import Callable
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Pool:
    """Caches that are emptied together once they hold more than `bound` units in all."""

    def __init__(self, bound: int) -> None:
        self.bound, self._held = bound, 0
        self._caches: list[dict[Any, Any] | Pool] = []

    def add(self, units: int, *caches: "dict[Any, Any] | Pool") -> None:
        """Count what is about to be stored, and where."""
        if self._held + units > self.bound:
            self.clear()
        self._held += units
        self._caches += caches

    def clear(self) -> None:
        caches, self._caches, self._held = self._caches, [], 0
        for cache in caches:
            cache.clear()


#: The entries of all tables that have a limit. Memory is the process's, so games share the pool.
answers = Pool(30_000)


class Lazy(dict[K, V]):
    """A dict that works out missing values. Give a `limit` where outside input picks the keys."""

    __slots__ = ("_fill", "_limit")

    def __init__(self, fill: Callable[[K], V], limit: int | None = None) -> None:
        self._fill, self._limit = fill, limit

    def __missing__(self, key: K) -> V:
        value = self._fill(key)
        if self._limit is not None:
            if len(self) >= self._limit:
                self.clear()
            answers.add(1, self)
        self[key] = value
        return value


#: `table[key]` as a function for `map`, by a shorter way than `operator.getitem` takes.
look_up: Callable[[Lazy[Any, Any], Any], Any] = dict.__getitem__
