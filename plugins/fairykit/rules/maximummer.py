"""A side must play its longest move."""

from math import hypot

from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule


class Maximummer(Rule):
    """A side must play one of its longest legal moves. Checks are as usual."""

    name = "maximummer"
    # A move that another compulsion rules out is not legal.
    order = 5

    def __init__(self, seats: tuple[int, ...] = (1,)) -> None:
        self.seats = seats

    def describe(self) -> str:
        who = " and ".join(self.info.seat_names[seat] for seat in self.seats)
        return (
            f"{who} must play a longest legal move, measured straight from centre to centre. "
            "Castling counts both men's ways, and checks are as usual."
        )

    def bind(self) -> None:
        if not set(self.seats) <= set(range(self.info.seats)):
            raise InvalidDefinition(f"{self.name}: the seats are 0 to {self.info.seats - 1}")

    def narrow(self, position: Position, step: Step) -> str | None:
        if position.seat not in self.seats:
            return None
        if self.name not in position.memo:
            # While the longest is sought, each step is judged as if there were no compulsion.
            position.memo[self.name] = None
            position.memo[self.name] = self._longest(position)
        longest: Step | None = position.memo[self.name]
        if longest and self._length(step) < self._length(longest):
            return f"you must play a longest move, such as {longest.text}"
        return None

    def _longest(self, position: Position) -> Step | None:
        steps = sorted(self.referee.candidates(position), key=lambda s: -self._length(s))
        return next((step for step in steps if self.referee.is_legal(position, step)), None)

    def _length(self, step: Step) -> float:
        if step.origin is None or step.target is None:
            return 0
        ways = [(step.origin, step.target)]
        if step.tag == "castling":
            leaves = next(cell for cell, man in step.edits if not man and cell != step.origin)
            ways += [(leaves, cell) for cell, man in step.edits if man and man is not step.piece]
        # Rounded, so that equal lengths are equal.
        return round(sum(self._distance(*way) for way in ways), 6)

    def _distance(self, origin: int, target: int) -> float:
        at = self.board.coordinates
        across, *along = map(int.__sub__, at[origin], at[target])
        return hypot(across * self.board.aspect, *along)
