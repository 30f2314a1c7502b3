"""Bounds for a definition that comes from a stranger."""

from typing import NamedTuple

from heterodox.errors import TooCostly


class Limits(NamedTuple):
    #: Of its text, or of its JSON.
    characters: int = 8192
    cells: int = 1024
    kinds: int = 48
    #: In the array.
    men: int = 256
    rules: int = 32
    #: The cells that one man's moves from one cell look at, once for each line, and 8 a term.
    reach: int = 1500
    #: To build it and judge its first position, in units of `heterodox.spend`.
    work: int = 150_000

    def hold(self, name: str, amount: int, what: str) -> None:
        if amount > (most := getattr(self, name)):
            raise TooCostly(f"the definition has more than the limit of {most:,} {what}")
