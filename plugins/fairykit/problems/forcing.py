"""Problems in which the second player resists: direct mates, selfmates and reflexmates."""

from collections.abc import Iterator
from typing import Any

from fairykit.problems.aims import Aim
from fairykit.problems.stipulation import Stipulation
from heterodox import spend
from heterodox.search import Table


class Forcing:
    """`moves` counts the attacker's moves that are left. The aim may come sooner."""

    def __init__(self, aim: Aim, stipulation: Stipulation) -> None:
        self._aim, self._kind, self._moves = aim, stipulation.kind, stipulation.moves
        self._known = Table[bool]()
        #: By the moves left, the attack or defence that last worked. It often works again.
        self._attacks: dict[int, str] = {}
        self._refutations: dict[int, str] = {}

    def may_attack(self, node: Any) -> bool:
        """In a reflexmate, an attacker who could reach the aim himself must, and so has failed."""
        return self._kind != "reflex" or not any(self._aim.finishes(node))

    def lines(self, text: str, after: Any) -> Iterator[list[str]]:
        """If this move is a key: each defence, with every quickest way to meet it."""
        if self._succeeds(after, self._moves - 1):
            yield from self._variations([text], after, self._moves - 1)

    def _succeeds(self, node: Any, moves: int) -> bool:
        """Whether the attack that led here works against every defence."""
        aim = self._aim
        if self._is_done(node):
            return True
        if not moves and self._kind != "self":
            return False
        defended = False
        for text, after in aim.turns(node, self._refutations.get(moves, "")):
            defended = True
            if not (self._is_selfmate(after) or (moves and self._can_force(after, moves))):
                self._refutations[moves] = text
                return False
        return defended

    def _is_done(self, node: Any) -> bool:
        if self._kind == "direct":
            return self._aim.is_reached(node)
        return self._kind == "reflex" and any(self._aim.finishes(node))

    def _is_selfmate(self, node: Any) -> bool:
        return self._kind == "self" and self._aim.is_reached(node)

    def _can_force(self, node: Any, moves: int) -> bool:
        if moves == 1 and self._kind == "direct":
            return any(self._aim.finishes(node))
        key = self._aim.key(node), moves
        if key not in self._known:
            return self._known.keep(key, any(self._attacks_from(node, moves)))
        return self._known[key]

    def _attacks_from(self, node: Any, moves: int) -> Iterator[tuple[str, Any]]:
        if self.may_attack(node):
            for text, after in self._aim.turns(node, self._attacks.get(moves, "")):
                if self._succeeds(after, moves - 1):
                    self._attacks[moves] = text
                    yield text, after

    def _variations(self, line: list[str], node: Any, moves: int) -> Iterator[list[str]]:
        spend(10 * len(line))
        if self._is_done(node):
            obliged = self._aim.finishes(node) if self._kind == "reflex" else ()
            yield from [[*line, text] for text in obliged] or [line]
            return
        for defence, after in self._aim.turns(node):
            if self._is_selfmate(after):
                yield [*line, defence]
                continue
            fewest = next(n for n in range(1, moves + 1) if self._can_force(after, n))
            for attack, later in self._attacks_from(after, fewest):
                yield from self._variations([*line, defence, attack], later, fewest - 1)
