"""The cells of each style of board, before the board is turned."""

import cmath
import math
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from attrs import frozen

from heterodox.protocol import Json, aprender
from heterodox_site.pictures.markup import Undrawable

#: The side of a square, and the unit of every size in APRender.
CELL = 50
SQUARE = tuple(corner * CELL / 2 for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j))
_ROOT_3 = math.sqrt(3)


@frozen
class Cell:
    row: int
    col: int
    #: Clockwise; a square's begin at the top left, and a pointed hexagon's at the top.
    corners: tuple[complex, ...]

    @property
    def centre(self) -> complex:
        return sum(self.corners) / len(self.corners)

    @property
    def sides(self) -> Iterator[tuple[complex, complex]]:
        return zip(self.corners, self.corners[1:] + self.corners[:1], strict=True)

    def shrunk(self, factor: float) -> list[complex]:
        centre = self.centre
        return [centre + (corner - centre) * factor for corner in self.corners]


Rows = list[list[Cell]]


def polygon(centre: complex, radius: float, sides: int, first: float = -90) -> tuple[complex, ...]:
    """A regular figure, whose first corner lies `first` degrees clockwise of east."""
    angles = (math.radians(first + 360 * turn / sides) for turn in range(sides))
    return tuple(centre + cmath.rect(radius, angle) for angle in angles)


def _tiled(board: Json, corners: Callable[[int, int], tuple[complex, ...]]) -> Rows:
    return [
        [Cell(row, col, corners(x, y)) for col, (x, y) in enumerate(line)]
        for row, line in enumerate(aprender.half_steps(board))
    ]


def _squares(board: Json) -> Rows:
    gap = board.get("tileSpacing", 0)
    across, down = board.get("tileWidth") or math.inf, board.get("tileHeight") or math.inf

    def square(x: int, y: int) -> tuple[complex, ...]:
        tile = complex(x / 2 // across, y / 2 // down) if gap else 0
        centre = (complex(x + 1, y + 1) / 2 + tile * gap) * CELL
        return tuple(centre + corner for corner in SQUARE)

    return _tiled(board, square)


def _pits(board: Json) -> Rows:
    height = int(board["height"])

    def pit(x: int, y: int) -> tuple[complex, ...]:
        tall = 1 if 0 <= x < 2 * board["width"] else height
        centre = complex(x + 1, y + 1) * CELL / 2
        return tuple(centre + complex(corner.real, corner.imag * tall) for corner in SQUARE)

    return _tiled(board, pit)


def _hexagons(radius: float, flat: bool = False) -> Callable[[Json], Rows]:
    def hexagon(x: int, y: int) -> tuple[complex, ...]:
        across, down = (0.75, _ROOT_3 / 2) if flat else (_ROOT_3 / 2, 0.75)
        return polygon(complex(x * across, y * down) * radius, radius, 6, -60 if flat else -90)

    return lambda board: _tiled(board, hexagon)


def _triangles(board: Json) -> Rows:
    lattice = [
        [complex(x / 2, y * _ROOT_3 / 4) * CELL for x, y in line]
        for line in aprender.half_steps(board | {"style": "hex-of-tri"})
    ]
    if len(lattice) < 2:
        raise Undrawable("a board of triangles needs a maxWidth above its minWidth")
    rows = []
    for row, (upper, lower) in enumerate(pairwise(lattice)):
        # Read from left to right, any three points in a row of the strip make a triangle.
        strip = sorted(upper + lower, key=lambda point: point.real)
        rows.append([Cell(row, col, tuple(strip[col : col + 3])) for col in range(len(strip) - 2)])
    return rows


class Style(NamedTuple):
    rows: Callable[[Json], Rows]
    #: How wide a piece is, in cells.
    piece: float
    #: Whether pieces stand where lines meet, so that a cell is only what takes the click.
    points: bool = False
    #: The radius of the round hollow that marks a cell, in cells.
    hollow: float = 0


STYLES = {
    "squares": Style(_squares, 0.9),
    "squares-checkered": Style(_squares, 0.9),
    "squares-beveled": Style(_squares, 0.9),
    "squares-stacked": Style(_squares, 0.85, hollow=0.36),
    "pegboard": Style(_squares, 0.85, hollow=0.1),
    "vertex": Style(_squares, 0.96, points=True),
    "vertex-cross": Style(_squares, 0.96, points=True),
    "vertex-fanorona": Style(_squares, 0.96, points=True),
    "hex-of-hex": Style(_hexagons(CELL / 2), 0.72),
    "hex-slanted": Style(_hexagons(CELL / 2), 0.72),
    "hex-of-tri": Style(_hexagons(CELL / _ROOT_3), 0.85, points=True),
    "hex-of-cir": Style(_hexagons(CELL / _ROOT_3), 0.85, hollow=0.47),
    "hex-of-tri-f": Style(_triangles, 0.54),
    "hex-odd-p": Style(_hexagons(0.8 * CELL), 0.9),
    "hex-even-p": Style(_hexagons(0.8 * CELL), 0.9),
    "hex-odd-f": Style(_hexagons(0.8 * CELL, flat=True), 0.9),
    "hex-even-f": Style(_hexagons(0.8 * CELL, flat=True), 0.9),
    "sowing": Style(_pits, 0.85, hollow=0.43),
}
