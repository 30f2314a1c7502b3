"""Dimension X's two boards, and its position text."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from boardkit.drawing.layout import Layout, point
from boardkit.geometry.graph import Vector
from fairykit.boards.rectangle import Rectangle
from fairykit.notation.fen import Fen

SIDE = 8
#: The chessboard's cells come first, and each has the cell that is this much further on below it.
AREA = SIDE * SIDE
CREATURES_AT_HOME = "1a1s1c2/8/8/8/8/8/8/2C1S1A1"
_LOWER_COLOUR = "#6a3fb5"


def is_above(cell: int) -> bool:
    return cell < AREA


def twin(cell: int) -> int:
    """The cell above or below this one."""
    return (cell + AREA) % (2 * AREA)


def is_gate(cell: int) -> bool:
    """Whether the cell is in the central 6x6, where creatures change boards."""
    return all(0 < part < SIDE - 1 for part in divmod(cell % AREA, SIDE))


class UpperAndLower(Rectangle):
    """A chessboard, a1 to h8, over another, A1 to H8. No step leads from one to the other."""

    def __init__(self) -> None:
        super().__init__(SIDE, 2 * SIDE)

    def name(self, x: int, y: int) -> str:
        name = super().name(x, y % SIDE)
        return name if y >= SIDE else name.upper()

    def step(self, cell: int, vector: Vector) -> Sequence[tuple[int, Vector]]:
        return [each for each in super().step(cell, vector) if is_above(each[0]) == is_above(cell)]

    def rank(self, number: int, facing: int = 0) -> tuple[int, ...]:
        return super().rank(number if facing else number + SIDE, facing)

    def last_cells(self, facing: int) -> frozenset[int]:
        return frozenset(self.rank(SIDE, facing))

    def lay_out(self) -> Layout:
        """Side by side, with the lower board tinted, and more deeply where it has no gates."""
        points = [(cell % AREA // SIDE, cell % SIDE + cell // AREA * SIDE) for cell in self.cells]
        tints = [
            {
                "type": "flood",
                "colour": _LOWER_COLOUR,
                "opacity": 0.18 if gate else 0.4,
                "points": [point(*points[c]) for c in self.cells[AREA:] if is_gate(c) == gate],
            }
            for gate in (True, False)
        ]
        files = ascii_uppercase[:SIDE]
        frame = {
            "style": "squares-checkered",
            "width": 2 * SIDE,
            "height": SIDE,
            "tileWidth": SIDE,
            "tileHeight": SIDE,
            "tileSpacing": 1,
            "columnLabels": list(files.lower() + files),
            "markers": tints,
        }
        return Layout(points, [2 * SIDE] * SIDE, frame)


class TwoBoardFen(Fen):
    """Sixteen rows, the chessboard's first. Given only eight, the other creatures are at home."""

    def rows_of(self, placement: str) -> list[str]:
        rows = super().rows_of(placement)
        if len(rows) != SIDE:
            return rows
        below = CREATURES_AT_HOME.split("/")
        return rows + [_without(placement, row) for row in below]


def _without(letters: str, row: str) -> str:
    """A row with an empty cell in place of each man whose letter is among these."""
    cells = re.sub("[0-9]", lambda run: " " * int(run[0]), row)
    kept = "".join(" " if cell in letters else cell for cell in cells)
    return re.sub(" +", lambda run: str(len(run[0])), kept)
