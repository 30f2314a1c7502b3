"""A counted limit on work, so that no input can stall a request, however fast the machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from heterodox.errors import TooCostly

_remaining: ContextVar[list[float] | None] = ContextVar("remaining", default=None)


def spend(units: float = 1) -> None:
    """Count work done in a search. A unit is about the cost of trying one chess move."""
    remaining = _remaining.get()
    if remaining is not None:
        remaining[0] -= units
        if remaining[0] < 0:
            raise TooCostly("this takes more work than one request is allowed")


@contextmanager
def budget(units: int) -> Iterator[None]:
    """Raise `TooCostly` inside the block once it has spent more than `units`."""
    token = _remaining.set([units])
    try:
        yield
    finally:
        _remaining.reset(token)


@contextmanager
def allowance(units: int) -> Iterator[None]:
    """A tighter limit for one part of a job, whose work also counts against the job's budget."""
    whole = _remaining.get() or [units]
    part = [given := min(units, whole[0])]
    token = _remaining.set(part)
    try:
        yield
    finally:
        _remaining.reset(token)
        whole[0] -= given - part[0]
