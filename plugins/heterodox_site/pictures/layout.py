"""Where each cell of a board lies, before the board is turned."""

import cmath
import math
from collections.abc import Iterator

from attrs import frozen

from heterodox.protocol import Json, aprender
from heterodox_site.pictures.markup import Undrawable

#: The side of a square, and the unit of every size in APRender.
CELL = 50
MAX_CELLS, MAX_SIDE = 4096, 128
RECTANGULAR = ("squares", "squares-checkered", "vertex")

_SQUARE = tuple(corner * CELL / 2 for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j))
_HEXAGON = tuple(cmath.rect(CELL / 2, math.radians(60 * turn - 90)) for turn in range(6))
_ROOT_3 = math.sqrt(3)


@frozen
class Cell:
    row: int
    col: int
    #: Clockwise; a square's begin at the top left.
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


class Layout:
    def __init__(self, board: Json) -> None:
        self.board = board
        self.style: str = board["style"]
        if self.style in RECTANGULAR:
            self.rows = _squares(board)
            self.piece_width = CELL * (0.96 if self.style == "vertex" else 0.9)
        elif self.style == "hex-of-hex":
            self.rows, self.piece_width = _hexagons(board), CELL * 0.72
        elif self.style == "hex-of-tri-f":
            self.rows, self.piece_width = _triangles(board), CELL * 0.54
        else:
            raise Undrawable(f"boards of style {self.style!r:.60} are not drawn")
        self._blocked = aprender.blocked(board)
        self.cells = [
            cell for row in self.rows for cell in row if (cell.row, cell.col) not in self._blocked
        ]

    @property
    def text_scale(self) -> float:
        """A wide board is shown smaller, so the text around it is written larger."""
        return min(1.5, max(1, len(self.rows[0]) / 12))

    def cell(self, point: Json) -> Cell:
        row, col = point["row"], point["col"]
        if not (0 <= row < len(self.rows) and 0 <= col < len(self.rows[row])):
            raise Undrawable(f"row {row}, col {col} is off the board")
        cell: Cell = self.rows[row][col]
        return cell

    def covers(self, point: complex) -> bool:
        reach = CELL / 2 + 1
        return any(
            abs(cell.centre.real - point.real) < reach and (cell.row, cell.col) not in self._blocked
            for row in self.rows
            if abs(row[0].centre.imag - point.imag) < reach
            for cell in row
        )

    def anchor(self, point: Json) -> complex:
        """An end of a line or label: a corner on a board of squares, and otherwise a centre."""
        if "corner" in point:
            corner = ("nw", "ne", "se", "sw").index(point["corner"])
            height = self.board.get("tileHeight", len(self.rows))
            width = self.board.get("tileWidth", len(self.rows[0]))
            row = point["tileRow"] * height + (height - 1) * (corner in (2, 3))
            col = point["tileCol"] * width + (width - 1) * (corner in (1, 2))
            return self.cell({"row": row, "col": col}).corners[corner]
        row = min(int(point["row"]), len(self.rows) - 1)
        col = min(int(point["col"]), len(self.rows[row]) - 1)
        cell = self.cell({"row": row, "col": col})
        start = cell.corners[0] if self.style.startswith("squares") else cell.centre
        return start + complex(point["col"] - col, point["row"] - row) * CELL


def _check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE and width * height <= MAX_CELLS):
        raise Undrawable(f"a board has from 1 to {MAX_CELLS} cells, and {MAX_SIDE} to a side")


def _squares(board: Json) -> list[list[Cell]]:
    width, height = int(board["width"]), int(board["height"])
    _check_size(width, height)
    gap = board.get("tileSpacing", 0)
    across, down = int(board.get("tileWidth", width)), int(board.get("tileHeight", height))

    def square(row: int, col: int) -> Cell:
        tile = complex(col // across, row // down)
        centre = (complex(col + 0.5, row + 0.5) + tile * gap) * CELL
        return Cell(row, col, tuple(centre + corner for corner in _SQUARE))

    return [[square(row, col) for col in range(width)] for row in range(height)]


def _lattice(board: Json, pitch: float) -> list[list[complex]]:
    """Rows of points that widen from `minWidth` to `maxWidth` and narrow again."""
    least, most = board["minWidth"], board["maxWidth"]
    _check_size(least, 1)
    _check_size(most, 2 * (most - least) + 1)
    widths = [*range(least, most), *range(most, least - 1, -1)]
    return [
        [complex(col - width / 2, row * _ROOT_3 / 2) * pitch for col in range(width)]
        for row, width in enumerate(widths)
    ]


def _hexagons(board: Json) -> list[list[Cell]]:
    return [
        [Cell(row, col, tuple(at + corner for corner in _HEXAGON)) for col, at in enumerate(line)]
        for row, line in enumerate(_lattice(board, CELL * _ROOT_3 / 2))
    ]


def _triangles(board: Json) -> list[list[Cell]]:
    lattice = _lattice(board, CELL)
    if len(lattice) < 2:
        raise Undrawable("a board of triangles needs a maxWidth above its minWidth")
    rows = []
    for row in range(len(lattice) - 1):
        # Read from left to right, any three points in a row of the strip make a triangle.
        strip = sorted(lattice[row] + lattice[row + 1], key=lambda point: point.real)
        rows.append([Cell(row, col, tuple(strip[col : col + 3])) for col in range(len(strip) - 2)])
    return rows
