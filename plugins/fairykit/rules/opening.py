"""The first turns of a game, where those have rules of their own."""

from fairykit.core.position import Position
from fairykit.rule import Rule
from heterodox import InvalidPosition


class Opening(Rule):
    """Marks the first turns, for rules that treat them differently.

    Counts the special turns from FEN's move number, and keeps them apart for repetition.

    Board editors number any position 1, so one with fewer men than the array is past them.
    """

    name = "opening"
    slot = "extra"

    def __init__(self, turns: int = 1) -> None:
        self.turns = turns

    def describe(self) -> str:
        return ""

    def turns_left(self, position: Position) -> int:
        """How many special turns there still are, the mover's included."""
        left: int = position.state[self.name]
        return left

    def _count(self, position: Position) -> None:
        left = self.turns - (position.number - 1) * self.info.seats - position.seat
        is_early = left > 0 and position.cells.count(None) <= self.referee.array.count(None)
        position.state[self.name] = left if is_early else 0

    def end_turn(self, before: Position, after: Position) -> None:
        self._count(after)

    def read(self, position: Position, text: str) -> None:
        if text:
            raise InvalidPosition("the opening has no field: the move number tells how far it is")
        self._count(position)

    def key(self, position: Position) -> str:
        return str(self.turns_left(position))
