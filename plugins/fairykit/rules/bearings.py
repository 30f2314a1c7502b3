"""Straight lines from a cell, on any board."""

from collections.abc import Iterable

from boardkit.geometry.graph import Vector
from fairykit.core.board import Board
from heterodox import spend

ORTHOGONAL, DIAGONAL = (1, 0), (1, 1)
Ray = tuple[int, ...]


def rays_from(
    board: Board, cell: int, vectors: Iterable[Vector], limit: int | None = None
) -> list[Ray]:
    """The cells along each vector, as the first seat would go."""
    rays = [
        tuple(dict.fromkeys(each for each, _ in ray))
        for vector in vectors
        for ray in board.rays(cell, board.orient(vector, 0, cell), limit)
    ]
    # On a wrapped board one ray can visit every cell.
    spend(sum(map(len, rays)) // 32)
    return rays


def sides_of(board: Board, cell: int) -> list[int]:
    """The cells one rook's step away."""
    return [ray[0] for ray in rays_from(board, cell, board.vectors(ORTHOGONAL), 1)]
