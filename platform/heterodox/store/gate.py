"""Keeps a site out of a store that is being imported into, and an import out of a site's store."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from heterodox.refusals import Unavailable
from heterodox.store.contract import (
    FOUNDED,
    HOUSEKEEPING,
    IMPORTING,
    Change,
    Check,
    Conflict,
    Glancing,
    Item,
    Key,
    Page,
    Put,
    Store,
    attempts,
    consistent,
)


class Importing(Unavailable):
    def __init__(self) -> None:
        super().__init__("the site is being restored, and opens when `heterodox import` finishes")


class Gate:
    """A store that costs two more reads a call until it is seen to hold a site, and then none."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._founded = False

    def _open(self) -> Store:
        if not self._founded:
            founded = self._store.get(FOUNDED)
            if self._store.get(IMPORTING):
                raise Importing
            self._founded = founded is not None
        return self._store

    def _found(self) -> None:
        for _ in attempts():
            self._open()
            with suppress(Conflict):
                if not self._founded:
                    self._store.write(Put(Item(FOUNDED, {})), Check(IMPORTING, 0))
                self._founded = True
                return

    def write(self, *changes: Change) -> None:
        if not consistent.get():
            raise Glancing("nothing is written during a glance")
        if not self._founded and any(change.key.kind != HOUSEKEEPING for change in changes):
            self._found()
        self._open().write(*changes)

    def get(self, key: Key) -> Item | None:
        return self._open().get(key)

    def get_many(self, *keys: Key) -> list[Item | None]:
        return self._open().get_many(*keys)

    def query(self, partition: str, prefix: str = "", **page: Any) -> Page:
        return self._open().query(partition, prefix, **page)

    def due(self, *arguments: Any, **more: Any) -> list[Key]:
        return self._open().due(*arguments, **more)

    def purge(self, now: float) -> None:
        self._open().purge(now)

    def scan(self) -> Iterator[Item]:
        return self._open().scan()
