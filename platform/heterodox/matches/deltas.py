"""The difference between two JSON values, so that a log need not repeat what a state piles up.

A delta is `[value]`, which replaces; `[front, middle, back]`, which keeps so much of each end of
a string or list; or an object of deltas by key or index, in which null removes a key.
"""

from bisect import bisect_left
from collections.abc import Callable
from typing import Any

#: Anything shorter is cheaper to repeat than to splice.
_SHORT = 16


def between(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return dict.fromkeys(old.keys() - new.keys()) | {
            key: between(old.get(key), value)
            for key, value in new.items()
            if key not in old or old[key] != value
        }
    if isinstance(old, list) and isinstance(new, list):
        return _by_index(old, new) if len(old) == len(new) else _splice(old, new)
    if isinstance(old, str) and isinstance(new, str) and len(new) > _SHORT:
        return _splice(old, new)
    return [new]


def _by_index(old: list[Any], new: list[Any]) -> Any:
    pairs = enumerate(zip(old, new, strict=True))
    return {str(index): between(was, now) for index, (was, now) in pairs if was != now}


def _splice(old: Any, new: Any) -> list[Any]:
    shorter = min(len(old), len(new))
    front = _most(shorter, lambda count: old[:count] == new[:count])
    back = _most(shorter - front, lambda count: old[-count:] == new[-count:])
    return [front, new[front : len(new) - back], back]


def _most(limit: int, agree: Callable[[int], bool]) -> int:
    return bisect_left(range(1, limit + 1), True, key=lambda count: not agree(count))


def applied(old: Any, delta: Any) -> Any:
    """The new value. The old one is left as it was."""
    if isinstance(delta, list):
        if len(delta) == 1:
            return delta[0]
        front, middle, back = delta
        return old[:front] + middle + old[len(old) - back :]
    if isinstance(old, list):
        return [
            applied(old[n], delta[str(n)]) if str(n) in delta else old[n] for n in range(len(old))
        ]
    new = dict(old)
    for key, change in delta.items():
        if change is None:
            del new[key]
        else:
            new[key] = applied(old.get(key), change)
    return new
