"""A graph whose cells have neighbours and lines, and so groups and connections."""

from collections.abc import Collection, Iterable
from functools import cached_property

from boardkit.geometry.graph import Graph, Vector


class Lattice(Graph):
    #: The ways in which a line can leave a cell. The reverse of each is there too.
    directions: tuple[Vector, ...]

    def line(self, cell: int, direction: Vector) -> tuple[int, ...]:
        """The cells beyond this one, nearest first."""
        if (cell, direction) not in self._lines:
            ray = next(self.rays(cell, direction), [])
            self._lines[cell, direction] = tuple(each for each, _ in ray)
        return self._lines[cell, direction]

    def neighbours(self, cell: int) -> tuple[int, ...]:
        """The cells one step away."""
        return self._neighbours[cell]

    def groups(self, cells: Iterable[int]) -> list[set[int]]:
        """These cells, parted into sets that hang together."""
        left, found = set(cells), []
        while left:
            group = [left.pop()]
            for cell in group:
                joined = left.intersection(self._neighbours[cell])
                left -= joined
                group += joined
            found.append(set(group))
        return found

    def connects(self, cells: Iterable[int], *regions: Collection[int]) -> bool:
        """Whether one group of these cells reaches into every region."""
        return any(not any(map(group.isdisjoint, regions)) for group in self.groups(cells))

    def in_a_row(self, cells: Iterable[int], length: int) -> bool:
        """Whether so many of these cells follow each other along a line."""
        held = set(cells)
        runs = (self.line(cell, way)[: length - 1] for cell in held for way in self.directions)
        return any(len(run) == length - 1 and held.issuperset(run) for run in runs)

    @cached_property
    def _lines(self) -> dict[tuple[int, Vector], tuple[int, ...]]:
        return {}

    @cached_property
    def _neighbours(self) -> list[tuple[int, ...]]:
        return [
            tuple({near: None for way in self.directions for near, _ in self.step(cell, way)})
            for cell in self.cells
        ]
