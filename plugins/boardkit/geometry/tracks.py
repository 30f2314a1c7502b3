"""Boards on which stones go round in piles: pits for sowing, and the columns of a race."""

from collections.abc import Sequence
from string import ascii_lowercase

from boardkit.drawing.piles import ColumnLayout, PitLayout
from boardkit.geometry.graph import Vector, check_range
from boardkit.geometry.lattice import Lattice


class Pits(Lattice):
    """Two rows of pits, a1 at the bottom left, and a store for each. (1,) is anticlockwise."""

    directions = ((1,), (-1,))

    def __init__(self, width: int) -> None:
        check_range("width", width, 1, len(ascii_lowercase))
        self.width, files = width, list(enumerate(ascii_lowercase[:width]))
        far = [(f"{file}2", (2 * width - 1 - x,)) for x, file in files]
        near = [(f"{file}1", (x,)) for x, file in files]
        super().__init__([far, near, [("store2", (-2,)), ("store1", (-1,))]])
        #: Each seat's pits, and its store.
        self.sides = self.cells[width : 2 * width], self.cells[:width]
        self.stores = self.named("store1 store2")

    def step(self, cell: int, vector: Vector) -> Sequence[tuple[int, Vector]]:
        if cell in self.stores:
            return ()
        return ((self.at[((self.coordinates[cell][0] + vector[0]) % (2 * self.width),)], vector),)

    def lay_out(self) -> PitLayout:
        return PitLayout(self.width)


class Columns(Lattice):
    """Two rows of named columns that face each other, each written from the left.

    `captions` has, for each seat, what it sees written by each cell. Those in `apart`, such as a
    bar, are drawn darker. No cell has a neighbour: the game says where its track leads.
    """

    directions = ()

    def __init__(
        self, far: str, near: str, apart: str = "", captions: Sequence[Sequence[str]] = ()
    ) -> None:
        rows = far.split(), near.split()
        check_range("number of near columns", len(rows[1]), len(rows[0]), len(rows[0]))
        super().__init__([[(n, (x, y)) for x, n in enumerate(rows[y])] for y in (0, 1)])
        self._apart, self._captions = self.named(apart), captions or [self.names]

    def lay_out(self) -> ColumnLayout:
        return ColumnLayout(len(self.rows[0]), self._apart, self._captions)
