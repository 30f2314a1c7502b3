"""Concentric rings of cells, with nothing in the middle."""

from cmath import rect
from collections.abc import Sequence
from math import pi, tau
from string import ascii_lowercase

from boardkit.drawing.freespace import Freespace
from boardkit.drawing.layout import Layout
from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Vector, check_range
from fairykit.boards.ranked import Ranked
from fairykit.boards.seams import Grid
from fairykit.core.board import Atom, square_vectors

_CELL = 54


class Ring(Grid, Ranked):
    """Rings are lettered from the inside and sectors numbered clockwise, as in `d16`.

    The first seat sits astride the last sector and the first, and the second opposite. Position
    text has a row for each ring, the outermost first.
    """

    def __init__(
        self, rings: int = 4, sectors: int = 16, *, pawn_rank: int | None = 2, laps: bool = False
    ) -> None:
        """Forward is towards the other seat, by either side. `pawn_rank` has the double step.

        With `laps`, forward is clockwise for the first seat and anticlockwise for the second,
        all the way round, so that no cell is the last.
        """
        check_range("rings", rings, 1, 12)
        check_range("sectors", sectors, 4, 48)
        if sectors % 2:
            raise InvalidDefinition(f"the board's sectors must be even in number, not {sectors}")
        check_range("pawn_rank", pawn_rank, 1, sectors // 2)
        self.rings, self.sectors, self.pawn_rank, self.laps = rings, sectors, pawn_rank, laps
        rows = [
            [(f"{ascii_lowercase[x]}{y + 1}", (x, y)) for y in range(sectors)]
            for x in reversed(range(rings))
        ]
        super().__init__(rows, (rings, sectors), ("edge", "plain"))
        # A ring has no seam at which pawns would have to stop.
        self.rules = ()

    def describe(self) -> str:
        laps = " Each side goes round it in one sense, for ever." if self.laps else ""
        return f"A circle of {self.rings} rings and {self.sectors} sectors.{laps}"

    def vectors(self, atom: Atom) -> Sequence[Vector]:
        return square_vectors(atom)

    def orient(self, vector: Vector, facing: int, cell: int) -> Vector:
        returning = not self.laps and self.coordinates[cell][1] >= self.sectors // 2
        return super().orient(vector, facing ^ returning, cell)

    def rank(self, number: int, facing: int = 0) -> tuple[int, ...]:
        """The two sectors that are so far from a seat, counting from 1, as one row."""
        y = self.sectors // 2 - number if facing else number - 1
        inwards = [self.at[x, y] for x in reversed(range(self.rings))]
        return (*inwards, *(self.at[x, self.sectors - 1 - y] for x in range(self.rings)))

    def first_cells(self, facing: int) -> frozenset[int]:
        return frozenset(() if self.laps else self.home_row(facing))

    def last_cells(self, facing: int) -> frozenset[int]:
        return self.first_cells(self.opposite(facing))

    def lay_out(self) -> Layout:
        hole = max(self.sectors * _CELL / tau - _CELL / 3, _CELL)

        def place(x: float, y: float) -> complex:
            return rect(hole + x * _CELL, pi / 2 + tau * y / self.sectors)

        arc = [part / 4 for part in range(5)]
        outlines = [
            [place(x, y + part) for part in arc] + [place(x + 1, y + 1 - part) for part in arc]
            for x, y in self.coordinates
        ]
        labels = [(str(y + 1), place(self.rings + 0.35, y + 0.5)) for y in range(self.sectors)]
        labels.append((f"a inside, {ascii_lowercase[self.rings - 1]} outside", 0))
        shades = [self.shade(cell) for cell in self.cells]
        return Freespace(self.names, outlines, shades, labels, (0, 180))
