"""What the metrics read from the store."""

from heterodox import outbox
from heterodox.matches import listing
from heterodox.site import Site
from heterodox.store import each_item

#: Entries that wait for a retry count too, so look as far ahead as one can be put off.
_AHEAD_SECONDS = max(outbox.BACK_OFF_SECONDS)
_MOST_ITEMS = 5000


def outbox_age(site: Site) -> float:
    """How many seconds ago the oldest undelivered event happened. Its id begins with its time."""
    now = site.now()
    times = (
        int(key.partition.partition("#")[2].partition("-")[0]) / 1000
        for ahead in (0, _AHEAD_SECONDS)  # The second may be crowded out by clocks.
        for key in site.store.due(now + ahead, _MOST_ITEMS)
        if key.kind == outbox.KIND
    )
    return round(max(0, now - min(times, default=now)), 3)


def paused_matches(site: Site) -> int:
    return sum(1 for _ in each_item(site.store, listing.PAUSED))
