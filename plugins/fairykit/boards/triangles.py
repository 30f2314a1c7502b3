"""A hexagon of triangular cells."""

from collections.abc import Sequence
from string import ascii_lowercase

from boardkit.drawing.layout import Layout, point
from boardkit.geometry.graph import Vector, check_range, signed
from fairykit.boards.ranked import Ranked
from fairykit.core.board import KING_STEP, PAWN_CAPTURE, PAWN_STEP, Atom
from heterodox.protocol import Json

_EDGES = signed((0, 2), (1, 1))
_CORNERS: list[Vector] = [(2 * dx, 2 * dy) for dx, dy in _EDGES]
#: A line crosses edges and corners by turns.
_ONWARD = dict(zip(_EDGES + _CORNERS, _CORNERS + _EDGES, strict=True))
_ATOMS: dict[Atom, list[Vector]] = {
    (1, 0): _EDGES,
    (1, 1): _CORNERS,
    (2, 1): signed((1, 7), (4, 2), (3, 5)),
    (3, 1): signed((1, 5), (2, 4), (3, 1)),
    KING_STEP: _EDGES + _CORNERS,
    PAWN_STEP: [(0, 2), (0, 4)],
    PAWN_CAPTURE: [(-1, 3), (1, 3)],
}
_SHADES = ("#d9b382", "#fbefd9")


class Triangles(Ranked):
    """A rook sets out across an edge of its cell, and a bishop across a corner.

    Betza's N is two bishop's steps and one aside, and C two rook's steps and one aside.
    Coordinates are those of a cell's centre, in files and thirds of a rank, so half of an atom's
    vectors lead to no cell from a triangle that points up, and the other half from one that
    points down.
    """

    aspect = 3**0.5

    def __init__(self, side: int = 4, *, pawn_rank: int | None = 2) -> None:
        """Pawns have their double step on `pawn_rank`, counted from their own side."""
        check_range("side", side, 1, 6)
        check_range("pawn_rank", pawn_rank, 1, 2 * side)
        self.side, self.pawn_rank = side, pawn_rank
        rows = []
        for y in reversed(range(2 * side)):
            indent = max(side - 1 - y, y - side)
            rows.append(
                [
                    (f"{ascii_lowercase[x]}{y + 1}", (x, 3 * y + 1 + (x + y + side) % 2))
                    for x in range(indent, 4 * side - 1 - indent)
                ]
            )
        super().__init__(rows)

    def describe(self) -> str:
        return (
            f"A hexagon of triangles, with {self.side} along each side. "
            "A rook sets out across an edge of its cell, and a bishop across a corner."
        )

    def vectors(self, atom: Atom) -> Sequence[Vector]:
        return _ATOMS.get(atom, ())

    def step(self, cell: int, vector: Vector) -> Sequence[tuple[int, Vector]]:
        return [(end, _ONWARD.get(vector, vector)) for end, _ in super().step(cell, vector)]

    def shade(self, cell: int) -> int:
        return self.coordinates[cell][1] % 3 - 1

    def rank(self, number: int, facing: int = 0) -> tuple[int, ...]:
        row = self.rows[number - 1 if facing else -number]
        return tuple(cell for cell in row if cell is not None)

    def last_cells(self, facing: int) -> frozenset[int]:
        return frozenset(self.home_row(self.opposite(facing)))

    def lay_out(self) -> Layout:
        points = [(row, col) for row, cells in enumerate(self.rows) for col in range(len(cells))]
        shading = [
            {
                "type": "flood",
                "colour": colour,
                "opacity": 1,
                "points": [
                    point(*at) for cell, at in enumerate(points) if self.shade(cell) == shade
                ],
            }
            for shade, colour in enumerate(_SHADES)
        ]
        frame = {
            "style": "hex-of-tri-f",
            "minWidth": self.side + 1,
            "maxWidth": 2 * self.side + 1,
            "markers": shading + self._labels(),
        }
        return Layout(points, [len(row) for row in self.rows], frame, options=["hide-labels"])

    def _labels(self) -> list[Json]:
        """APRender would letter the rows, so we label the files and ranks ourselves."""
        last = len(self.rows) - 1

        def label(text: str, row: int, x: float, dy: float) -> Json:
            second = self.coordinates[self.rank(row + 1, 1)[1]][0]
            ends = [point(row, 0), point(row, 2)]
            nudge = {"dx": (x - second) / 2, "dy": dy}
            return {"type": "label", "label": text, "points": ends, "nudge": nudge, "size": 13}

        files = [label(ascii_lowercase[x], last, x, 0.65) for x in range(4 * self.side - 1)]
        return files + [
            label(str(last + 1 - row), row, -1.5, -0.3 if row < self.side else 0)
            for row in range(last + 1)
        ]
