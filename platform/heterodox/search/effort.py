"""How long a search may go on."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from heterodox.errors import TooCostly
from heterodox.protocol.budget import allowance


class Effort:
    """Counted work, and processor time for the sake of games that count too little of theirs."""

    def __init__(self, units: int, seconds: float = math.inf) -> None:
        self._units, self._end = units, time.thread_time() + seconds
        self._stop = self._end

    @contextmanager
    def share(self, part: float) -> Iterator[None]:
        """The block ends quietly when it has used this part of what is left to give."""
        units, now = int(self._units * part), time.thread_time()
        self._units -= units
        self._stop = now + (self._end - now) * part
        with suppress(TooCostly), allowance(units):
            yield

    def check(self) -> None:
        if time.thread_time() > self._stop:
            raise TooCostly("the time to think is up")
