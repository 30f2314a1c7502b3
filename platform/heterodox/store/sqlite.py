"""The embedded store: one file, with every commit on disk before it is acknowledged."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import orjson

from heterodox.refusals import Unavailable
from heterodox.store.contract import (
    FOUNDED,
    URGENT,
    Change,
    Conflict,
    Delete,
    Item,
    Key,
    Page,
    Put,
    encode,
)
from heterodox.system.settings import InvalidSetting

_ROUTINE = "pk NOT GLOB '{}#*' OR sk != '{}'".format(*URGENT)
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
CREATE TABLE IF NOT EXISTS items (
    pk TEXT NOT NULL, sk TEXT NOT NULL, data TEXT NOT NULL, version INTEGER NOT NULL,
    due REAL, expires REAL, PRIMARY KEY (pk, sk)
);
CREATE INDEX IF NOT EXISTS items_queue ON items (({_ROUTINE}), due) WHERE due IS NOT NULL;
CREATE INDEX IF NOT EXISTS items_expires ON items (expires) WHERE expires IS NOT NULL;
"""
#: How long another process may hold the file, and this one's threads the turn to write.
_BUSY_SECONDS, _QUEUE_SECONDS = 1, 1.5
_PATIENT_SECONDS = 60
_LAST_CHARACTER = "\U0010ffff"


class SqliteStore:
    def __init__(self, path: str, *, patient: bool = False) -> None:
        if path == ":memory:":
            raise InvalidSetting("a SQLite store must be a file, since threads share it")
        self._path = Path(path).expanduser().absolute()
        self._local = threading.local()
        # Threads queue here, since SQLite's own wait is a poll that can starve one of them.
        self._writing = threading.Lock()
        self._busy_seconds = _PATIENT_SECONDS if patient else _BUSY_SECONDS
        self._failing = False
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            _make_private(self._path)
            with self._connection() as connection:
                connection.executescript(_SCHEMA)
        except (OSError, Unavailable) as error:
            raise Unavailable(f"cannot open the store {path}: {error}") from error

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        try:
            if not hasattr(self._local, "connection"):
                opened = sqlite3.connect(self._path, self._busy_seconds, isolation_level=None)
                opened.execute("PRAGMA synchronous = FULL")
                self._local.connection = opened
            yield self._local.connection
        except sqlite3.DatabaseError as error:
            raise Unavailable(f"SQLite failed: {error}") from error

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        if not self._writing.acquire(timeout=_QUEUE_SECONDS):
            raise Unavailable("SQLite failed: the disk does not answer")
        try:
            with self._connection() as connection, connection:
                self._begin(connection)
                yield connection
        finally:
            self._writing.release()

    def _begin(self, connection: sqlite3.Connection) -> None:
        """After one writer has waited in vain, the rest do not, or each would wait for them all."""
        hurried, self._failing = self._failing, True
        try:
            if hurried:
                connection.execute("PRAGMA busy_timeout = 0")
            connection.execute("BEGIN IMMEDIATE")
            self._failing = False
        finally:
            if hurried:
                connection.execute(f"PRAGMA busy_timeout = {self._busy_seconds * 1000}")

    def _select(self, condition: str, *values: object) -> list[Item]:
        with self._connection() as connection:
            rows = connection.execute(f"SELECT * FROM items WHERE {condition}", values)
            return [_item(*row) for row in rows]

    def get(self, key: Key) -> Item | None:
        return next(iter(self._select("pk = ? AND sk = ?", *key)), None)

    def get_many(self, *keys: Key) -> list[Item | None]:
        return [self.get(key) for key in keys]

    def query(
        self,
        partition: str,
        prefix: str = "",
        *,
        after: str | None = None,
        limit: int = 100,
        reverse: bool = False,
    ) -> Page:
        low, high = prefix, prefix + _LAST_CHARACTER
        if after is not None:
            low, high = (low, after) if reverse else (after, high)
        order = "DESC" if reverse else "ASC"
        condition = f"pk = ? AND sk BETWEEN ? AND ? AND sk IS NOT ? ORDER BY sk {order} LIMIT ?"
        return Page.of(self._select(condition, partition, low, high, after, limit + 1), limit)

    def write(self, *changes: Change) -> None:
        texts = encode(changes)
        with self._transaction() as connection:
            for change, text in zip(changes, texts, strict=True):
                _apply(connection, change, text)

    def due(self, now: float, limit: int) -> list[Key]:
        query = f"SELECT pk, sk FROM items WHERE ({_ROUTINE}) = ? AND due <= ? ORDER BY due LIMIT ?"
        with self._connection() as connection:
            found = [
                Key(*row)
                for routine in (False, True)
                for row in connection.execute(query, (routine, now, limit))
            ]
        return found[:limit]

    def purge(self, now: float) -> None:
        with self._transaction() as connection:
            connection.execute("DELETE FROM items WHERE expires <= ?", (now,))

    def scan(self) -> Iterator[Item]:
        with self._connection() as connection:
            query = "SELECT * FROM items WHERE (pk, sk) != (?, ?) ORDER BY pk, sk"
            for row in connection.execute(query, FOUNDED):
                yield _item(*row)


def _make_private(path: Path) -> None:
    """It holds password hashes and secret moves. SQLite gives new journals the file's own mode."""
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
    for file in (Path(f"{path.resolve()}{suffix}") for suffix in ("", "-wal", "-shm")):
        # What its owner has granted to a group stays, unless everyone was granted it too.
        with suppress(FileNotFoundError, PermissionError):
            if file.is_file() and file.stat().st_mode & 0o007:
                file.chmod(0o600)


def _item(partition: str, sort: str, text: str, *rest: Any) -> Item:
    return Item(Key(partition, sort), orjson.loads(text), *rest)


def _apply(connection: sqlite3.Connection, change: Change, text: str) -> None:
    if change.version is not None:
        query = "SELECT version FROM items WHERE pk = ? AND sk = ?"
        (stored,) = connection.execute(query, change.key).fetchone() or (0,)
        if stored != change.version:
            raise Conflict
    if isinstance(change, Put):
        item = change.item
        row = (*item.key, text, item.version + 1, item.due, item.expires and int(item.expires))
        connection.execute("INSERT OR REPLACE INTO items VALUES (?, ?, ?, ?, ?, ?)", row)
    elif isinstance(change, Delete):
        connection.execute("DELETE FROM items WHERE pk = ? AND sk = ?", change.key)
