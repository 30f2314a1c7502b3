"""A free graph: some points of a grid, and the lines that join them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from boardkit.drawing.layout import Layout, point
from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Vector
from boardkit.geometry.lattice import Lattice

_INK = "#3a3a3a"


class Network(Lattice):
    """Each line is the names of its points in order, such as `"a1 d1 g1"`.

    A name says where its point is drawn. A direction is (the number of a line, 1 or -1).
    """

    def __init__(self, *lines: str) -> None:
        places = {name: _place(name) for line in lines for name in line.split()}
        if not places:
            raise InvalidDefinition("a network needs at least one point")
        self._width, self._height = (1 + max(axis) for axis in zip(*places.values(), strict=True))
        across = sorted(places.items(), key=lambda item: item[1])
        heights = sorted({y for _, y in places.values()}, reverse=True)
        super().__init__([[item for item in across if item[1][1] == y] for y in heights])
        self._paths = [self.named(line) for line in lines]
        self.directions = tuple((line, way) for line in range(len(lines)) for way in (1, -1))
        self._next: dict[tuple[int, Vector], int] = {
            (cell, (line, way)): following
            for line, way in self.directions
            for cell, following in pairwise(self._paths[line][::way])
        }

    def step(self, cell: int, vector: Vector) -> Sequence[tuple[int, Vector]]:
        following = self._next.get((cell, vector))
        return () if following is None else ((following, vector),)

    def lay_out(self) -> Layout:
        points = [(self._height - 1 - y, x) for x, y in self.coordinates]
        links = [
            {
                "type": "line",
                "colour": _INK,
                "width": 2,
                "points": [point(*points[n]) for n in ends],
            }
            for path in self._paths
            for ends in pairwise(path)
        ]
        dots = {"type": "dots", "colour": _INK, "size": 0.25, "points": [point(*p) for p in points]}
        size = {"width": self._width, "height": self._height}
        frame = {"style": "vertex", **size, "strokeOpacity": 0, "markers": [*links, dots]}
        widths = [self._width] * self._height
        return Layout(points, widths, frame, rotations=(0,), options=["hide-star-points"])


def _place(name: str) -> Vector:
    if not re.fullmatch("[a-z][1-9][0-9]?", name):
        raise InvalidDefinition(f"a point is named by its file and rank, and not {name!r:.20}")
    return ord(name[0]) - ord("a"), int(name[1:]) - 1
