"""A player who can capture must."""

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule


class CompulsoryCapture(Rule):
    """While any capture is legal, nothing else is. The player chooses among the captures."""

    name = "compulsory-capture"

    def narrow(self, position: Position, step: Step) -> str | None:
        if position.captures(step):
            return None
        if self.name not in position.memo:
            # Another compulsion may ask about its own moves meanwhile, and then comes first.
            position.memo[self.name] = None
            position.memo[self.name] = self.owed(position)
        owed: Step | None = position.memo[self.name]
        return f"you must capture when you can, for instance with {owed.text}" if owed else None

    def owed(self, position: Position) -> Step | None:
        """A capture that the mover could make, if there is one."""
        referee = self.referee
        captures = filter(position.captures, referee.candidates(position))
        return next((step for step in captures if referee.is_legal(position, step)), None)
