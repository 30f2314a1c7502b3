"""Draws by move count and by lack of material."""

from fairykit.core.position import Position
from fairykit.rule import Rule
from heterodox import Outcome


class MoveLimit(Rule):
    """So many turns for each seat without a capture or a pawn's move."""

    name = "move-limit"
    automatic_draw = True

    def __init__(self, moves: int = 50) -> None:
        self.moves = moves

    def describe(self) -> str:
        return f"The game is drawn after {self.moves} moves each with no capture or pawn's move."

    def bind(self) -> None:
        self.limit = self.moves * self.info.seats

    def draw(self, position: Position) -> Outcome | None:
        if position.clock < self.limit:
            return None
        name = "fifty" if self.moves == 50 else self.moves
        return Outcome.draw(self.info, f"{name}-move rule")


class BareKings(Rule):
    """The game is drawn when nobody has anything but a king."""

    name = "material"
    automatic_draw = True

    def is_dead(self, position: Position) -> bool:
        out = self.referee.turn.out(position)
        return all(
            seat in out or (len(position.placements[seat]) == 1 and position.royals(seat))
            for seat in range(self.info.seats)
        )

    def draw(self, position: Position) -> Outcome | None:
        return Outcome.draw(self.info, "insufficient material") if self.is_dead(position) else None


class OrthodoxMaterial(BareKings):
    """The game is drawn when the kings have only a knight, or bishops on one colour, or nothing."""

    def inherited(self) -> Rule:
        # With other men, boards or goals, a minor piece may well be enough.
        return BareKings()

    def is_dead(self, position: Position) -> bool:
        men = position.placements[0] + position.placements[1]
        for placed in men:
            if placed.piece.kind.letter not in "KBN":
                return False
        bishops = [
            self.board.shade(placed.cell) for placed in men if placed.piece.kind.letter == "B"
        ]
        return len(men) < 4 or (len(bishops) == len(men) - 2 and len(set(bishops)) == 1)
