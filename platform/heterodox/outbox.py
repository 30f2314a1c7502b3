"""Events: stored in the write that causes them, then delivered to each plugin at least once."""

import logging
from typing import NamedTuple

from heterodox.context import Context
from heterodox.protocol import Json
from heterodox.refusals import NotFound
from heterodox.store import Change, Delete, Item, Key, Put, new_id, sortable
from heterodox.system.plugins import calls

KIND = "outbox"
#: The partition of the entries that wait for an operator, oldest first.
PARKED = "parked"
LEASE_SECONDS = 120
#: The pause after each failed round. The entry is parked when they run out, after about a day.
BACK_OFF_SECONDS = (10, 60, 300, 1800, 3600, 6 * 3600, 16 * 3600)

logger = logging.getLogger(__name__)


class Event(NamedTuple):
    #: The same on every delivery, so that a consumer can tell a repeat.
    id: str
    kind: str
    at: float
    data: Json


def announce(now: float, *events: tuple[str, Json]) -> Put:
    """The change that publishes these kinds and data, to be written with their cause."""
    entry_id = f"{sortable(now)}-{new_id()}"
    stored = [
        Event(f"{entry_id}-{number}", kind, now, data)._asdict()
        for number, (kind, data) in enumerate(events)
    ]
    return _queued({"id": entry_id, "events": stored, "delivered": []}, now)


def _queued(data: Json, now: float) -> Put:
    return Put(Item(Key(f"{KIND}#{data['id']}", "entry"), data | {"rounds": 0}, due=now))


def deliver(site: Context, entry: Item) -> None:
    """Lease a due entry and offer its events to the consumers that have not yet taken them."""
    rounds = entry.data["rounds"]
    # Counted before the round, so that a consumer which kills the process is parked too.
    leased = entry.changed(rounds=rounds + 1)._replace(due=site.now() + LEASE_SECONDS)
    site.store.write(Put(leased))
    entry = leased._replace(version=leased.version + 1)
    if rounds <= len(BACK_OFF_SECONDS):
        entry = _offer(site, entry)
    else:
        entry = entry.changed(errors={"worker": "it stopped during delivery"})
    finished = Delete(entry.key, entry.version)
    if not entry.data["errors"]:
        site.store.write(finished)
    elif rounds < len(BACK_OFF_SECONDS):
        site.store.write(Put(entry._replace(due=site.now() + BACK_OFF_SECONDS[rounds])))
    else:
        site.store.write(finished, Put(Item(Key(PARKED, entry.data["id"]), entry.data)))
        logger.error("outbox entry %s is parked: %s", entry.data["id"], entry.data["errors"])


def _offer(site: Context, entry: Item) -> Item:
    delivered: list[list[str]] = list(entry.data["delivered"])
    errors: dict[str, str] = {}
    for event in (Event(**stored) for stored in entry.data["events"]):
        for name, consume in calls(site.hook.heterodox_event, site=site, event=event):
            if name in errors or [name, event.id] in delivered:
                continue
            try:
                consume()
            except Exception as error:
                logger.exception("plugin %r failed on %s event %s", name, event.kind, event.id)
                errors[name] = f"{error!r:.300}"
            else:
                delivered.append([name, event.id])
    return entry.changed(delivered=delivered, errors=errors)


def retry(site: Context, entry_id: str, *also: Change) -> None:
    """Queue a parked entry again, for the consumers that failed, with the other changes."""
    parked = site.store.get(Key(PARKED, entry_id))
    if parked is None:
        raise NotFound("unknown_entry", f"no entry {entry_id!r:.60} is parked")
    site.write(Delete(parked.key, parked.version), _queued(parked.data, site.now()), *also)
