"""The paths of a capture in Russian draughts, apart from any turn."""

from collections.abc import Iterator
from typing import NamedTuple

from fairykit.core.pieces import Men, Piece
from fairykit.core.rays import rays_of
from heterodox import spend


class Jumper(NamedTuple):
    """A draughtsman part of the way through a capture."""

    cell: int
    crowned: bool
    #: The men jumped so far, which still stand on the board.
    victims: frozenset[int] = frozenset()


class Paths:
    """The ways in which one side's draughtsmen jump. The boards given to it lack the jumper."""

    def __init__(self, man: Piece) -> None:
        board = man.army.board
        self.rays = rays_of(board, (1, 1))
        self.crowning = board.last_cells(man.facing)
        self.prey = man.prey

    def jumps(self, men: Men, jumper: Jumper) -> Iterator[tuple[int, list[Jumper]]]:
        """Each man that can be jumped next, with the jumper on every cell where it could land."""
        cell, crowned, victims = jumper
        for ray in self.rays[cell]:
            victim, landings = None, []
            for there in ray if crowned else ray[:2]:
                man = men[there]
                if man is not None:
                    if victim is not None or man.camp not in self.prey or there in victims:
                        break
                    victim = there
                elif victim is not None:
                    landings.append(there)
            if victim is not None and landings:
                taken = victims | {victim}
                yield victim, [Jumper(to, crowned or to in self.crowning, taken) for to in landings]

    def can_jump(self, men: Men, jumper: Jumper) -> bool:
        return next(self.jumps(men, jumper), None) is not None

    def can_take(self, men: Men, start: Jumper, target: int) -> bool:
        """Whether some capture jumps the target, at any stage."""
        stack, seen = [start], {start}
        while stack:
            spend()
            for victim, landings in self.jumps(men, stack.pop()):
                if victim == target:
                    return True
                stack += [each for each in landings if each not in seen]
                seen.update(landings)
        return False

    def ends(self, men: Men, start: Jumper) -> Iterator[Jumper]:
        """Each different way in which a capture that goes on from here can end, lazily."""
        stack, seen = [start], {start}
        while stack:
            spend()
            for _, landings in self.jumps(men, stack.pop()):
                if fresh := [each for each in landings if each not in seen]:
                    seen.update(fresh)
                    onward = [each for each in landings if self.can_jump(men, each)]
                    stack += [each for each in onward if each in fresh]
                    yield from () if onward else fresh
