"""Fills an empty store from a backup. Until the last write, a site on that store answers 503."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path
from tempfile import TemporaryDirectory

import orjson

from heterodox.errors import HeterodoxError
from heterodox.matches import Heads, is_head
from heterodox.site import Items, Site
from heterodox.store import (
    FOUNDED,
    HOUSEKEEPING,
    IMPORTING,
    Check,
    Conflict,
    Delete,
    Item,
    Key,
    Put,
    Store,
    attempts,
    each_item,
    open_store,
)
from heterodox_site.backup import archive, mending

_BATCH_ITEMS = 50
_BATCH_BYTES = 1024 * 1024


class Restore:
    """A backup that has been read through, found whole, and made consistent in a private copy."""

    def __init__(self, path: Path) -> None:
        heads = Heads(archive.read(path))
        with path.open("rb") as file:
            self._digest = file_digest(file, "sha256").hexdigest()
        self._folder = TemporaryDirectory(prefix="heterodox-import-")
        address = f"sqlite:{self._folder.name}/copy.db"
        self._copy = open_store(address)
        for batch in _batches(_restored(path, heads)):
            self._copy.write(*batch)
        self._mend(Site(store=self._copy))
        #: How many items the file has, and how many are stored for them.
        self.backed_up = sum(1 for _ in archive.read(path))
        self.total = sum(1 for _ in self._copy.scan())

    def _mend(self, site: Site) -> None:
        mending.mend(site, _by_kind(self._copy))
        given = {"site": site, "items": _by_kind(self._copy)}
        # Not `site.ask_all`, which would only log a plugin's failure and let torn data through.
        for plugin in reversed(site.hook.heterodox_mend.get_hookimpls()):
            try:
                plugin.function(*(given[name] for name in plugin.argnames))
            except Exception as error:
                failure = f"the plugin {plugin.plugin_name!r} failed to mend its items: {error!r}"
                raise HeterodoxError(f"{failure}. Nothing was imported") from error

    def run(self, store: Store) -> Iterator[int]:
        """Yields how many items are in. After an interruption it writes only what is missing."""
        claim, present = self._claim(store)
        done = len(present)
        for batch in _batches(item for item in self._copy.scan() if item.key not in present):
            # With the check, a write that was held up cannot land on the site once it is open.
            _write(store, *batch, Check(IMPORTING, claim.version))
            done += len(batch)
            yield done
        _write(store, Delete(IMPORTING), Put(Item(FOUNDED, {}), force=True))

    def _claim(self, store: Store) -> tuple[Item, set[Key]]:
        """The item that keeps the site closed, and the keys that an earlier run has written."""
        for _ in attempts():
            keys = (item.key for item in store.scan() if item.key.kind != HOUSEKEEPING)
            claim = store.get(IMPORTING) or Item(IMPORTING, {"file": self._digest})
            if claim.version:
                break
            if store.get(FOUNDED) or any(keys):
                raise HeterodoxError("the store already holds a site; import into an empty one")
            store.due(0, 1)  # A table without its index would take the items, and never sweep.
            with suppress(Conflict):
                store.write(Put(claim), Check(FOUNDED, 0))
        if claim.data["file"] != self._digest:
            raise HeterodoxError("the store holds part of another backup; finish importing that")
        return claim, set(keys)


def _restored(path: Path, heads: Heads) -> Iterator[Item]:
    for item in archive.read(path):
        if item.key != IMPORTING:
            yield from heads.restored(item)
        if is_head(item):
            yield item


def _by_kind(store: Store) -> Items:
    partitions: dict[str, set[str]] = defaultdict(set)
    for item in store.scan():
        partitions[item.key.kind].add(item.key.partition)

    def items(kind: str) -> Iterator[Item]:
        for partition in sorted(partitions[kind]):
            yield from each_item(store, partition)

    return items


def _write(store: Store, *changes: Put | Check | Delete) -> None:
    for _ in attempts():
        with suppress(Conflict):  # A transaction that was given up on can still be under way.
            store.write(*changes)
            return


def _batches(items: Iterable[Item]) -> Iterator[list[Put]]:
    """Of two items with one key, the later counts."""
    batch: dict[Key, Put] = {}
    size = 0
    for item in items:
        batch[item.key] = Put(item._replace(version=0), force=True)
        size += len(orjson.dumps(item.data))
        if len(batch) == _BATCH_ITEMS or size > _BATCH_BYTES:
            yield [*batch.values()]
            batch, size = {}, 0
    if batch:
        yield [*batch.values()]
