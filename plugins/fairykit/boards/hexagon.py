"""A hexagon of hexagonal cells in upright files."""

from collections.abc import Sequence
from typing import ClassVar

from boardkit.drawing.layout import Layout, point
from boardkit.geometry.graph import Vector, check_range, signed
from fairykit.core.board import KING_STEP, PAWN_CAPTURE, PAWN_STEP, Atom, Board

# Hexagonal chess has no j-file.
_FILES = "abcdefghiklmnopqrstuvwxyz"
_SHADES = ("#c98b4b", "#ffe0b0", "#e6b57c")
_ROOK, _BISHOP = signed((0, 2), (1, 1)), signed((2, 0), (1, 3))


class Hexagon(Board):
    """x counts files from the middle one; y counts half cells up from that file's first."""

    aspect = 3**0.5
    atoms: ClassVar[dict[Atom, list[Vector]]] = {
        (1, 0): _ROOK,
        (1, 1): _BISHOP,
        (2, 0): signed((0, 4), (2, 2)),
        (2, 1): signed((1, 5), (2, 4), (3, 1)),
        (2, 2): signed((4, 0), (2, 6)),
        KING_STEP: _ROOK + _BISHOP,
        PAWN_STEP: [(0, 2)],
        PAWN_CAPTURE: [(-1, 1), (1, 1)],
    }

    def __init__(self, side: int = 6, *, pawn_rank: int | None = 5) -> None:
        """Pawns have their double step on a chevron whose tip is on `pawn_rank`."""
        check_range("side", side, 2, (len(_FILES) + 1) // 2)
        check_range("pawn_rank", pawn_rank, 1, 2 * side - 1)
        self.side, self.pawn_rank = side, pawn_rank
        self.files = range(1 - side, side)
        super().__init__(
            [
                [
                    (f"{_FILES[x + side - 1]}{rank}", (x, 2 * (rank - 1) + abs(x)))
                    for x in self.files
                    if rank <= self._length(x)
                ]
                for rank in range(self._length(0), 0, -1)
            ]
        )

    def describe(self) -> str:
        return f"A hexagon with {self.side} cells along each side."

    def _length(self, x: int) -> int:
        return 2 * self.side - 1 - abs(x)

    def _cell(self, x: int, rank: int, facing: int) -> int:
        """The cell of a file on a rank that is counted from the facing's own side."""
        from_bottom = self._length(x) - rank if facing else rank - 1
        return self.at[x, 2 * from_bottom + abs(x)]

    def vectors(self, atom: Atom) -> Sequence[Vector]:
        return self.atoms.get(atom, ())

    def shade(self, cell: int) -> int:
        return self.coordinates[cell][1] % 3

    def home_row(self, facing: int) -> Sequence[int]:
        return [self._cell(x, 1, facing) for x in self.files]

    def first_cells(self, facing: int) -> frozenset[int]:
        # The outer files begin level with the pawns, or in front of them.
        reach = (self.pawn_rank or self.side - 1) - 1
        return frozenset(self._cell(x, 1, facing) for x in self.files if abs(x) < reach)

    def pawn_cells(self, facing: int) -> frozenset[int]:
        tip = self.pawn_rank or 0
        return frozenset(self._cell(x, tip - abs(x), facing) for x in self.files if abs(x) < tip)

    def last_cells(self, facing: int) -> frozenset[int]:
        return frozenset(self.home_row(self.opposite(facing)))

    def lay_out(self) -> Layout:
        # APRender's hexagons lie in rows, so each file is a row and the board is turned upright.
        points = [(x + self.side - 1, (y - abs(x)) // 2) for x, y in self.coordinates]
        shading = [
            {
                "type": "flood",
                "colour": colour,
                "opacity": 1,
                "points": [
                    point(*points[cell]) for cell in self.cells if self.shade(cell) == shade
                ],
            }
            for shade, colour in enumerate(_SHADES)
        ]
        frame = {
            "style": "hex-of-hex",
            "minWidth": self.side,
            "maxWidth": self._length(0),
            "columnLabels": list(reversed(_FILES[: len(self.files)])),
            "markers": shading,
        }
        return Layout(points, [self._length(x) for x in self.files], frame, rotations=(-90, 90))


class Crosses(Hexagon):
    """Cells that join like hexagons but have a square's eight directions.

    A diagonal is a step into the next file. A sideways step goes to the next file but one.
    """

    def __init__(self, side: int = 5, *, pawn_rank: int | None = None) -> None:
        super().__init__(side, pawn_rank=pawn_rank)

    def vectors(self, atom: Atom) -> Sequence[Vector]:
        if atom == KING_STEP:
            return signed((0, 2), (2, 0), (1, 1))
        if isinstance(atom, str):
            return super().vectors(atom)
        if len(atom) != 2:
            return ()
        # A leap is so many straight steps, each two units long, and so many diagonal ones.
        long, short = 2 * atom[0] - atom[1], atom[1]
        return signed((short, long), (long, short))
