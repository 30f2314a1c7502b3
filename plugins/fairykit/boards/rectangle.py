"""A rectangle of squares, perhaps with holes, perhaps with its edges joined."""

from collections.abc import Sequence
from string import ascii_lowercase

from boardkit.drawing.layout import Layout, point
from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Vector, check_range
from fairykit.boards.ranked import Ranked
from fairykit.boards.seams import SEAM_COLOURS, Grid, Seam, SeamedLayout
from fairykit.core.board import Atom, square_vectors
from heterodox.protocol import Json

FILES = (*ascii_lowercase, *(f"a{letter}" for letter in ascii_lowercase))


class Rectangle(Grid, Ranked):
    def __init__(
        self,
        width: int = 8,
        height: int = 8,
        *,
        holes: str = "",
        file_seam: Seam = "edge",
        rank_seam: Seam = "edge",
        pawn_rank: int | None = 2,
        checkered: bool = True,
    ) -> None:
        """`holes` names missing cells. `file_seam` joins the first file to the last.

        Pawns have their double step on `pawn_rank`, counted from their own side. Cells are of
        two colours if it is `checkered`.
        """
        check_range("width", width, 1, len(FILES))
        check_range("height", height, 1, len(FILES))
        self.width, self.height = width, height
        self.pawn_rank, self.checkered = pawn_rank, checkered
        missing = set(holes.split())
        super().__init__(
            [
                [
                    None if (name := self.name(x, y)) in missing else (name, (x, y))
                    for x in range(width)
                ]
                for y in reversed(range(height))
            ],
            (width, height),
            (file_seam, rank_seam),
        )
        if len(self.cells) + len(missing) != width * height:
            missing -= {self.name(x, y) for x in range(width) for y in range(height)}
            raise InvalidDefinition(f"the hole {min(missing)!r:.20} is not on the board")
        if not self.cells:
            raise InvalidDefinition("the board is all holes")

    def describe(self) -> str:
        points = ((x, y) for y in range(self.height) for x in range(self.width))
        holes = " ".join(self.name(*point) for point in points if point not in self.at)
        return super().describe() + (f" These cells are missing: {holes}." if holes else "")

    def name(self, x: int, y: int) -> str:
        return f"{FILES[x]}{y + 1}"

    def vectors(self, atom: Atom) -> Sequence[Vector]:
        return square_vectors(atom)

    def rank(self, number: int, facing: int = 0) -> tuple[int, ...]:
        if not 1 <= number <= self.height:
            return ()
        row = self.rows[number - 1 if facing else self.height - number]
        return tuple(cell for cell in row if cell is not None)

    def last_cells(self, facing: int) -> frozenset[int]:
        """The furthest cell of each file."""
        near_to_far = self.cells if facing else reversed(self.cells)
        return frozenset({self.coordinates[cell][0]: cell for cell in near_to_far}.values())

    def lay_out(self) -> Layout:
        points = [(self.height - 1 - y, x) for x, y in self.coordinates]
        # The labels of a flipped seam take the place of those on the far sides.
        options = ["hide-labels-half"] if "flipped" in self.seams else []
        return SeamedLayout(self, points, [self.width] * self.height, self.frame(), options=options)

    def frame(self) -> Json:
        """APRender's `board` for the empty board."""
        style = "squares-checkered" if self.checkered else "squares"
        frame: Json = {"style": style, "width": self.width, "height": self.height}
        blocked = [
            point(row, col)
            for row, cells in enumerate(self.rows)
            for col, cell in enumerate(cells)
            if cell is None
        ]
        if blocked:
            frame["blocked"] = blocked
        frame["markers"] = [
            {"type": "edge", "edge": edge, "colour": colour}
            for seam, edges, colour in zip(self.seams, ("WE", "NS"), SEAM_COLOURS, strict=False)
            if seam != "edge"
            for edge in edges
        ] + self._flipped_labels()
        return frame

    def _flipped_labels(self) -> list[Json]:
        """Beyond a flipped seam, the name of the rank or file on which a man comes back."""
        labels = []
        if self.seams[0] == "flipped":
            for row in range(self.height):
                labels.append(_label(str(row + 1), row, self.width - 1, 0.85, 0.3, SEAM_COLOURS[0]))
        if self.seams[1] == "flipped":
            for col in range(self.width):
                labels.append(_label(FILES[self.width - 1 - col], 0, col, 0, -0.6, SEAM_COLOURS[1]))
        return labels


def _label(text: str, row: int, col: int, dx: float, dy: float, colour: str) -> Json:
    return {
        "type": "label",
        "label": text,
        "points": [point(row, col), point(row, col + 1)],
        "nudge": {"dx": dx, "dy": dy},
        "colour": colour,
    }
