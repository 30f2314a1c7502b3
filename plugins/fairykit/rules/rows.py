"""Goals that are won by making a pattern of men."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Literal

from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Vector
from boardkit.lazy import Lazy
from fairykit.core.board import square_vectors
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.bearings import DIAGONAL, ORTHOGONAL, Ray, rays_from
from fairykit.rules.groups import ANY, any_of, group_in_words
from fairykit.rules.results import Result, decided, fares, for_each_side, latest_first
from fairykit.rules.settings import Letters, Sided, by_seat, in_words
from heterodox import Outcome

Along = Sequence[Literal["ranks", "files", "diagonals"]]


class _Pattern(Rule):
    voids = ("material",)
    order = 1

    def __init__(self, size: Sided[int], men: Sided[Letters], result: Sided[Result]) -> None:
        self.size, self.men, self.result = size, men, result

    def bind(self) -> None:
        men: list[Letters] = by_seat(self, self.men, ANY)
        self._men = [any_of(self, each) for each in men]
        #: A side that a table of sizes leaves out has no such goal.
        self._sizes: list[int | None] = by_seat(self, self.size, None)
        self._results: list[Result] = by_seat(self, self.result, "win")
        if any(size is not None and size < 1 for size in self._sizes):
            raise InvalidDefinition(f"{self.name} needs at least one man")

    @abstractmethod
    def is_made(self, own: set[int], size: int) -> bool: ...

    @abstractmethod
    def called(self, size: int) -> str: ...

    def describe(self) -> str:
        sentences = [
            f"{{}} {fares(self, [result])} by making {self.called(size)}, "
            f"of any {group_in_words(self, men)}."
            if size
            else ""
            for size, men, result in zip(self._sizes, self._men, self._results, strict=True)
        ]
        return for_each_side(self, sentences)

    def verdict(self, position: Position) -> Outcome | None:
        for seat in latest_first(self, position):
            men, size = self._men[seat], self._sizes[seat]
            if size and seat != position.seat:
                own = {it.cell for it in position.placements[seat] if it.piece.kind.letter in men}
                if self.is_made(own, size):
                    return decided(self, position, seat, self._results[seat], self.called(size))
        return None


class InARow(_Pattern):
    """A player wins by having so many men side by side in a straight line."""

    name = "in-a-row"

    def __init__(
        self,
        length: Sided[int] = 4,
        men: Sided[Letters] = ANY,
        along: Along = ("ranks", "files", "diagonals"),
        result: Sided[Result] = "win",
    ) -> None:
        """It takes `length` of the `men`, `along` any of these lines, to get the `result`."""
        if not along:
            raise InvalidDefinition("along: give at least one of ranks, files and diagonals")
        super().__init__(length, men, result)
        self.along = along

    def bind(self) -> None:
        super().bind()
        straight = self.board.vectors(ORTHOGONAL)
        vectors: dict[str, Sequence[Vector]] = {
            "ranks": [vector for vector in straight if not any(vector[1:])],
            "files": [vector for vector in straight if any(vector[1:])],
            "diagonals": self.board.vectors(DIAGONAL),
        }
        if not (ways := [vector for line in self.along for vector in vectors[line]]):
            raise InvalidDefinition(f"this board has no {in_words(self.along, 'or')}")
        self._rays: Lazy[int, list[Ray]] = Lazy(lambda cell: rays_from(self.board, cell, ways))

    def describe(self) -> str:
        return f"{super().describe()} Lines run along {in_words(self.along)}."

    def called(self, size: int) -> str:
        return f"{size} in a row"

    def is_made(self, own: set[int], size: int) -> bool:
        return any(
            len(ray) >= size - 1 and own.issuperset(ray[: size - 1])
            for cell in own
            for ray in self._rays[cell]
        )


class InLine(InARow):
    """A player wins by having so many men on one straight line, whatever lies between them."""

    name = "in-line"

    def describe(self) -> str:
        return f"{super().describe()} Other men and gaps may lie between."

    def called(self, size: int) -> str:
        return f"{size} on one line"

    def is_made(self, own: set[int], size: int) -> bool:
        rays = (ray for cell in own for ray in self._rays[cell])
        return any(len(own.intersection(ray)) >= size - 1 for ray in rays)


class Block(_Pattern):
    """A player wins by filling a square block of cells."""

    name = "block"

    def __init__(
        self, size: Sided[int] = 2, men: Sided[Letters] = ANY, result: Sided[Result] = "win"
    ) -> None:
        """The block is `size` cells wide and high, all holding the player's `men`."""
        super().__init__(size, men, result)

    def bind(self) -> None:
        super().bind()
        if set(self.board.vectors(ORTHOGONAL)) != set(square_vectors(ORTHOGONAL)):
            raise InvalidDefinition("a block needs a flat board of four-sided cells")

    def called(self, size: int) -> str:
        return f"a {size} by {size} block"

    def _run(self, cell: int, vector: Vector, size: int) -> Ray:
        return (cell, *max(rays_from(self.board, cell, [vector], size), default=()))[:size]

    def is_made(self, own: set[int], size: int) -> bool:
        for corner in own:
            base = self._run(corner, (1, 0), size)
            if own.issuperset(base):
                block = {cell for foot in base for cell in self._run(foot, (0, 1), size)}
                if len(block) == size * size and block <= own:
                    return True
        return False
