"""What it means for a rule to stop a man altogether."""

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.core.rulebook import Rulebook

#: The tag of a step on which a man does not move, but is put somewhere by another.
SENT = "sent"


class Immobility:
    """Works the point `immobilizes` as the last word on `reach` and the first on `narrow`."""

    def __init__(self, rulebook: Rulebook) -> None:
        self._rules = rulebook.using("immobilizes")
        if self._rules:
            rulebook.reach.append(self._reach)
            rulebook.narrow.insert(0, self._narrow)
            rulebook.keep_pins = False

    def of(self, position: Position, cell: int | None) -> str | None:
        """Why the man on a cell cannot act, if there is one and it cannot."""
        if cell is not None and position.cells[cell]:
            for rule in self._rules:
                if reason := rule.immobilizes(position, cell):
                    return reason
        return None

    def _reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        return [] if self.of(position, origin) else steps

    def _narrow(self, position: Position, step: Step) -> str | None:
        if step.tag == SENT:
            return None
        movers = [cell for cell, _ in step.edits] if step.tag == "castling" else [step.origin]
        return next(filter(None, (self.of(position, cell) for cell in movers)), None)
