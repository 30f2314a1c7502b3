"""Work that falls due with nobody asking: flags, outbox entries and plugins' own items."""

import logging
import time
from collections.abc import Iterable
from contextlib import suppress

from heterodox import outbox
from heterodox.matches import is_head, model
from heterodox.matches.commit import keep_time
from heterodox.site import Site
from heterodox.store import Conflict, Item, Key, Put
from heterodox.store.gate import Importing

#: How long an item that could not be dealt with makes way for others.
POSTPONE_SECONDS = 60
_BATCH = 1000
#: How long slow consumers may work before the sweeper looks for flags again.
_PASS_SECONDS = 5

logger = logging.getLogger(__name__)


def sweep(site: Site, seconds: float = 30, queue: str | None = None) -> int:
    """Work until nothing is due or the time is up, and say how many items were taken up.

    Given one of the outbox's queues, it leaves the others to their own threads.
    """
    stop, total = time.monotonic() + seconds, 0
    while time.monotonic() < stop:
        taken = work(site, _due(site, queue), min(_PASS_SECONDS, stop - time.monotonic()))
        if not taken:
            break
        total += taken
    return total


def _due(site: Site, queue: str | None) -> list[Key]:
    """Looks past another queue's backlog, however long."""
    limit = _BATCH
    while True:
        keys = site.store.due(site.now(), limit)
        own = [key for key in keys if queue in (None, outbox.queue_of(key))]
        if own or len(keys) < limit:
            return own
        limit *= 4


def work(site: Site, keys: Iterable[Key], seconds: float = 30, *, streamed: bool = False) -> int:
    """Take up those of these items that really are due: an index or a stream is only a hint."""
    stop, taken = time.monotonic() + seconds, 0
    for key in sorted(keys, key=lambda key: outbox.QUEUES.index(outbox.queue_of(key))):
        if time.monotonic() >= stop:
            break
        try:
            if item := _if_due(site, key):
                taken += 1
                _take_up(site, item, streamed=streamed)
        except Conflict:
            continue  # Another worker has it.
        except Importing:
            break  # What a restore brings waits until the site opens.
        except Exception:
            logger.exception("the due item %s failed", key.partition)
    return taken


def _if_due(site: Site, key: Key) -> Item | None:
    item = site.store.get(key)
    return item if item and item.due is not None and item.due <= site.now() else None


def _take_up(site: Site, item: Item, *, streamed: bool) -> None:
    if item.key.kind == outbox.KIND or model.is_entry(item.key):
        outbox.deliver(site, item, streamed=streamed)
        return
    try:
        if is_head(item):
            keep_time(site, item.data["id"])
        elif not site.ask(site.hook.heterodox_due, item=item):
            logger.error("no plugin dealt with the due item %s", item.key.partition)
    finally:
        if left := _if_due(site, item.key):
            with suppress(Conflict):
                site.store.write(Put(left._replace(due=site.now() + POSTPONE_SECONDS)))
