"""Straight lines from each cell, for rules that act along them whatever man stands there."""

from boardkit.lazy import Lazy
from fairykit.core.board import Atom, Board
from fairykit.core.movement import Cells
from fairykit.core.pieces import Men
from heterodox import spend


def rays_of(board: Board, atom: Atom) -> Lazy[int, tuple[Cells, ...]]:
    """For each cell, the cells along every orientation of an atom, nearest first."""

    def from_cell(origin: int) -> tuple[Cells, ...]:
        return tuple(
            tuple(cell for cell, _ in ray)
            for vector in board.vectors(atom)
            for ray in board.rays(origin, board.orient(vector, 0, origin))
        )

    return Lazy(from_cell)


def empty_run(ray: Cells, men: Men, start: int = 0) -> int:
    """The index of the first man on a ray from `start` on, or the ray's length."""
    spend(0.1)
    for i in range(start, len(ray)):
        if men[ray[i]] is not None:
            return i
    return len(ray)
