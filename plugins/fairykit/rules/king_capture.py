"""Play without check, won by taking the king."""

from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.check import holds_king
from heterodox import InvalidPosition, Outcome


class KingCapture(Rule):
    """There is no check, and a player with no royal man left has lost, at once."""

    name = "king-capture"
    needs = ("losses",)
    voids: tuple[str, ...] = ("check", "material")

    def __init__(self, reason: str = "king capture") -> None:
        self.reason = reason

    def bind(self) -> None:
        # A game's own form of it may add a check that cannot wait while others move.
        if self.info.seats > 2 and type(self) is not KingCapture:
            raise InvalidDefinition(f"{self.name} can decide a game of two seats only")

    def record(self, before: Position, step: Step, after: Position) -> None:
        for _, victim in after.taken:
            if victim.royal:
                after.outcome = after.outcome or self.verdict(after)

    def _sides_left(self, position: Position) -> list[tuple[int, ...]]:
        return [
            side
            for side in self.info.sides
            if any(position.royals(seat) or holds_king(position, seat) for seat in side)
        ]

    def verdict(self, position: Position) -> Outcome | None:
        if {king.piece.owner for king in position.kings}.issuperset(range(self.info.seats)):
            return None
        left = self._sides_left(position)
        if len(left) > 1:
            return None
        return Outcome.win(self.info, left[0][0] if left else 1, self.reason)

    def validate(self, position: Position) -> None:
        if not self._sides_left(position):
            raise InvalidPosition("there is no king on the board")
