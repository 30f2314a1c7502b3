"""A route, as a plugin declares it. It needs no web framework."""

from collections.abc import Callable
from typing import NamedTuple

from heterodox.protocol import Json


class Route(NamedTuple):
    """`handler(call, **fields)` returns the JSON answer, or None if it has filled the response."""

    method: str
    path: str
    handler: Callable[..., Json | None]
    status: int = 200
    #: Whether strangers reach it on a site that is for members only.
    public: bool = False
    #: Whether clients poll it. Its handler must call `unchanged` or `tagged` before it answers.
    polled: bool = False
