"""Only guarded men capture."""

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rules.inhibition import Inhibition


class Patrol(Inhibition):
    """A man captures, or gives check, only while a friendly man guards it."""

    name = "patrol"

    def forbids(self, position: Position, step: Step) -> str | None:
        cell, man = step.origin, step.piece
        if cell is None or man is None or not position.captures(step):
            return None
        if any(friend.bears_on(cell, position.cells) for friend in position.placements[man.owner]):
            return None
        return f"the {man.kind.name} on {self.board.names[cell]} has no guard, so cannot capture"
