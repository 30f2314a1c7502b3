"""When the site was down, as told by the gaps in the sweeper's heartbeat."""

from contextlib import suppress

from heterodox.context import Context
from heterodox.store import Conflict, Item, Key, Put

HEARTBEAT = Key("site", "heartbeat")
_KEPT = 30


def is_late(heartbeat: Item, now: float) -> bool:
    return bool(now - heartbeat.data["at"] > heartbeat.data["patience"])


def _silences(heartbeat: Item | None, now: float) -> list[list[float]]:
    """The start, end and patience of each long gap, including one that is still going on."""
    if heartbeat is None:
        return []
    at, patience, past = (heartbeat.data[name] for name in ("at", "patience", "silences"))
    return [*past, [at, now, patience]] if is_late(heartbeat, now) else list(past)


def outages(heartbeat: Item | None, alive: float, now: float) -> list[tuple[float, float]]:
    """The start and end of each outage since `alive`, a time at which the site was seen to work."""
    return [
        (start, end)
        for start, end, patience in _silences(heartbeat, now)
        if end - max(start, alive) > patience
    ]


def beat(site: Context, patience: float, *, restarted: bool = False) -> None:
    """Note that the site is up, and that a silence of over `patience` seconds means it is not."""
    now, last = site.now(), site.store.get(HEARTBEAT)
    if last and restarted:
        last = last.changed(patience=0)
    data = {"at": now, "patience": patience, "silences": _silences(last, now)[-_KEPT:]}
    with suppress(Conflict):  # Another sweeper has just said the same.
        site.store.write(Put(Item(HEARTBEAT, data, last.version if last else 0)))
