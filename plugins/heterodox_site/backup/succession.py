"""Whether a new backup may take the place of a file."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from heterodox import players
from heterodox.errors import HeterodoxError
from heterodox.matches import is_head
from heterodox.store import HOUSEKEEPING, Item, Store
from heterodox_site.backup import archive

#: SQLite's, which can be empty while they are in use.
_JOURNALS = ("-wal", "-shm", "-journal")


def check(path: Path, store: Store) -> None:
    """Refuse unless the file is empty, or a backup of this same site at an earlier time."""
    if path.name.endswith(_JOURNALS) or not archive.may_replace(path):
        raise HeterodoxError(f"{path} exists and is not a backup, so it is left alone")
    if loss := next(_losses(path, store), None):
        raise HeterodoxError(
            f"{path} is left alone: it holds {loss}, so it is of another site or of a later time."
            " Check --store, or export to another file"
        )


def _losses(path: Path, store: Store) -> Iterator[str]:
    """A site never loses a match or a log entry, nor a player without a note of the deletion."""
    lasting = (item for item in _readable(path) if is_head(item) or _is_profile(item))
    compared = False
    while batch := list(islice(lasting, 100)):
        compared = True
        for old, new in zip(batch, store.get_many(*(item.key for item in batch)), strict=True):
            if is_head(old):
                if new is None or new.data["entry"] < old.data["entry"]:
                    yield f"play that the store lacks (match {old.data['id']})"
            elif new is None and not store.get(players.deletion_key(old.data["id"])):
                yield f"a player whom the store lacks ({old.data['name']})"
    if not compared:
        kept = [item.key for item in _readable(path) if not (item.due or item.expires)]
        if kept and not any(store.get_many(*kept)):
            yield "only items that the store lacks"


def _is_profile(item: Item) -> bool:
    return item.key == players.profile_key(item.key.partition.partition("#")[2])


def _readable(path: Path) -> Iterator[Item]:
    with suppress(archive.BadBackup):  # What lies past any damage is lost already.
        yield from (item for item in archive.read(path) if item.key.kind != HOUSEKEEPING)
