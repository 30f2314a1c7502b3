"""A game as a search sees it, and the table in which a search remembers positions."""

from collections.abc import Hashable, Iterator
from typing import Protocol, TypeVar

import orjson

from heterodox.protocol import GameBase, Outcome
from heterodox.protocol.budget import spend

N = TypeVar("N")
V = TypeVar("V")


class Tree(Protocol[N]):
    """A toolkit may offer one whose nodes are cheaper than whole games."""

    def turns(self, node: N, first: str = "") -> Iterator[tuple[str, N]]:
        """Each legal turn and where it leads, lazily. `first` comes first, if it is one."""

    def outcome(self, node: N) -> Outcome | None: ...

    def key(self, node: N) -> Hashable:
        """Equal for nodes from which play goes on alike."""


class GameTree:
    """The tree of any game, whose nodes are its positions."""

    def turns(self, node: GameBase, first: str = "") -> Iterator[tuple[str, GameBase]]:
        for text in node.moves():
            spend()
            yield text, node.move(text)

    def outcome(self, node: GameBase) -> Outcome | None:
        return node.status.outcome

    def key(self, node: GameBase) -> Hashable:
        return orjson.dumps(node.dump() | {"last": None})


class Table(dict[Hashable, V]):
    """What is known of positions that have been met. It starts afresh when it is full."""

    def __init__(self, size: int = 200_000) -> None:
        self._size = size

    def keep(self, key: Hashable, value: V) -> V:
        if len(self) >= self._size:
            self.clear()
        self[key] = value
        return value
