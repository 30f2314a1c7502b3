"""A counted limit on work, so that no input can stall a request, however fast the machine."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any

from heterodox.errors import TooCostly

_remaining: ContextVar[list[float] | None] = ContextVar("remaining", default=None)


def spend(units: float = 1) -> None:
    """Count work done in a search. A unit is about the cost of trying one chess move."""
    remaining = _remaining.get()
    if remaining is not None:
        remaining[0] -= units
        if remaining[0] < 0:
            raise TooCostly("this takes more work than one request is allowed")


class Budget:
    """Every request enters one, and a class is entered in a third of a generator's time."""

    __slots__ = ("_token", "_units")

    def __init__(self, units: int) -> None:
        self._units = units

    def __enter__(self) -> None:
        self._token = _remaining.set([self._units])

    def __exit__(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        _remaining.reset(self._token)
        if isinstance(error, Exception):
            self.failed(error)

    def failed(self, error: Exception) -> None:
        """The block has raised this. A subclass may raise another in its place."""


def budget(units: int) -> AbstractContextManager[None]:
    """Raise `TooCostly` inside the block once it has spent more than `units`."""
    return Budget(units)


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
