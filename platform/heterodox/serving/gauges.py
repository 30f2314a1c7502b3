"""What the metrics read from the store."""

from itertools import islice

from heterodox import outbox
from heterodox.matches import listing
from heterodox.matches.model import is_entry
from heterodox.site import Site
from heterodox.store import each_item

#: Entries that wait for a retry count too, so look as far ahead as one can be put off.
_AHEAD_SECONDS = max(outbox.BACK_OFF_SECONDS)
_MOST_ITEMS = 5000
#: More than one, since the index may still list a few that have been delivered.
_CARRIERS = 5


def outbox_age(site: Site) -> float:
    """How many seconds ago the oldest undelivered event happened. Its id begins with its time."""
    now = site.now()
    keys = [
        key
        for ahead in (0, _AHEAD_SECONDS)  # The second may be crowded out by clocks.
        for key in site.store.due(now + ahead, _MOST_ITEMS)
    ]
    ids = (key.partition.partition("#")[2] for key in keys if key.kind == outbox.KIND)
    times = [int(each.partition("-")[0]) / 1000 for each in ids]
    # Events in a match's log are due from when they happened, so the oldest come first.
    carriers = site.store.get_many(*islice(filter(is_entry, keys), _CARRIERS))
    times += [item.due for item in carriers if item and item.due]
    return round(max(0, now - min(times, default=now)), 3)


def paused_matches(site: Site) -> int:
    return sum(1 for _ in each_item(site.store, listing.PAUSED))
