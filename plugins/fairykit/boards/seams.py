"""Grids of any dimension, each of whose axes ends at an edge, a plain seam or a flipped one."""

from collections.abc import Iterable, Sequence
from copy import copy
from itertools import pairwise, product
from operator import add
from typing import Literal, NamedTuple, get_args

from boardkit.drawing.layout import ARROW_COLOUR, Layout, point
from boardkit.drawing.scene import Scene
from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Vector
from fairykit.boards.turning import Turning, turning_round
from fairykit.core.board import Board
from fairykit.core.movement import Line
from fairykit.core.pieces import Movement, Piece, Step
from heterodox.protocol import Json

#: Beyond a flipped seam, every other axis is mirrored.
Seam = Literal["edge", "plain", "flipped"]
#: For the seams of the files, the ranks and the levels.
SEAM_COLOURS = ("#9b30d9", "#e06c00", "#0b8f8f")


def wrap(
    start: Vector, vector: Vector, sizes: Sequence[int], seams: Sequence[Seam]
) -> tuple[Vector, Vector] | None:
    """The point and the direction after a step, or None if it runs off an edge."""
    point = list(map(add, start, vector))
    for axis, size in enumerate(sizes):
        if 0 <= point[axis] < size:
            continue
        if seams[axis] == "edge":
            return None
        crossings, point[axis] = divmod(point[axis], size)
        if seams[axis] == "flipped" and crossings % 2:
            point = [at if i == axis else sizes[i] - 1 - at for i, at in enumerate(point)]
            vector = tuple(part if i == axis else -part for i, part in enumerate(vector))
    return tuple(point), vector


class Grid(Board):
    """Cells at whole coordinates from 0: the file, the rank and perhaps the level."""

    def __init__(
        self,
        rows: Sequence[Sequence[tuple[str, Vector] | None]],
        sizes: Sequence[int],
        seams: Sequence[Seam],
    ) -> None:
        for seam in seams:
            if seam not in get_args(Seam):
                raise InvalidDefinition(f"a seam is edge, plain or flipped, not {seam!r:.20}")
        super().__init__(rows)
        self.sizes, self.seams = tuple(sizes), tuple(seams)
        if seams[0] == "flipped" or set(seams[1:]) != {"edge"}:
            self.rules = (_SeamPawns(flips=seams[0] == "flipped"),)

    def describe(self) -> str:
        shape = ("files", "ranks", "levels")
        words = (
            " by ".join(f"{size} {axis}" for size, axis in zip(self.sizes, shape, strict=False))
            + "."
        )
        for seam, axis in zip(self.seams, shape, strict=False):
            if seam != "edge":
                twist = ", with a twist that mirrors whatever crosses" * (seam == "flipped")
                words += f" The first and last {axis} are joined{twist}."
        return words

    def step(self, cell: int, vector: Vector) -> Sequence[tuple[int, Vector]]:
        if (within := self.at.get(tuple(map(add, self.coordinates[cell], vector)))) is not None:
            return ((within, vector),)
        if self.seams.count("edge") == len(self.seams):
            return ()
        after = wrap(self.coordinates[cell], vector, self.sizes, self.seams)
        return ((self.at[after[0]], after[1]),) if after and after[0] in self.at else ()

    def crossed(self, cell: int, vector: Vector) -> tuple[int, ...] | None:
        """A leap goes straight along its long axis first, and then diagonally."""
        length = max(map(abs, vector))
        cells = []
        for done in range(1, length):
            part_way = tuple(
                max(0, abs(part) - length + done) * (1 if part > 0 else -1) for part in vector
            )
            if not (steps := self.step(cell, part_way)):
                return None
            cells.append(steps[0][0])
        return tuple(cells)

    def seams_between(self, cell: int, other: int) -> Vector:
        """For each axis, the way (1 or -1) that the shortest leap crosses its seam, or else 0."""
        if set(self.seams) == {"edge"}:
            return (0,) * len(self.seams)
        start, end = self.coordinates[cell], self.coordinates[other]

        def length(crossings: Vector) -> tuple[int, int]:
            flips = [bool(way) and self.seams[i] == "flipped" for i, way in enumerate(crossings)]
            total = 0
            for axis, size in enumerate(self.sizes):
                mirrored = (sum(flips) - flips[axis]) % 2
                at = size - 1 - end[axis] if mirrored else end[axis]
                total += (at + size * crossings[axis] - start[axis]) ** 2
            return total, sum(map(abs, crossings))

        ways = ((0,) if seam == "edge" else (0, 1, -1) for seam in self.seams)
        return min(product(*ways), key=length)


class _Confined(NamedTuple):
    """A movement as it would be on another board with the same cells."""

    movement: Movement
    board: Board

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterable[Line]:
        return self.movement.lines(self.board, piece, origin)


class _SeamPawns(Turning):
    """Pawns cross only the seam of the files, and turn round if that is flipped."""

    name = "seam-pawns"
    board: Grid

    def __init__(self, *, flips: bool) -> None:
        self.flips = flips
        if not flips:
            self.marks = ()

    def bind(self) -> None:
        self.strip = copy(self.board)
        self.strip.seams = tuple("edge" if i else seam for i, seam in enumerate(self.board.seams))

    def equip(self, piece: Piece) -> None:
        if piece.kind.pawn:
            piece.movements = tuple(_Confined(each, self.strip) for each in piece.movements)

    def arrivals(self, step: Step) -> Iterable[Step]:
        pawn, origin, target = step.arrival, step.origin, step.target
        if self.flips and pawn and pawn.kind.pawn and origin is not None and target is not None:
            files = self.board.coordinates[origin][0] - self.board.coordinates[target][0]
            if abs(files) > self.board.sizes[0] / 2:
                return (turning_round(step),)
        return (step,)


class SeamedLayout(Layout):
    """A move across a seam is drawn in parts, with a bar where it leaves and where it returns."""

    def __init__(
        self,
        board: Grid,
        points: Sequence[tuple[int, int]],
        widths: Sequence[int],
        frame: Json,
        *,
        rotations: Sequence[int] = (0, 180),
        options: Sequence[str] = (),
    ) -> None:
        super().__init__(points, widths, frame, rotations=rotations, options=options)
        self.board = board
        self.shows_ways = self._has_seams = set(board.seams) != {"edge"}

    def is_seam(self, cell: int, following: int) -> bool:
        return self._has_seams and any(self.board.seams_between(cell, following))

    def _markers(self, scene: Scene) -> list[Json]:
        markers = super()._markers(scene)
        if not self._has_seams:
            return markers
        for cell, following in (pair for path in scene.paths for pair in pairwise(path)):
            crossings = self.board.seams_between(cell, following)
            for way, sides in zip(crossings, ("WE", "SN"), strict=False):
                if way:
                    markers.append(self._bar(cell, sides[way > 0]))
                    markers.append(self._bar(following, sides[way < 0]))
        return markers

    def _bar(self, cell: int, side: str) -> Json:
        place = {"cell": point(*self.points[cell]), "side": side}
        return {"type": "fence", **place, "colour": ARROW_COLOUR, "width": 9}
