"""What a part of a game says of itself."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Any

from fairykit.rule import Rule


def said_by(part: Any) -> str:
    """Its nearest docstring; or its own `describe()`, and what each later subclass adds to that."""
    kinds = type(part).__mro__[:-1]
    later = list(takewhile(lambda kind: "describe" not in vars(kind), kinds))
    twists = [" ".join(kind.__doc__.split("\n\n")[0].split()) for kind in later if kind.__doc__]
    if len(later) == len(kinds) or kinds[len(later)] is Rule:
        return twists[0] if twists else ""
    return " ".join([part.describe(), *reversed(twists)]).strip()


def listed(words: Iterable[str], last: str = "or") -> str:
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final
