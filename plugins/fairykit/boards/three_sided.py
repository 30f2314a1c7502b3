"""Three half-boards joined round a centre, where the diagonals fork."""

from cmath import rect
from collections.abc import Sequence
from math import radians

from boardkit.drawing.freespace import Freespace
from boardkit.drawing.layout import Layout
from boardkit.geometry.graph import Vector, check_range
from fairykit.boards.ranked import Ranked
from fairykit.core.board import Atom, square_vectors

#: Each seat's files from its left, and its ranks from its edge.
_FILES = ("abcdefgh", "nmlkdcba", "hgfeklmn")
_RANKS = ((1, 2, 3, 4), (12, 11, 10, 9), (8, 7, 6, 5))
_WIDTH, _DEPTH = 8, 4
_RADIUS = 440


class ThreeSided(Ranked):
    """Three half-boards that meet in the middle, one for each player.

    96 cells, each at (half-board, x, y) as that half's owner sees it.

    Position text runs from rank 12 to rank 1, each from its owner's left.
    """

    seats = 3

    def __init__(self, *, pawn_rank: int | None = 2) -> None:
        """Pawns have their double step on `pawn_rank`, counted from their own side."""
        check_range("pawn_rank", pawn_rank, 1, _DEPTH)
        self.pawn_rank = pawn_rank
        rows = {
            rank: [(f"{file}{rank}", (half, x, y)) for x, file in enumerate(_FILES[half])]
            for half, ranks in enumerate(_RANKS)
            for y, rank in enumerate(ranks)
        }
        super().__init__([rows[rank] for rank in sorted(rows, reverse=True)])

    def vectors(self, atom: Atom) -> Sequence[Vector]:
        return square_vectors(atom)

    def orient(self, vector: Vector, facing: int, cell: int) -> Vector:
        """Forward is towards the middle in a man's own half, and away from it in the others."""
        return super().orient(vector, self.coordinates[cell][0] != facing, cell)

    def step(self, cell: int, vector: Vector) -> Sequence[tuple[int, Vector]]:
        (half, x, y), (dx, dy) = self.coordinates[cell], vector
        if y + dy < _DEPTH:
            ends = [((half, x + dx, y + dy), vector)]
        else:
            # A step may go sideways before or after it crosses the middle. That leads to two
            # different half-boards if it also passes the centre.
            halves = dict.fromkeys((half + 1 + (at >= _WIDTH // 2)) % 3 for at in (x, x + dx))
            beyond = _WIDTH - 1 - x - dx, 2 * _DEPTH - 1 - y - dy
            ends = [((other, *beyond), (-dx, -dy)) for other in halves]
        return [(self.at[end], onward) for end, onward in ends if end in self.at]

    def shade(self, cell: int) -> int:
        return sum(self.coordinates[cell][1:]) % 2

    def rank(self, number: int, facing: int = 0) -> tuple[int, ...]:
        """A rank of the facing's own half, counted from 1 at its edge."""
        return tuple(self.at[facing, x, number - 1] for x in range(_WIDTH))

    def last_cells(self, facing: int) -> frozenset[int]:
        others = (seat for seat in range(self.seats) if seat != facing)
        return frozenset(cell for seat in others for cell in self.home_row(seat))

    def lay_out(self) -> Layout:
        outlines = [
            [_place(half, x + dx, y + dy) for dx, dy in ((0, 0), (1, 0), (1, 1), (0, 1))]
            for half, x, y in self.coordinates
        ]
        labels = []
        for half in range(self.seats):
            for x, file in enumerate(_FILES[half]):
                labels.append((file, _place(half, x + 0.5, 0) + rect(16, radians(90 + 120 * half))))
            for y, rank in enumerate(_RANKS[half]):
                outwards = rect(18, radians(150 + 120 * half))
                labels.append((str(rank), _place(half, 0, y + 0.5) + outwards))
        shades = [self.shade(cell) for cell in self.cells]
        return Freespace(self.names, outlines, shades, labels, (0, -120, 120))


def _place(half: int, x: float, y: float) -> complex:
    """A point of the hexagon. Each half-board is two kites that meet on its middle line."""
    sideways, inwards = abs(x / _DEPTH - 1), y / _DEPTH
    corner = rect(_RADIUS, radians(60))
    edge, flank = corner.imag * 1j, (corner + _RADIUS) / 2
    at = (1 - inwards) * (edge + sideways * (corner - edge)) + inwards * sideways * flank
    return (at if x > _DEPTH else -at.conjugate()) * rect(1, radians(120 * half))
