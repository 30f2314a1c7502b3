"""The one narrow store that every feature is written against."""

from heterodox.store.contract import (
    FOUNDED,
    HOUSEKEEPING,
    IMPORTING,
    Change,
    Check,
    Conflict,
    Delete,
    Item,
    Key,
    Misconfigured,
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
    "FOUNDED",
    "HOUSEKEEPING",
    "IMPORTING",
    "Change",
    "Check",
    "Conflict",
    "Delete",
    "Item",
    "Key",
    "Misconfigured",
    "Page",
    "Put",
    "Store",
    "attempts",
    "each_item",
    "new_id",
    "open_store",
    "sortable",
]


def open_store(address: str, *, patient: bool = False) -> Store:
    """The store at `sqlite:PATH` or `dynamodb:TABLE`. Only its own driver is imported.

    A `patient` one waits for minutes where a request would wait for seconds.
    """
    kind, _, place = address.partition(":")
    if kind == "sqlite" and place:
        from heterodox.store.sqlite import SqliteStore

        return SqliteStore(place, patient=patient)
    if kind == "dynamodb" and place:
        from heterodox.store.dynamodb import DynamoStore

        return DynamoStore(place, patient=patient)
    raise InvalidSetting(f"a store is sqlite:PATH or dynamodb:TABLE, not {address!r}")
