"""Promotion of a pawn that a side effect has left on its last rank."""

import re
from collections.abc import Iterable

from fairykit.core.pieces import Button, Piece, Step
from fairykit.core.position import Position
from fairykit.notation.ordering import in_cell_order
from fairykit.rules.promotion import Promotion
from heterodox import InvalidPosition

_CHOICE = r"[a-z][0-9]+=[A-Za-z]+"


def lone_choice(piece: Piece, cell: int, tag: str) -> Step:
    """The step on which the pawn on a cell becomes this man without moving: `d1=Q`."""
    choice = f"={piece.kind.letter}"
    text, edits = piece.army.board.names[cell] + choice, ((cell, piece),)
    clicks = (Button.choosing(piece, choice, "Promote to"),)
    return Step(text, piece, None, cell, edits, clicks, tag=tag, san=text, aliases=(choice,))


class LatePromotion(Promotion):
    """A pawn that another rule has brought to the zone promotes before the turn ends.

    A pawn that a step's effects make ready promotes before the turn ends: `a1c1,c8=Q`.
    """

    def can_promote(self, pawn: Piece) -> bool:
        return True

    def arrivals(self, step: Step) -> Iterable[Step]:
        return super().arrivals(step) if step.piece and self.can_promote(step.piece) else (step,)

    def _waiting(self, position: Position) -> int | None:
        """The first cell on which a pawn must promote."""
        cells = position.cells
        ready = [
            cell
            for facing in range(self.board.seats)
            for cell in self.must[facing]
            if (man := cells[cell])
            and man.kind.pawn
            and man.facing == facing
            and self.can_promote(man)
        ]
        return min(ready, default=None)

    def pending(self, position: Position) -> Iterable[Step] | None:
        cell = self._waiting(position) if position.steps else None
        if cell is None:
            return None
        return [lone_choice(piece, cell, self.name) for piece in self.offered(position[cell], cell)]

    def validate(self, position: Position) -> None:
        if (cell := self._waiting(position)) is not None:
            man, name = position[cell].kind.name, self.board.names[cell]
            raise InvalidPosition(f"the {man} on {name} should have promoted")

    def respell(self, text: str) -> str:
        """Scores also write `Rc1 c8=Q` and `Rc1 (c8=Q)`."""
        text = re.sub(rf"(?<=[\w+#)])[ (&]+({_CHOICE})\)?", r",\1", text)
        return in_cell_order(self.board, text, f",{_CHOICE}")

    def explain(self, position: Position, text: str) -> str | None:
        if (choices := self.pending(position)) is None:
            return None
        return f"a pawn must promote next: add one of {', '.join(step.text for step in choices)}"
