"""Which match the request in hand is about, and who is asking."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import NamedTuple


class Asking(NamedTuple):
    match_id: str
    #: Whether the caller is an admin, or has one of these ids. It may cost a look in the store.
    is_admin_or: Callable[[list[str]], bool]


asking: ContextVar[Asking | None] = ContextVar("asking", default=None)
