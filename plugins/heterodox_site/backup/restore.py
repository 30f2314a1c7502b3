"""Fills an empty store from a backup, in an order that is safe while its sweeper runs."""

from collections.abc import Iterator
from hashlib import file_digest
from itertools import islice
from pathlib import Path

import orjson

from heterodox.errors import HeterodoxError
from heterodox.matches import Heads, is_head
from heterodox.store import Delete, Item, Key, Put, Store
from heterodox_site.backup import archive

#: Says how far an unfinished import has come.
BOOKMARK = Key("site", "import")
_BATCH_ITEMS = 50
_BATCH_BYTES = 1024 * 1024


class Restore:
    """A backup that has been read through and found whole."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._heads = Heads(archive.read(path))
        self.total = sum(1 for _ in self._items())
        with path.open("rb") as file:
            self._digest = file_digest(file, "sha256").hexdigest()

    def run(self, store: Store) -> Iterator[int]:
        """Yields how many items are in. After an interruption it goes on from where it was."""
        bookmark = self._bookmark(store)
        done = bookmark.data["done"]
        for batch in _batches(islice(self._items(), done, None)):
            done += len(batch)
            store.write(
                *(Put(item, force=True) for item in batch), Put(bookmark.changed(done=done))
            )
            bookmark = bookmark._replace(version=bookmark.version + 1)
            yield done
        store.write(Delete(BOOKMARK))

    def _bookmark(self, store: Store) -> Item:
        bookmark = store.get(BOOKMARK)
        if bookmark and bookmark.data["file"] != self._digest:
            raise HeterodoxError("the store holds part of another backup; finish importing that")
        if not bookmark and any(item.key.partition != BOOKMARK.partition for item in store.scan()):
            raise HeterodoxError("the store already holds a site; import into an empty one")
        return bookmark or Item(BOOKMARK, {"file": self._digest, "done": 0})

    def _items(self) -> Iterator[Item]:
        """What falls due comes last, when all that it could need is there."""
        for item in archive.read(self._path):
            if item.due is None or is_head(item):
                yield from self._heads.restored(item)
        for item in archive.read(self._path):
            if item.due is not None or is_head(item):
                yield item


def _batches(items: Iterator[Item]) -> Iterator[list[Item]]:
    batch: list[Item] = []
    size = 0
    for item in items:
        batch.append(item)
        size += len(orjson.dumps(item.data))
        if len(batch) == _BATCH_ITEMS or size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
