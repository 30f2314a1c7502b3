"""The smallest boards that have two and three dimensions."""

from collections.abc import Sequence

from boardkit.drawing.layout import Layout, point
from boardkit.geometry.graph import Vector, symmetric
from fairykit.core.board import KING_STEP, PAWN_CAPTURE, PAWN_STEP, Atom, Board

_OWN_ATOMS: dict[str, list[Vector]] = {
    KING_STEP: symmetric((1, 0, 0), (1, 1, 0), (1, 1, 1)),
    # From 1 to 2, from 2 to 3, and between 2 and 4.
    PAWN_STEP: [(0, -1, 0), (1, 0, 0), (0, 0, 1), (0, 0, -1)],
    # From 1 to 3; then from 1 to 4 and from 4 to 3, for either place of 4.
    PAWN_CAPTURE: [(1, -1, 0), (0, -1, 1), (1, 0, -1), (1, 0, 1), (0, -1, -1)],
}
_ROWS: list[list[tuple[str, Vector] | None]] = [
    [("1", (0, 1, 0)), None],
    [("2", (0, 0, 0)), ("3", (1, 0, 0))],
]
_POINTS = {"1": (0, 0), "2": (1, 0), "3": (1, 1), "4": (1, 3)}


class Corner(Board):
    """Cell 2 with one neighbour along each axis: the homes 1 and 3 and, in space, 4 above it.

    On the `unicorn` board, 4 is above the gap instead, and touches 2 only at a corner.
    """

    def __init__(self, *, spatial: bool, unicorn: bool = False) -> None:
        upper = [("4", (1, 1, 1) if unicorn else (0, 0, 1))]
        super().__init__([*_ROWS, upper] if spatial else _ROWS)
        self._unicorn = unicorn

    def vectors(self, atom: Atom) -> Sequence[Vector]:
        return _OWN_ATOMS[atom] if isinstance(atom, str) else symmetric((*atom, 0)[:3])

    def orient(self, vector: Vector, facing: int, cell: int) -> Vector:
        """The second seat sees the board in a mirror that swaps the homes."""
        x, y, z = vector
        return (y, x, z) if facing else vector

    def home_row(self, facing: int) -> Sequence[int]:
        return self.named("3" if facing else "1")

    def pawn_cells(self, facing: int) -> frozenset[int]:
        return frozenset()

    def last_cells(self, facing: int) -> frozenset[int]:
        return self.first_cells(self.opposite(facing))

    def lay_out(self) -> Layout:
        """Cell 4 lies apart if it would hide 2. Neither home is nearer, so nothing is turned."""
        places = _POINTS | {"4": (0, 1)} if self._unicorn else _POINTS
        upper = "4, raised" if self._unicorn else "4, above 2"
        points = [places[name] for name in self.names]
        width = points[-1][1] + 1
        grid = [(row, col) for row in range(2) for col in range(width)]
        frame = {
            "style": "squares-checkered",
            "width": width,
            "height": 2,
            "startLight": True,
            "markers": [
                {
                    "type": "label",
                    "label": upper if name == "4" else name,
                    # A label is cut to the length of its line, so each has the whole width.
                    "points": [point(2 * row, 0), point(2 * row, width)],
                    "nudge": {"dx": col + (1 - width) / 2, "dy": 0.2 if row else -0.35},
                    "size": 12,
                }
                for name, (row, col) in zip(self.names, points, strict=True)
            ],
        }
        if blocked := [point(*at) for at in grid if at not in points]:
            frame["blocked"] = blocked
        return Layout(points, [width] * 2, frame, rotations=(0, 0), options=["hide-labels"])
