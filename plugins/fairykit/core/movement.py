"""Ways of moving, as lines of cells that depend on the board but not on the other men."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple, Protocol, TypeVar

from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Vector, symmetric
from fairykit.core.board import Atom, Board

Cells = tuple[int, ...]


class Line(NamedTuple):
    """A man may go along `cells` as far as the first other man.

    The line is open only while all of `clear` is empty and, if there is a `screen`, exactly
    one of its cells is occupied.
    """

    cells: Cells
    quiet: bool = True
    captures: bool = True
    clear: Cells = ()
    screen: Cells = ()
    en_passant: bool = False
    #: An opening move, whose crossed cells are exposed to en passant.
    initial: bool = False


#: The cells that must be empty, and those of which exactly one must be occupied.
Gate = tuple[Cells, Cells]


def is_open(gate: Gate, cells: Sequence[object] | Mapping[int, object]) -> bool:
    clear, screen = gate
    for cell in clear:
        if cells[cell] is not None:
            return False
    return not screen or sum(cells[cell] is not None for cell in screen) == 1


def attacks(lines: tuple[Line, ...]) -> dict[int, tuple[Gate, ...]]:
    """For each target, the gates of which one must be open for a capture there."""
    gates: dict[int, tuple[Gate, ...]] = {}
    for line in lines:
        if line.captures:
            clear = dict.fromkeys(line.clear)
            for target in line.cells:
                # A ray that comes to a cell again would have captured there the first time.
                if target not in clear and line.screen.count(target) < 2:
                    gate = tuple(clear), line.screen
                    if target in line.screen:
                        # The victim is its own screen, even when it has yet to step there.
                        gate = (*clear, *(cell for cell in line.screen if cell != target)), ()
                    gates[target] = (*gates.get(target, ()), gate)
                clear[target] = None
    return gates


def is_ordinary(line: Line) -> bool:
    """Whether a man moves along it just as it captures."""
    return line.quiet and line.captures and not line.screen


def first_cells(lines: Iterable[Line]) -> Cells:
    """The cells to which a man can move whenever they are empty."""
    free = [line for line in lines if line.quiet and not (line.clear or line.screen)]
    return tuple([line.cells[0] for line in free if line.cells])


T = TypeVar("T")
#: Each cell along a line, with the steps to it if it is empty, and if it holds prey.
Ray = tuple[tuple[int, tuple[T, ...], tuple[T, ...]], ...]


def ray_of(line: Line, steps: Mapping[int, tuple[T, ...]]) -> Ray[T]:
    """For a line with no screen. The cells that must be clear come first, and have no steps."""
    targets, quiet, captures, clear, *_ = line
    stops = [(cell, steps[cell] * quiet, steps[cell] * captures) for cell in targets]
    return (*[(cell, (), ()) for cell in clear], *stops) if clear else tuple(stops)


class Man(Protocol):
    """What a term needs to know of the man that it moves."""

    facing: int

    @property
    def start_cells(self) -> frozenset[int]: ...


class Term(NamedTuple):
    """One term of a Betza string: a leap, ridden up to `most` times (None: no limit)."""

    atom: Atom
    most: int | None = 1
    #: The landings before this one must be empty and cannot be stopped on.
    least: int = 1
    #: The directions allowed, as on a square board; None is all of them.
    directions: frozenset[Vector] | None = None
    quiet: bool = True
    captures: bool = True
    en_passant: bool = False
    initial: bool = False
    lame: bool = False
    #: Betza's j, p, g and q.
    manner: Literal["", "jump", "cannon", "grasshopper", "circle"] = ""
    spelling: str = ""

    def vectors(self, board: Board) -> Sequence[Vector]:
        vectors, wanted = board.vectors(self.atom), self.directions
        if wanted is not None:
            if isinstance(self.atom, tuple) and set(vectors) != set(symmetric(self.atom)):
                # Off the square grid, a direction keeps only its side and its sense.
                bearings = set(map(_bearing, wanted))
                vectors = [vector for vector in vectors if _bearing(vector) in bearings]
            else:
                vectors = [vector for vector in vectors if vector in wanted]
        if not vectors:
            raise InvalidDefinition(f"{self.spelling or self.atom} has no meaning on this board")
        return vectors

    def lines(self, board: Board, piece: Man, origin: int) -> Iterator[Line]:
        if self.initial and origin not in piece.start_cells:
            return
        for vector in self.vectors(board):
            heading = board.orient(vector, piece.facing, origin)
            if self.manner == "circle":
                rays: Iterable[list[tuple[int, Vector]]] = _circles(board, origin, heading)
            else:
                rays = board.rays(origin, heading, self.most)
            for ray in rays:
                for cells, clear, screen in self._stretches(board, [(origin, heading), *ray]):
                    if cells:
                        modes = self.quiet, self.captures
                        yield Line(cells, *modes, clear, screen, self.en_passant, self.initial)

    def _stretches(
        self, board: Board, ray: list[tuple[int, Vector]]
    ) -> Iterator[tuple[Cells, Cells, Cells]]:
        """The (cells, clear, screen) of each line along a ray that begins with the origin."""
        cells = tuple([cell for cell, _ in ray[1:]])
        if self.manner == "cannon":
            for i in range(1, len(cells)):
                yield cells[i : i + 1], (), cells[:i]
        elif self.manner == "grasshopper":
            for i in range(1, len(cells)):
                yield cells[i : i + 1], cells[: i - 1], cells[i - 1 : i]
        elif self.manner == "jump" and self.most == 1:
            if crossed := board.crossed(*ray[0]):
                yield cells, (), crossed
        elif self.manner == "jump":
            yield cells[1:], (), ()
        elif self.lame:
            clear: Cells = ()
            for leap, (landing, _) in pairwise(ray):
                if (crossed := board.crossed(*leap)) is None:
                    break
                yield (landing,), clear + crossed, ()
                clear += (*crossed, landing)
        else:
            yield cells[self.least - 1 :], cells[: self.least - 1], ()


def _bearing(vector: Vector) -> tuple[int, int]:
    right, forward = vector[0], sum(vector[1:])
    return (right > 0) - (right < 0), (forward > 0) - (forward < 0)


def _circles(board: Board, origin: int, first: Vector) -> Iterator[list[tuple[int, Vector]]]:
    """The rose's two ways round: each leap turns to the next of its eight orientations."""
    from math import atan2

    for sense in (1, -1):
        ray = [(origin, first)]
        while len(ray) < 8 and (steps := board.step(*ray[-1])) and steps[0][0] != origin:
            cell, vector = steps[0]
            ring = sorted(symmetric(vector), key=lambda each: atan2(each[1], each[0]))
            ray.append((cell, ring[(ring.index(vector) + sense) % len(ring)]))
        yield ray[1:]
