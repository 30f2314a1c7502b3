"""Capturers change sides."""

from fairykit.core.pieces import NEUTRAL, Step
from fairykit.core.position import Position
from fairykit.rule import Rule


class Andernach(Rule):
    """A man that captures, unless it is a king, goes over to its victim's side."""

    name = "andernach"
    needs = ("one-mover",)
    # After the effects that capture, and before any rebirth.
    order = 1

    def effects(self, before: Position, step: Step, after: Position) -> None:
        if after.taken and step.target is not None:
            capturer, side = after.cells[step.target], after.taken[0][1].owner
            if capturer and not capturer.royal and NEUTRAL not in (capturer.owner, side):
                after.put(step.target, capturer.but(owner=side))
