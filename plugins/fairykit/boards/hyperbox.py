"""A board of four dimensions, drawn as a grid of flat boards."""

from collections.abc import Sequence
from itertools import product
from string import ascii_lowercase, ascii_uppercase

from boardkit.drawing.layout import Layout
from boardkit.geometry.graph import Vector, check_range, symmetric
from fairykit.boards.seams import Grid
from fairykit.core.board import KING_STEP, PAWN_CAPTURE, PAWN_STEP, Atom
from heterodox.protocol import Json

_OWN_ATOMS: dict[str, list[Vector]] = {
    KING_STEP: symmetric((1, 0, 0, 0), (1, 1, 0, 0), (1, 1, 1, 0), (1, 1, 1, 1)),
    PAWN_STEP: [(0, 1, 0, 0), (0, 0, 1, 0)],
    PAWN_CAPTURE: [
        (file, rank, 1 - rank, box)
        for rank in (0, 1)
        for file, box in ((-1, 0), (1, 0), (0, -1), (0, 1))
    ],
}
_LARGEST = 5


class Hyperbox(Grid):
    """Cells are file, rank, level and box, as in `c3BD`.

    Forward is along the ranks or up the levels, and aside is along the files or the boxes.
    Position text lists the last box first, and in each box the top level first.
    """

    def __init__(self, width: int = 4, height: int = 4, levels: int = 4, boxes: int = 4) -> None:
        sizes = {"width": width, "height": height, "levels": levels, "boxes": boxes}
        for setting, size in sizes.items():
            check_range(setting, size, 1, _LARGEST)
        rows = [
            [(f"{ascii_lowercase[x]}{y + 1}{_tile(z, w)}", (x, y, z, w)) for x in range(width)]
            for w, z, y in product(*(reversed(range(size)) for size in (boxes, levels, height)))
        ]
        super().__init__(rows, tuple(sizes.values()), ("edge",) * 4)

    def describe(self) -> str:
        return (
            f"{self.sizes[3]} boxes side by side in a fourth dimension, each {super().describe()}"
        )

    def vectors(self, atom: Atom) -> Sequence[Vector]:
        return _OWN_ATOMS[atom] if isinstance(atom, str) else symmetric((*atom, 0, 0)[:4])

    def home_row(self, facing: int) -> Sequence[int]:
        return [cell for cell in self.rows[0 if facing else -1] if cell is not None]

    def first_cells(self, facing: int) -> frozenset[int]:
        """The home row's like in every box."""
        back = self.coordinates[self.home_row(facing)[0]][1:3]
        return frozenset(cell for cell in self.cells if self.coordinates[cell][1:3] == back)

    def pawn_cells(self, facing: int) -> frozenset[int]:
        return frozenset()

    def last_cells(self, facing: int) -> frozenset[int]:
        return self.first_cells(self.opposite(facing))

    def lay_out(self) -> Layout:
        """Levels go up the picture, and boxes across it."""
        width, height, levels, boxes = self.sizes
        frame: Json = {
            "style": "squares-checkered",
            "width": boxes * width,
            "height": levels * height,
            "tileWidth": width,
            "tileHeight": height,
            "tileSpacing": 1,
            "columnLabels": list(ascii_lowercase[:width]) * boxes,
            "rowLabels": [str(y + 1) for y in range(height)] * levels,
            "markers": [
                {
                    "type": "label",
                    "label": _tile(z, w),
                    "points": [
                        {"tileRow": levels - 1 - z, "tileCol": w, "corner": corner}
                        for corner in ("nw", "ne")
                    ],
                    "nudge": {"dx": 0, "dy": -0.55},
                }
                for z, w in product(range(levels), range(boxes))
            ],
        }
        points = [((levels - z) * height - 1 - y, w * width + x) for x, y, z, w in self.coordinates]
        widths = [frame["width"]] * frame["height"]
        return Layout(points, widths, frame, options=["hide-labels-half"])


def _tile(level: int, box: int) -> str:
    return ascii_uppercase[level] + ascii_uppercase[box]
