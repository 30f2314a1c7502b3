"""When players could not move: gaps in the sweeper's heartbeat, and writes that failed or hung.

The heartbeat holds the latest outages. Older ones move to items of their own, for good.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from heterodox.context import Context
from heterodox.matches.clock import Span
from heterodox.matches.watch import HEARTBEAT, HEARTBEATS, is_late, watch
from heterodox.refusals import Unavailable
from heterodox.store import Change, Conflict, Item, Put, new_id, sortable

__all__ = ["HEARTBEAT", "beat", "noting_failure", "outages", "write"]

_ARCHIVE = "outage#"
_KEPT = 10
_NEVER_BEATEN = Item(HEARTBEAT, {"at": None, "patience": 0, "silences": []})


def outages(site: Context, alive: float, now: float) -> list[Span]:
    """Each outage since `alive`, a time at which the site was seen to work. None overlap."""
    heartbeat, own = watch(site).known(now)
    heartbeat = heartbeat or _NEVER_BEATEN
    silences = _silences(heartbeat, now)
    if alive < heartbeat.data.get("archived", 0):
        silences += _archived(site, alive)
    long = [(start, end) for start, end, patience in silences if end - max(start, alive) > patience]
    return _merged([*long, *own])


def _silences(heartbeat: Item, now: float) -> list[list[float]]:
    """The start, end and patience of each long gap, including one that is still going on."""
    at, patience, past = (heartbeat.data[name] for name in ("at", "patience", "silences"))
    return [*past, [at, now, patience]] if is_late(heartbeat, now) else list(past)


def _archived(site: Context, since: float) -> Iterator[list[float]]:
    after: str | None = _ARCHIVE + sortable(since)
    while after:
        items, after = site.store.query(HEARTBEAT.partition, _ARCHIVE, after=after, limit=1000)
        yield from (silence for item in items for silence in item.data["silences"])


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(merged[-1][1], end)
        else:
            merged.append((start, end))
    return merged


@contextmanager
def noting_failure(site: Context, since: float | None = None) -> Iterator[None]:
    """If the block finds the store unavailable, clocks stop until a write succeeds."""
    start = site.now() if since is None else since
    try:
        yield
    except Conflict:
        raise
    except Unavailable:
        watch(site).failed(start, site.now())
        raise


def write(site: Context, *changes: Change) -> None:
    """Write, and tell the other processes of any outage that this puts an end to."""
    start, own = site.now(), watch(site)
    with noting_failure(site):
        site.write(*changes)
    own.wrote(start, site.now())
    if own.unrecorded():
        with suppress(Unavailable):  # It is kept for the next write or beat.
            _record(site, site.store.get(HEARTBEAT) or _NEVER_BEATEN)


def beat(site: Context, patience: float, *, restarted: bool = False) -> None:
    """Note that the site is up, and that a silence of over `patience` seconds means it is not."""
    now, own = site.now(), watch(site)
    own.restarted |= restarted
    with noting_failure(site):
        last = site.store.get(HEARTBEAT) or _NEVER_BEATEN
    own.remember(last, now)
    if own.took_over is None:
        own.took_over = last.data["at"] or 0
    # A fault that this beat meets, or one before it met, may be as old as the last beat.
    if own.restarted or own.is_failing(now):
        last = last.changed(patience=0)
    beaten = last.changed(at=now, patience=patience, silences=_silences(last, now))
    with suppress(Conflict), noting_failure(site, last.data["at"]):  # Or another has just beaten.
        _record(site, beaten)
        own.restarted = False
        own.wrote(now, site.now())


def _record(site: Context, heartbeat: Item) -> None:
    """Store the heartbeat, with the outages that only this process knows of."""
    own = watch(site)
    spans = own.unrecorded()
    silences = [*heartbeat.data["silences"], *([*span, 0] for span in _merged(spans))]
    archive = []
    if len(silences) > _KEPT:
        latest = max(end for _, end, _ in silences)
        key = HEARTBEAT._replace(sort=f"{_ARCHIVE}{sortable(latest)}#{new_id()}")
        archive.append(Put(Item(key, {"silences": silences})))
        heartbeat = heartbeat.changed(archived=max(latest, heartbeat.data.get("archived", 0)))
        silences = []
    heartbeat = heartbeat.changed(silences=silences)
    copies = (Put(Item(key, heartbeat.data), force=True) for key in HEARTBEATS[1:])
    site.store.write(Put(heartbeat), *copies, *archive)
    own.recorded(spans, heartbeat, site.now())
