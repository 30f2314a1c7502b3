"""Captured men are reborn at home."""

from boardkit.lazy import Lazy
from fairykit.core.army import Army
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule


class Circe(Rule):
    """A captured man returns at once to its starting cell, and is lost only if that is occupied.

    A pawn returns on the file where it fell, and one of a pair on the colour where it fell. A kind
    that is not in the array returns where a pawn of that file would promote. Kings never return.
    For a reborn rook to castle, add `Castling(regained=True)`.
    """

    name = "circe"
    undoes_progress = True
    needs = changes = ("captures",)
    # After the effects that capture.
    order = 2

    def bind(self) -> None:
        self._homes: Lazy[tuple[int, Piece], int | None] = Lazy(lambda at: home(self.army, *at))

    def effects(self, before: Position, step: Step, after: Position) -> None:
        for cell, victim in after.taken:
            home = None if victim.royal else self._homes[cell, victim]
            if home is not None and after.cells[home] is None:
                after.put(home, victim)
                after.trail += ((None, home),)


def home(army: Army, cell: int, man: Piece) -> int | None:
    """Where a man is reborn after a capture on this cell."""
    board, homes = army.board, army.start_cells(man)
    if man.kind.pawn or not homes:
        file = board.file_and_rank(cell)[0]
        row = homes if man.kind.pawn else board.last_cells(man.facing)
        return min((each for each in row if board.file_and_rank(each)[0] == file), default=None)
    return min(homes, key=lambda each: (board.shade(each) != board.shade(cell), each))
