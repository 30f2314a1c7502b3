"""Limits on the requests and the work of each address, kept by each process for itself."""

import threading
import time
from math import inf

from heterodox.refusals import Throttled

_BUCKETS = 10_000
_WORK = "work#"


def source(address: str) -> str:
    """Who an address stands for: an IPv4 address however it is written, or an IPv6 /64."""
    if ":" not in address:
        return address
    from ipaddress import IPv6Address, IPv6Network

    try:
        parsed = IPv6Address(address.strip("[]"))
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


class Throttle:
    """Token buckets that hold a minute's worth. The least recently used is forgotten first."""

    def __init__(self) -> None:
        self._buckets: dict[tuple[str, str], tuple[float, float]] = {}
        self._lock = threading.Lock()

    def take(self, name: str, address: str, per_minute: int) -> None:
        """Count a request. A rate of 0 is no limit."""
        if per_minute and (lacking := self._draw(name, address, per_minute, 1, needed=1)):
            message = f"at most {per_minute} {name} requests a minute may come from one address"
            raise Throttled("too_many_requests", message, retry_after=lacking * 60 / per_minute)

    def admit(self, name: str, address: str, seconds_a_minute: int) -> None:
        """Refuse an address that is in debt for its work."""
        bucket = self._buckets.get((_WORK + name, address))
        if bucket is None or bucket[0] >= 0:  # Time only adds to it.
            return
        if debt := self._draw(_WORK + name, address, seconds_a_minute, 0, needed=0):
            message = f"one address may cause at most {seconds_a_minute} s of work a minute"
            raise Throttled("too_many_requests", message, retry_after=debt * 60 / seconds_a_minute)

    def charge(self, name: str, address: str, seconds_a_minute: int, seconds: float) -> None:
        """Count work that has been done, which may leave the address in debt."""
        self._draw(_WORK + name, address, seconds_a_minute, seconds, needed=-inf)

    def _draw(self, name: str, address: str, per_minute: int, cost: float, needed: float) -> float:
        """Take the cost if the bucket holds what is needed; otherwise say how much it lacks."""
        key, buckets = (name, address), self._buckets
        with self._lock:
            now = time.monotonic()
            tokens, then = buckets.pop(key, (per_minute, now))
            tokens = min(per_minute, tokens + (now - then) * per_minute / 60)
            buckets[key] = (tokens - cost if tokens >= needed else tokens, now)
            if len(buckets) > _BUCKETS:
                del buckets[next(iter(buckets))]
        return 0 if tokens >= needed else needed - tokens
