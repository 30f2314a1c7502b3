"""Boards of squares and of hexagons, with their cells named as APRender labels them."""

from collections.abc import Callable, Mapping, Sequence
from string import ascii_lowercase

from boardkit.drawing.layout import Layout, point
from boardkit.geometry.graph import Vector, check_range, symmetric
from boardkit.geometry.lattice import Lattice

#: A hexagon's coordinates are (twice its column, its row from the top).
_HEXAGONAL = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))


class Squares(Lattice):
    """Cells from a1, at the bottom left. `style` is `squares`, `squares-checkered` or `vertex`."""

    def __init__(
        self,
        width: int,
        height: int,
        *,
        diagonals: bool = True,
        style: str = "squares",
        labels: bool = True,
        row_gap: float = 0,
    ) -> None:
        _check_sides(width, height)
        self.width, self.height, self.style = width, height, style
        self._tiles = (
            {"tileWidth": width, "tileHeight": 1, "tileSpacing": row_gap} if row_gap else {}
        )
        self._options = () if labels else ("hide-labels",)
        self.directions = tuple(symmetric((1, 0), (1, 1)) if diagonals else symmetric((1, 0)))
        ranks = reversed(range(height))
        super().__init__([[(_name(x, y), (x, y)) for x in range(width)] for y in ranks])

    def lay_out(self) -> Layout:
        frame = {"style": self.style, "width": self.width, "height": self.height, **self._tiles}
        points = [divmod(cell, self.width) for cell in self.cells]
        widths = [self.width] * self.height
        return Layout(points, widths, frame, rotations=(0,), options=self._options)


class Rhombus(Lattice):
    """Hexagons from a1, at the top left. `rims` gives a colour to any of N, E, S and W."""

    directions = _HEXAGONAL

    def __init__(self, width: int, height: int, rims: Mapping[str, str] | None = None) -> None:
        _check_sides(width, height)
        self.width, self.height, self._rims = width, height, rims or {}
        rows = [[(_name(x, y), (2 * x + y, y)) for x in range(width)] for y in range(height)]
        super().__init__(rows)
        #: The cells along each of N, E, S and W.
        self.edges = {
            "N": self.cells[:width],
            "E": self.cells[width - 1 :: width],
            "S": self.cells[-width:],
            "W": self.cells[::width],
        }

    def lay_out(self) -> Layout:
        frame = {
            "style": "hex-slanted",
            "width": self.width,
            "height": self.height,
            "rowLabels": [str(row) for row in range(self.height, 0, -1)],
            "markers": [
                {"type": "edge", "edge": edge, "colour": colour}
                for edge, colour in self._rims.items()
            ],
        }
        points = [divmod(cell, self.width) for cell in self.cells]
        return Layout(points, [self.width] * self.height, frame, rotations=(0,))


class Hexagon(Lattice):
    """Hexagons in rows from a, at the bottom, each counted from 1. The centre is at (0, 0).

    `keep` is asked about each cell's three `axes`, and may leave it out. `rotations` turns the
    picture for each seat.
    """

    directions = _HEXAGONAL

    def __init__(
        self,
        side: int,
        keep: Callable[[Vector], bool] | None = None,
        rotations: Sequence[int] = (0,),
    ) -> None:
        check_range("side", side, 2, 13)
        self.side, self._rotations = side, rotations
        rows = []
        for y in range(1 - side, side):
            reach = 2 * side - 2 - abs(y)
            places = enumerate((x, y) for x in range(-reach, reach + 1, 2))
            rows.append(
                [
                    (_name(side - 1 - y, col), at) if not keep or keep(_axes(at)) else None
                    for col, at in places
                ]
            )
        super().__init__(rows)

    def axes(self, cell: int) -> Vector:
        """How many rows a cell lies towards the bottom, the upper left and the upper right."""
        return _axes(self.coordinates[cell])

    def distance(self, cell: int, other: int) -> int:
        """The number of steps between two cells, if none is left out."""
        return max(map(abs, map(int.__sub__, self.axes(cell), self.axes(other))))

    def lay_out(self) -> Layout:
        places = {(r, c): cell for r, row in enumerate(self.rows) for c, cell in enumerate(row)}
        holes = [point(*at) for at, cell in places.items() if cell is None]
        frame = {"style": "hex-of-hex", "minWidth": self.side, "maxWidth": 2 * self.side - 1}
        return Layout(
            [at for at, cell in places.items() if cell is not None],
            [len(row) for row in self.rows],
            frame | ({"blocked": holes} if holes else {}),
            rotations=self._rotations,
        )


def _axes(at: Vector) -> Vector:
    x, y = at
    return y, -(x + y) // 2, (x - y) // 2


def _name(letter: int, number: int) -> str:
    return f"{ascii_lowercase[letter]}{number + 1}"


def _check_sides(width: int, height: int) -> None:
    check_range("width", width, 1, len(ascii_lowercase))
    check_range("height", height, 1, len(ascii_lowercase))
