"""The one narrow store that every feature is written against."""

from heterodox.store.contract import (
    Change,
    Check,
    Conflict,
    Delete,
    Item,
    Key,
    Page,
    Put,
    Store,
    attempts,
    each_item,
    new_id,
    sortable,
)
from heterodox.system.settings import InvalidSetting

__all__ = [
    "Change",
    "Check",
    "Conflict",
    "Delete",
    "Item",
    "Key",
    "Page",
    "Put",
    "Store",
    "attempts",
    "each_item",
    "new_id",
    "open_store",
    "sortable",
]


def open_store(address: str) -> Store:
    """The store at `sqlite:PATH` or `dynamodb:TABLE`. Only its own driver is imported."""
    kind, _, place = address.partition(":")
    if kind == "sqlite" and place:
        from heterodox.store.sqlite import SqliteStore

        return SqliteStore(place)
    if kind == "dynamodb" and place:
        from heterodox.store.dynamodb import DynamoStore

        return DynamoStore(place)
    raise InvalidSetting(f"a store is sqlite:PATH or dynamodb:TABLE, not {address!r}")
