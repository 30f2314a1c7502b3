"""Steps in which one man moves another."""

from attrs import define

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule


@define(eq=False, kw_only=True)
class TwoManStep(Step):
    """Its edits move both men. The one that acts may stay, and a target of None is off."""

    other_origin: int
    other_target: int | None


class MovesTwoMen(Rule):
    """A base for rules that make a `TwoManStep` tagged with their name."""

    undoes_progress = True

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == self.name and isinstance(step, TwoManStep) and step.piece:
            after.trail += ((step.other_origin, step.other_target),)
            after.progress = (
                before.progress
                or bool(after.taken)
                or before[step.other_origin].kind.pawn
                or (step.piece.kind.pawn and step.origin != step.target)
            )
