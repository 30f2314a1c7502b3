"""A board as a graph: named cells, and what follows from a single step between them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import permutations, product
from operator import add

from boardkit.drawing.layout import Layout
from boardkit.errors import InvalidDefinition
from boardkit.lazy import Lazy
from heterodox import spend

#: (right, forward, ...) for the first seat, in whatever units suit the board.
Vector = tuple[int, ...]


class Graph(ABC):
    """Cells are numbered in the order of position text: the far row first, left to right."""

    def __init__(self, rows: Sequence[Sequence[tuple[str, Vector] | None]]) -> None:
        """Take each row's cells as (name, coordinates), with None for a hole."""
        cells = [cell for row in rows for cell in row if cell]
        #: The name of each cell.
        self.names = tuple(name for name, _ in cells)
        #: The coordinates of each cell.
        self.coordinates = tuple(point for _, point in cells)
        #: The numbers of all the cells.
        self.cells = range(len(cells))
        #: The cell with each name.
        self.index = dict(zip(self.names, self.cells, strict=True))
        #: The cell at each point.
        self.at = dict(zip(self.coordinates, self.cells, strict=True))
        #: The cells of each row of position text, with None for a hole.
        self.rows = tuple(tuple(cell and self.index[cell[0]] for cell in row) for row in rows)
        self._name_lengths = sorted({len(name) for name in self.names}, reverse=True)
        self._name_parts = Lazy(_split_name)

    # Geometry

    def step(self, cell: int, vector: Vector) -> Sequence[tuple[int, Vector]]:
        """The next cell and the next direction: none at an edge, two at a fork."""
        point = tuple(map(add, self.coordinates[cell], vector))
        return ((self.at[point], vector),) if point in self.at else ()

    def rays(
        self, origin: int, vector: Vector, limit: int | None = None
    ) -> Iterator[list[tuple[int, Vector]]]:
        """Repeat a step up to an edge, the limit or the origin. A ray may cross itself."""
        unfinished = [{first: None} for first in self.step(origin, vector) if first[0] != origin]
        while unfinished:
            ray = unfinished.pop()
            while len(ray) != limit and (steps := self.step(*next(reversed(ray)))):
                onward = [step for step in steps if step[0] != origin and step not in ray]
                if not onward:
                    break
                unfinished += [ray | {branch: None} for branch in onward[1:]]
                ray[onward[0]] = None
            spend(0.5 + len(ray) * 0.4)
            yield list(ray)

    # Names

    def named(self, names: str) -> tuple[int, ...]:
        """The cells with these names, separated by spaces."""
        for name in names.split():
            if name not in self.index:
                raise InvalidDefinition(f"the board has no cell {name!r:.20}")
        return tuple(self.index[name] for name in names.split())

    def leading_cell(self, text: str) -> int | None:
        """The cell whose name begins the text."""
        for length in self._name_lengths:
            if (cell := self.index.get(text[:length])) is not None:
                return cell
        return None

    def file_and_rank(self, cell: int) -> tuple[str, str]:
        """The two parts of a name, by which SAN tells like men apart."""
        return self._name_parts[self.names[cell]]

    # Drawing

    @abstractmethod
    def lay_out(self) -> Layout: ...

    @cached_property
    def layout(self) -> Layout:
        return self.lay_out()


def _split_name(name: str) -> tuple[str, str]:
    cut = next((i for i, char in enumerate(name) if char.isdigit() != name[0].isdigit()), 0)
    return name[:cut], name[cut:]


def check_range(setting: str, value: int | None, least: int, most: int) -> None:
    """Refuse a board's setting, if it is given, that is out of range."""
    if value is not None and not least <= value <= most:
        raise InvalidDefinition(f"the board's {setting} must be {least} to {most}, not {value}")


def signed(*vectors: Vector) -> list[Vector]:
    """The vectors with every choice of signs."""
    found = (each for vector in vectors for each in product(*((part, -part) for part in vector)))
    spend(len(vectors))
    return list(dict.fromkeys(found))


def symmetric(*vectors: Vector) -> list[Vector]:
    """The vectors in every order of their parts, with every choice of signs."""
    return signed(*(order for vector in vectors for order in permutations(vector)))
