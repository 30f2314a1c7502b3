"""A counted limit on work, so that no input can stall a request, however fast the machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from heterodox.errors import TooCostly

_remaining: ContextVar[list[int] | None] = ContextVar("remaining", default=None)


def spend(units: int = 1) -> None:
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
