"""Square boards with a seat on each side: South, West, North and East."""

from collections.abc import Iterable, Sequence
from itertools import product

from boardkit.drawing.layout import Layout, point
from boardkit.geometry.graph import Vector, check_range
from fairykit.boards.rectangle import FILES, Rectangle
from fairykit.core.position import Position
from fairykit.rule import Rule
from heterodox.protocol import Json


class _Sides(Rectangle):
    """Whatever is said of South's side holds for the others, turned about the centre."""

    seats = 4

    def __init__(
        self, size: int, holes: Iterable[Vector], corner: Vector, pawn_rank: int | None
    ) -> None:
        """`corner` is the left end of South's back line."""
        self.size, self.corner = size, corner
        check_range("pawn_rank", pawn_rank, 1, size // 2)
        names = {self.name(*self.turned(hole, seat)) for hole in holes for seat in range(4)}
        super().__init__(size, size, holes=" ".join(names), pawn_rank=pawn_rank)

    def describe(self) -> str:
        return f"{self.width} files by {self.height} ranks, for four players."

    def turned(self, at: Vector, facing: int) -> Vector:
        """The point that is to a facing what this one is to South."""
        x, y = at
        for _ in range(facing):
            x, y = y, self.size - 1 - x
        return x, y

    def orient(self, vector: Vector, facing: int, cell: int) -> Vector:
        right, forward = vector
        return (vector, (forward, -right), (-right, -forward), (-forward, right))[facing]

    def rank(self, number: int, facing: int = 0) -> tuple[int, ...]:
        """A line as wide as the facing's back line, which is the first, from its left."""
        left, back = self.corner
        line = (self.turned((x, back + number - 1), facing) for x in range(left, self.size - left))
        return tuple(self.at[at] for at in line if at in self.at)

    def last_cells(self, facing: int) -> frozenset[int]:
        """The back lines of the other three."""
        others = (seat for seat in range(self.seats) if seat != facing)
        return frozenset(cell for seat in others for cell in self.home_row(seat))

    def lay_out(self) -> Layout:
        layout = super().lay_out()
        layout.rotations = (0, -90, 180, 90)
        return layout


class FourSided(_Sides):
    """Its corners are missing."""

    def __init__(self, size: int = 14, corner: int = 3, *, pawn_rank: int | None = 2) -> None:
        """Each missing corner is `corner` cells square. `pawn_rank` has the double step."""
        check_range("size", size, 3, len(FILES))
        check_range("corner", corner, 1, (size - 1) // 2)
        super().__init__(size, product(range(corner), repeat=2), (corner, 0), pawn_rank)


class _Walls(Rule):
    """No man passes through a fortress's wall.

    Puts into words what the walls forbid.
    """

    name = "walls"
    board: "Fortresses"

    def explain(self, position: Position, text: str) -> str | None:
        board, origin = self.board, self.board.leading_cell(text)
        if origin is None or origin not in position.men(position.seat):
            return None
        piece, target = position[origin], board.index.get(text.removeprefix(board.names[origin]))
        if target is None or target in piece.placements[origin].steps:
            return None
        lines = (line for way in piece.movements for line in way.lines(board.razed, piece, origin))
        if any(target in line.cells for line in lines):
            return f"a wall bars the way from {board.names[origin]} to {board.names[target]}"
        return None


class Fortresses(_Sides):
    """The field is twelve files square, with a walled fortress at each player's right."""

    def __init__(self, *, pawn_rank: int | None = 2) -> None:
        plan = 16, list(product(range(4, 12), range(2))), (4, 2), pawn_rank
        super().__init__(*plan)
        #: The same cells without the walls.
        self.razed = _Sides(*plan)
        self.rules = (_Walls(),)
        keep, gate = list(product(range(12, 16), range(4))), list(product((11, 12), (2, 3)))
        #: Each seat's fortress.
        self.keeps = [self._cells(keep, seat) for seat in range(4)]
        self._gates = [self._cells(gate, seat) for seat in range(4)]
        # The diagonal past the inner end of a wall touches it.
        self._wall_ends = [self._cells([(11, 3), (12, 4)], seat) for seat in range(4)]
        self._inside = frozenset().union(*self.keeps)

    def _cells(self, points: Iterable[Vector], facing: int) -> frozenset[int]:
        return frozenset(self.at[self.turned(at, facing)] for at in points)

    def _is_walled(self, cell: int, neighbour: int) -> bool:
        ends = {cell, neighbour}
        if (cell in self._inside) == (neighbour in self._inside):
            return ends in self._wall_ends
        return not any(ends <= gate for gate in self._gates)

    def step(self, cell: int, vector: Vector) -> Sequence[tuple[int, Vector]]:
        """A leap needs a way without walls: straight and then diagonally, or the reverse."""
        (short, long), (dx, dy) = sorted(map(abs, vector)), vector
        diagonal = (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
        straight = (diagonal[0], 0) if abs(dx) > abs(dy) else (0, diagonal[1])
        way = [straight] * (long - short) + [diagonal] * short
        is_open = self._is_open(cell, way) or self._is_open(cell, way[::-1])
        return super().step(cell, vector) if is_open else ()

    def _is_open(self, cell: int, way: Iterable[Vector]) -> bool:
        for dx, dy in way:
            x, y = self.coordinates[cell]
            following = self.at.get((x + dx, y + dy))
            if following is None or self._is_walled(cell, following):
                return False
            cell = following
        return True

    def last_cells(self, facing: int) -> frozenset[int]:
        """Also the far ends of the two far fortresses."""
        ends = [(x, self.size - 1) for x in (*range(4), *range(12, 16))]
        return super().last_cells(facing) | self._cells(ends, facing)

    def frame(self) -> Json:
        frame = super().frame()
        frame["markers"] += [
            {"type": "fence", "cell": point(self.size - 1 - y, x), "side": side, "width": 7}
            for cell in sorted(self._inside)
            for x, y in [self.coordinates[cell]]
            for side, dx, dy in (("N", 0, 1), ("E", 1, 0), ("S", 0, -1), ("W", -1, 0))
            if not self.step(cell, (dx, dy))
        ]
        return frame
