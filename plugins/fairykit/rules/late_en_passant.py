"""En passant in turns of several steps, where it need not be the first."""

from collections.abc import Iterable

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rules.en_passant import EnPassant, Passed


class LateEnPassant(EnPassant):
    """A capture en passant may come at any point of the next turn.

    Open at any point of the next turn, while the pawn stays put and the crossed cell is empty.

    A capture that only an earlier step makes legal is part of the position all the same.
    """

    def is_open(self, position: Position) -> bool:
        return True

    def preparations(self, position: Position) -> Iterable[Step]:
        """The steps that might make a capture legal later in the turn. Keep them few."""
        return ()

    def can_be_taken(self, position: Position, passed: Passed) -> bool:
        if not any(self.captures(position.edited([(passed.crossed, None)]), passed)):
            return False
        start = position.copy()
        start.steps = ()
        return self._leads_to_capture(start, passed)

    def _leads_to_capture(self, position: Position, passed: Passed) -> bool:
        referee = self.referee
        if passed not in position.state[self.name] or referee.is_complete(position):
            return False
        if any(referee.is_legal(position, step) for step in self.captures(position, passed)):
            return True
        prepared = (referee.attempt(position, step) for step in self.preparations(position))
        return any(
            isinstance(after, Position) and self._leads_to_capture(after, passed)
            for after in prepared
        )
