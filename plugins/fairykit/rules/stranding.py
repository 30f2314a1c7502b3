"""Cells from which a man could never move."""

from collections.abc import Iterable

from fairykit.core.pieces import Piece, Step
from fairykit.rule import Rule


def is_stranded(piece: Piece, cell: int, *, captures: bool = True) -> bool:
    """Without `captures`, a man that could only capture counts as stranded."""
    lines = (line for way in piece.movements for line in way.lines(piece.army.board, piece, cell))
    return not any(line.quiet or captures for line in lines)


class NoStranding(Rule):
    """No man may move or be dropped to a cell from which it could never move again."""

    name = "no-stranding"
    # After the promotions, which are the usual way out.
    order = 1

    def __init__(self, *, captures: bool = True) -> None:
        """Without `captures`, a man must keep a move that is not a capture."""
        self.captures = captures

    def bars(self, piece: Piece, cell: int) -> bool:
        return is_stranded(piece, cell, captures=self.captures)

    def arrivals(self, step: Step) -> Iterable[Step]:
        man, cell = step.piece, step.target
        stuck = man and step.arrival is man and cell is not None and self.bars(man, cell)
        return () if stuck else (step,)
