"""Events: stored in the write that causes them, then delivered to each plugin at least once.

The events of one write are an entry. It is an item of its own, or is carried by an item that the
write stores anyway, which costs nothing more. A carried entry that needs a lease or a second
round is unloaded into an item of its own.
"""

import logging
from functools import partial
from typing import NamedTuple

from heterodox.context import Context
from heterodox.protocol import Json
from heterodox.refusals import NotFound
from heterodox.store import Change, Delete, Item, Key, Put, new_id, sortable
from heterodox.system.plugins import calls, wrapped

#: The kind of an entry's own item, and the field in which another item carries one.
KIND = "outbox"
#: Queues are worked side by side, so that what is slow in one holds up no other. An entry's sort
#: key names its queue.
QUEUES = MAIN, BOTS, MAIL = "entry", "bots", "mail"
#: The partition of the entries that wait for an operator, oldest first.
PARKED = "parked"
LEASE_SECONDS = 120
#: The pause after each failed round. The entry is parked when they run out, after about a day.
BACK_OFF_SECONDS = (10, 60, 300, 1800, 3600, 6 * 3600, 16 * 3600)

logger = logging.getLogger(__name__)


class Hopeless(Exception):
    """A consumer's failure that no retry will mend, so that the entry is parked at once."""


class Event(NamedTuple):
    #: The same on every delivery, so that a consumer can tell a repeat.
    id: str
    kind: str
    at: float
    data: Json


def announce(now: float, *events: tuple[str, Json], queue: str = MAIN) -> Put:
    """The change that publishes these kinds and data, to be written with their cause."""
    entry_id = f"{sortable(now)}-{new_id()}"
    stored = [
        Event(f"{entry_id}-{number}", kind, now, data)._asdict()
        for number, (kind, data) in enumerate(events)
    ]
    return _queued({"id": entry_id, "events": stored, "delivered": [], "queue": queue}, now)


def _queued(data: Json, now: float) -> Put:
    key = Key(f"{KIND}#{data['id']}", data.get("queue", MAIN))
    return Put(Item(key, data | {"rounds": 0}, due=now))


def carrying(item: Item, now: float, *events: tuple[str, Json]) -> Item:
    """A match's log entry with these events aboard, in place of an `announce`."""
    entry = announce(now, *events).item.data
    return item.changed(**{KIND: {"id": entry["id"], "events": entry["events"]}})._replace(due=now)


def unloaded(item: Item) -> tuple[Item, list[Item]]:
    """The entry that a due item is or carries, and any carrier as it is without it."""
    if item.key.kind == KIND:
        return item, []
    rest = dict(item.data)
    entry = _queued(rest.pop(KIND) | {"delivered": []}, item.due or 0).item
    return entry, [item._replace(data=rest, due=None)]


def queue_of(key: Key) -> str:
    """The queue of any due item. Flags and plugins' own items go with the main one."""
    return key.sort if key.kind == KIND else MAIN


def deliver(site: Context, item: Item, *, streamed: bool = False) -> None:
    """Offer a due entry's events to the consumers that have not yet taken them.

    A lease keeps other workers off, and counts the round before it begins, so that a consumer
    which kills the process is parked too. The first round of an entry that is `streamed` to one
    worker needs neither, unless its queue is slow: if it is cut short, the entry is still due.
    """
    entry, carriers = unloaded(item)
    rounds, unloading = entry.data["rounds"], [Put(each) for each in carriers]
    entry = entry.changed(rounds=rounds + 1)
    if rounds or not streamed or queue_of(entry.key) != MAIN:
        site.store.write(Put(entry._replace(due=site.now() + LEASE_SECONDS)), *unloading)
        entry, unloading = entry._replace(version=entry.version + 1), []
    if rounds <= len(BACK_OFF_SECONDS):
        entry, hopeless = _offer(site, entry)
    else:
        entry, hopeless = entry.changed(errors={"worker": "it stopped during delivery"}), True
    finished: list[Change] = [*unloading] or [Delete(entry.key, entry.version)]
    if not entry.data["errors"]:
        site.store.write(*finished)
    elif rounds < len(BACK_OFF_SECONDS) and not hopeless:
        site.store.write(Put(entry._replace(due=site.now() + BACK_OFF_SECONDS[rounds])), *unloading)
    else:
        site.store.write(*finished, Put(Item(Key(PARKED, entry.data["id"]), entry.data)))
        logger.error("outbox entry %s is parked: %s", entry.data["id"], entry.data["errors"])


def _offer(site: Context, entry: Item) -> tuple[Item, bool]:
    """The entry after a round, and whether all of that round's failures are hopeless."""
    hook = site.hook.heterodox_event
    delivered: list[list[str]] = list(entry.data["delivered"])
    failures: dict[str, Exception] = {}

    def fail(event: Event, name: str, error: Exception) -> None:
        logger.error("plugin %r failed on %s event %s", name, event.kind, event.id, exc_info=error)
        failures[name] = error

    def consume(event: Event) -> list[object]:
        for name, consumer in calls(hook, site=site, event=event):
            if name in failures or [name, event.id] in delivered:
                continue
            try:
                consumer()
            except Exception as error:
                fail(event, name, error)
            else:
                delivered.append([name, event.id])
        return []

    for event in (Event(**stored) for stored in entry.data["events"]):
        wrapped(hook, partial(consume, event), partial(fail, event), site=site, event=event)
    errors = {name: f"{error!r:.300}" for name, error in failures.items()}
    hopeless = all(isinstance(error, Hopeless) for error in failures.values())
    return entry.changed(delivered=delivered, errors=errors), hopeless


def retry(site: Context, entry_id: str, *also: Change) -> None:
    """Queue a parked entry again, for the consumers that failed, with the other changes."""
    parked = site.store.get(Key(PARKED, entry_id))
    if parked is None:
        raise NotFound("unknown_entry", f"no entry {entry_id!r:.60} is parked")
    site.write(Delete(parked.key, parked.version), _queued(parked.data, site.now()), *also)
