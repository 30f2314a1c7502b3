"""What the pieces need of a board, and the refusal of one that lacks it."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import NoReturn

from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Vector
from boardkit.lazy import Lazy
from fairykit.boards.hexagon import Hexagon
from fairykit.boards.seams import Grid
from fairykit.core.board import KING_STEP, Board
from fairykit.core.movement import Cells
from fairykit.core.pieces import Piece
from fairykit.core.rays import rays_of
from heterodox import spend

ROOK_STEP, BISHOP_STEP, KNIGHT_LEAP = (1, 0), (1, 1), (2, 1)


def refuse(piece: Piece, needs: str) -> NoReturn:
    raise InvalidDefinition(f"the {piece.kind.name} has no meaning on this board: it needs {needs}")


def need_squares(board: Board, piece: Piece) -> None:
    if not isinstance(board, Grid) or len(board.sizes) != 2:
        refuse(piece, "square cells in files and ranks")


def need_straight_lines(board: Board, piece: Piece) -> None:
    if not isinstance(board, Grid | Hexagon):
        refuse(piece, "straight lines that never fork")


def need_no_seams(board: Board, piece: Piece, but: str = "edge") -> None:
    """For a man that measures by coordinates, which a seam upsets."""
    need_straight_lines(board, piece)
    for seam in board.seams if isinstance(board, Grid) else ():
        if seam not in ("edge", but):
            refuse(piece, f"a board without a {seam} seam")


need_plain_seams = partial(need_no_seams, but="plain")


def slide(board: Board, origin: int, vector: Vector, limit: int | None = None) -> Cells:
    return tuple(cell for cell, _ in next(board.rays(origin, vector, limit), ()))


def backward(vector: Vector) -> Vector:
    return tuple(-part for part in vector)


def offset(board: Board, origin: int, target: int) -> Vector:
    spend(0.8)
    return tuple(map(int.__sub__, board.coordinates[target], board.coordinates[origin]))


def squared_distance(board: Board, origin: int, target: int) -> int:
    across, *rest = offset(board, origin, target)
    # Hexagons count half cells upward, and their files are the root of three such halves apart.
    return (3 if isinstance(board, Hexagon) else 1) * across**2 + sum(part**2 for part in rest)


def rings(board: Board, origin: int) -> Iterator[list[int]]:
    """The cells that are one king's step away, then those that are two, and so on."""
    seen, ring = {origin}, [origin]
    while ring := sorted({each for cell in ring for each in board.neighbours(cell)} - seen):
        seen.update(ring)
        yield ring


class Survey:
    """A board's lines, each worked out when it is first wanted."""

    def __init__(self, board: Board) -> None:
        self.neighbours = Lazy(board.neighbours)
        self.rook_rays = rays_of(board, ROOK_STEP)
        self.queen_rays = rays_of(board, KING_STEP)
        self.knight_leaps = Lazy(partial(board.leaps, atom=KNIGHT_LEAP))
        #: Each queen's ray from a cell, with the ray that goes the opposite way.
        self.through: Lazy[int, list[tuple[Cells, Cells]]] = Lazy(
            lambda cell: [
                (slide(board, cell, each), slide(board, cell, backward(each)))
                for each in board.vectors(KING_STEP)
            ]
        )


@lru_cache(maxsize=8)
def edge_cells(board: Board) -> frozenset[int]:
    """The cells that have fewer sides in common with others than the rest do."""
    sides = [len(board.leaps(cell, ROOK_STEP)) for cell in board.cells]
    most = max(sides)
    return frozenset(cell for cell in board.cells if sides[cell] < most)
