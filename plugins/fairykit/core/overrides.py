"""Names the slips that would leave a rule's point unused, or make it fail in mid-game."""

import sys
from collections.abc import Iterable, Iterator
from types import CodeType, FunctionType

from boardkit.errors import InvalidDefinition
from fairykit.core.points import POINTS

#: Flags of a code object, as in `inspect`, which is slow to import.
_IS_A_FUNCTION, _TAKES_ANY_NUMBER = 1, 4


def check_overrides(rules: Iterable[object]) -> None:
    kinds = {
        kind
        for rule in rules
        for kind in type(rule).__mro__[:-1]
        if not kind.__module__.startswith("fairykit.")
    }
    for kind in kinds:
        inherited = {name for base in kind.__bases__ for name in dir(base)}
        for name, value in vars(kind).items():
            if name in POINTS:
                _check_arguments(kind, name, value)
            elif name[0] != "_" and name != "name" and name not in inherited:
                _check_spelling(kind, name, inherited, kinds)


def _check_arguments(kind: type, point: str, value: object) -> None:
    if not isinstance(value, FunctionType) or value.__code__.co_flags & _TAKES_ANY_NUMBER:
        return
    wanted, most = POINTS[point].__code__, value.__code__.co_argcount
    if not most - len(value.__defaults__ or ()) <= wanted.co_argcount <= most:
        names = ", ".join(wanted.co_varnames[: wanted.co_argcount])
        raise InvalidDefinition(f"{kind.__name__}.{point} must take ({names})")


def _check_spelling(kind: type, name: str, inherited: set[str], kinds: set[type]) -> None:
    """A name that nothing uses, and that is nearly an inherited one, was meant to override it."""
    if any(name in code.co_names for code in _functions(kinds)):
        return
    from difflib import get_close_matches

    for meant in get_close_matches(name, inherited - vars(kind).keys(), cutoff=0.8):
        if callable(getattr(kind, name)) == callable(getattr(kind, meant)):
            raise InvalidDefinition(
                f"{kind.__name__}.{name} would never be used; did you mean {meant!r}?"
            )


def _functions(kinds: set[type]) -> Iterator[CodeType]:
    """The code of these classes, and of the functions in their modules."""
    owners = [*kinds, *filter(None, {sys.modules.get(kind.__module__) for kind in kinds})]
    # A property has its function as `fget`, a cached one as `func`, a class method as `__func__`.
    found = [
        getattr(getattr(value, holder, value), "__code__", None)
        for owner in owners
        for value in vars(owner).values()
        if isinstance(owner, type) or isinstance(value, FunctionType)
        for holder in ("fget", "func", "__func__")
    ]
    for code in found:
        if isinstance(code, CodeType):
            if code.co_flags & _IS_A_FUNCTION:
                yield code
            found += code.co_consts
