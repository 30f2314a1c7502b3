"""Where the rows and columns of APRender lie on a board, before the board is turned."""

from collections.abc import Sequence

from heterodox.protocol import Json, aprender
from heterodox_site.pictures.cells import CELL, STYLES, Cell, polygon
from heterodox_site.pictures.markup import Undrawable

MAX_CELLS, MAX_SIDE = 4096, 128
_SIZES = ("width", "height", "minWidth", "maxWidth")


class Layout:
    def __init__(self, render: Json) -> None:
        self.board: Json = render["board"]
        self.options: Sequence[str] = render.get("options", ())
        self.style: str = self.board["style"]
        if self.style not in STYLES:
            raise Undrawable(f"boards of style {self.style!r:.60} are not drawn")
        if "reference" in self.board:
            raise Undrawable("a board's 'reference' is not drawn")
        _check_size(self.board)
        style = STYLES[self.style]
        self.piece_width, self.hollow = style.piece * CELL, style.hollow * CELL
        self.on_points = style.points
        #: Wherever a piece can stand: the board, then its end pits or its upper layers.
        self.places = style.rows(self.board)
        self.rows = self.places
        if self.style in ("sowing", "squares-stacked"):
            self.rows = self.places[: int(self.board["height"])]
        self.end_pits = (
            self.places[-1] if self.style == "sowing" and self.places != self.rows else []
        )
        self._blocked = aprender.blocked(self.board)
        self.cells = [cell for row in self.rows for cell in row if self.shows(cell)]

    @property
    def hexagonal(self) -> bool:
        return self.style.startswith("hex")

    @property
    def text_scale(self) -> float:
        """A wide board is shown smaller, so the text around it is written larger."""
        return min(1.5, max(1, len(self.rows[0]) / 12))

    def shows(self, cell: Cell) -> bool:
        return (cell.row, cell.col) not in self._blocked

    def cell(self, point: Json) -> Cell:
        row, col = point["row"], point["col"]
        if not (0 <= row < len(self.places) and 0 <= col < len(self.places[int(row)])):
            raise Undrawable(f"row {row}, col {col} is off the board")
        return self.places[int(row)][int(col)]

    def centre(self, point: Json) -> complex:
        """The middle of a cell. A row or column with a fraction lies that far towards the next."""
        cell = self.cell(point)
        row, col, at = cell.row, cell.col, cell.centre
        if across := point["col"] - col:
            at += across * (self.cell({"row": row, "col": col + 1}).centre - cell.centre).real
        if down := point["row"] - row:
            at += down * (self.cell({"row": row + 1, "col": col}).centre - cell.centre).imag * 1j
        return at

    def face(self, cell: Cell, scale: float = 1) -> Sequence[complex]:
        """The shape that is tinted or outlined when a cell is marked."""
        if self.style in ("hex-of-cir", "sowing") and not self.is_angular(cell):
            return polygon(cell.centre, self.hollow * scale, 24)
        return cell.shrunk(scale)

    def is_angular(self, pit: Cell) -> bool:
        square = {"row": pit.row, "col": pit.col} in self.board.get("squarePits", ())
        return square or pit in self.end_pits

    def covers(self, point: complex) -> bool:
        reach = CELL / 2 + 1
        return any(
            abs(cell.centre.real - point.real) < reach and self.shows(cell)
            for row in self.rows
            if abs(row[0].centre.imag - point.imag) < reach
            for cell in row
        )

    def anchor(self, point: Json) -> complex:
        """An end of a line or label: a corner on a board of squares, and otherwise a centre."""
        if "corner" in point:
            corner = ("nw", "ne", "se", "sw").index(point["corner"])
            height = self.board.get("tileHeight") or len(self.rows)
            width = self.board.get("tileWidth") or len(self.rows[0])
            row = point["tileRow"] * height + (height - 1) * (corner in (2, 3))
            col = point["tileCol"] * width + (width - 1) * (corner in (1, 2))
            return self.cell({"row": row, "col": col}).corners[corner]
        if self.style.startswith(("squares", "pegboard")):
            return self.corner(point)
        return self.centre(point)

    def corner(self, point: Json) -> complex:
        """The top left of a square, as if there were no gaps between tiles."""
        row, col = point["row"], point["col"]
        if not (0 <= row <= len(self.rows) and 0 <= col <= len(self.rows[0])):
            raise Undrawable(f"the corner at row {row}, col {col} is off the board")
        return complex(col, row) * CELL


def _check_size(board: Json) -> None:
    if all(1 <= int(board[size]) <= MAX_SIDE for size in _SIZES if size in board):
        if board.get("minWidth", 0) > board.get("maxWidth", MAX_SIDE):
            raise Undrawable("a board's minWidth may not be above its maxWidth")
        lengths = aprender.row_lengths(board) or ()
        # A triangle is half a step of the lattice.
        if sum(lengths) <= MAX_CELLS * (2 if board["style"] == "hex-of-tri-f" else 1):
            return
    raise Undrawable(f"a board has from 1 to {MAX_CELLS} cells, and {MAX_SIDE} to a side")
