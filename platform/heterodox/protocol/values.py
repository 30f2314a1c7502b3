"""What the contract's immutable values share."""

from typing import Any

from attrs import fields


class Value:
    """Declared `@frozen(repr=False)`: a `repr` compiled for each would slow a cold start."""

    __slots__ = ()

    def __repr__(self: Any) -> str:
        shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(type(self)))
        return f"{type(self).__name__}({', '.join(shown)})"
