"""What the conditions that disarm men have in common."""

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule


class Inhibition(Rule):
    """Forbids some steps of either side. A capture of a king that is forbidden is no check."""

    needs: tuple[str, ...] = ("one-mover",)

    def bind(self) -> None:
        self._all = [rule for rule in self.referee.rulebook.rules if isinstance(rule, Inhibition)]

    def forbids(self, position: Position, step: Step) -> str | None:
        """Why the step's man may not make it. The man need not be the mover's."""
        raise NotImplementedError

    def narrow(self, position: Position, step: Step) -> str | None:
        return self.forbids(position, step)

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        # One and the same capture must get past all of them.
        return so_far and any(
            king in step.victims and not any(rule.forbids(position, step) for rule in self._all)
            for king in position.royals(seat)
            for enemy in self.referee.attackers(position, king, seat)
            for step in self.referee.reach(position, enemy)
        )
