"""A box of cubes, perhaps with its faces joined, drawn level by level."""

from collections.abc import Sequence
from itertools import product
from string import ascii_lowercase, ascii_uppercase

from boardkit.drawing.layout import Layout, point
from boardkit.geometry.graph import Vector, check_range, symmetric
from fairykit.boards.seams import SEAM_COLOURS, Grid, Seam, SeamedLayout
from fairykit.core.board import KING_STEP, PAWN_CAPTURE, PAWN_STEP, Atom
from heterodox.protocol import Json

_OWN_ATOMS: dict[str, list[Vector]] = {
    KING_STEP: symmetric((1, 0, 0), (1, 1, 0), (1, 1, 1)),
    PAWN_STEP: [(0, 1, 0), (0, 0, 1)],
    PAWN_CAPTURE: [(-1, 1, 0), (1, 1, 0), (-1, 0, 1), (1, 0, 1), (0, 1, 1)],
}
_LARGEST = 10
#: The corners between which each axis's two seams run on a level.
_SEAM_SIDES = ((("nw", "sw"), ("ne", "se")), (("nw", "ne"), ("sw", "se")))


class Box(Grid):
    """Forward is along the ranks or up the levels.

    Cells are file, rank and level, as in `c3C`. Forward is along the ranks or up the levels.

    Position text lists the top level first.
    """

    def __init__(
        self,
        width: int = 5,
        height: int = 5,
        levels: int = 5,
        *,
        file_seam: Seam = "edge",
        rank_seam: Seam = "edge",
        level_seam: Seam = "edge",
    ) -> None:
        for setting, size in (("width", width), ("height", height), ("levels", levels)):
            check_range(setting, size, 1, _LARGEST)
        self.width, self.height, self.levels = width, height, levels
        rows = [
            [(f"{ascii_lowercase[x]}{y + 1}{ascii_uppercase[z]}", (x, y, z)) for x in range(width)]
            for z in reversed(range(levels))
            for y in reversed(range(height))
        ]
        super().__init__(rows, (width, height, levels), (file_seam, rank_seam, level_seam))

    def vectors(self, atom: Atom) -> Sequence[Vector]:
        return _OWN_ATOMS[atom] if isinstance(atom, str) else symmetric((*atom, 0)[:3])

    def home_row(self, facing: int) -> Sequence[int]:
        return [cell for cell in self.rows[0 if facing else -1] if cell is not None]

    def first_cells(self, facing: int) -> frozenset[int]:
        # Where the ranks are joined, no row is at the back.
        return super().first_cells(facing) if self.seams[1] == "edge" else frozenset()

    def pawn_cells(self, facing: int) -> frozenset[int]:
        return frozenset()

    def last_cells(self, facing: int) -> frozenset[int]:
        return frozenset(self.home_row(self.opposite(facing)))

    def lay_out(self) -> Layout:
        across = min(self.levels, 3)
        down = -(-self.levels // across)
        # The first level is nearest the first seat, and any spare tiles follow the last.
        tiles = [(down - 1 - z // across, z % across) for z in range(across * down)]

        def place(x: int, y: int, z: int) -> tuple[int, int]:
            return (tiles[z][0] + 1) * self.height - 1 - y, tiles[z][1] * self.width + x

        frame: Json = {
            "style": "squares-checkered",
            "width": across * self.width,
            "height": down * self.height,
            "tileWidth": self.width,
            "tileHeight": self.height,
            "tileSpacing": 1,
            "columnLabels": list(ascii_lowercase[: self.width]) * across,
            "rowLabels": [str(y + 1) for y in range(self.height)] * down,
            "markers": [mark for z in range(self.levels) for mark in self._marks(z, *tiles[z])],
        }
        spare = product(range(self.width), range(self.height), range(self.levels, len(tiles)))
        if blocked := [point(*place(*cube)) for cube in spare]:
            frame["blocked"] = blocked
        points = [place(*cube) for cube in self.coordinates]
        widths = [frame["width"]] * frame["height"]
        return SeamedLayout(self, points, widths, frame, options=["hide-labels-half"])

    def _marks(self, level: int, row: int, col: int) -> list[Json]:
        """A level's title, and its seams, which are dashed if they are flipped."""

        def between(*corners: str) -> list[Json]:
            return [{"tileRow": row, "tileCol": col, "corner": corner} for corner in corners]

        title: Json = {"type": "label", "label": f"Level {ascii_uppercase[level]}"}
        if self.seams[2] != "edge" and level in (0, self.levels - 1):
            title["label"] += f", joins {ascii_uppercase[self.levels - 1 - level]}"
            title["label"] += " flipped" if self.seams[2] == "flipped" else ""
            title["colour"] = SEAM_COLOURS[2]
        return [title | {"points": between("nw", "ne"), "nudge": {"dx": 0, "dy": -0.55}}] + [
            {"type": "line", "points": between(*side), "colour": colour, "width": 5, "opacity": 1}
            | {"style": "dashed" if seam == "flipped" else "solid"}
            for seam, sides, colour in zip(self.seams, _SEAM_SIDES, SEAM_COLOURS, strict=False)
            if seam != "edge"
            for side in sides
        ]
