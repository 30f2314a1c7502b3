"""What a board for chessmen adds to its graph: leaps, facings and zones."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from operator import neg
from typing import TYPE_CHECKING

from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Graph, Vector, symmetric

if TYPE_CHECKING:
    from fairykit.rule import Rule

#: A leap such as (2, 1), or one of the three atoms below, whose meaning is the board's own.
Atom = Vector | str
KING_STEP, PAWN_STEP, PAWN_CAPTURE = "king step", "pawn step", "pawn capture"


class Board(Graph):
    """A *facing* is the number of the seat whose "forward" is meant.

    It is a man's owner, unless the man has been turned round.
    """

    seats = 2
    #: How long a unit of the first coordinate is, in units of the others.
    aspect = 1.0
    #: Rules that come with it into any game.
    rules: tuple["Rule", ...] = ()

    # Geometry

    @abstractmethod
    def vectors(self, atom: Atom) -> Sequence[Vector]:
        """Every orientation of an atom; none if it has no meaning on this board."""

    def orient(self, vector: Vector, facing: int, cell: int) -> Vector:
        """The vector as a man with this facing, standing on this cell, uses it."""
        return tuple(map(neg, vector)) if facing else vector

    def opposite(self, facing: int) -> int:
        return (facing + self.seats // 2) % self.seats

    def crossed(self, cell: int, vector: Vector) -> tuple[int, ...] | None:
        """The cells that a leap passes over, or None if one of them is missing."""
        raise InvalidDefinition("a leap crosses no cells on this board, so it cannot be blocked")

    def leaps(self, cell: int, atom: Atom) -> list[tuple[int, Vector]]:
        """The cell, and the heading on it, after each orientation of one leap."""
        vectors = (self.orient(vector, 0, cell) for vector in self.vectors(atom))
        return [ray[0] for vector in vectors for ray in self.rays(cell, vector, 1)]

    def neighbours(self, cell: int) -> tuple[int, ...]:
        """The cells one king's step away."""
        return tuple(dict(self.leaps(cell, KING_STEP)))

    def shade(self, cell: int) -> int:
        """The cell's colour, which a bishop keeps unless a seam changes it."""
        return sum(self.coordinates[cell]) % 2

    # Zones

    @abstractmethod
    def home_row(self, facing: int) -> Sequence[int]:
        """The back rank in order, queen's side first."""

    def first_cells(self, facing: int) -> frozenset[int]:
        """The back cells, where an orthodox pawn can never stand."""
        return frozenset(self.home_row(facing))

    @abstractmethod
    def pawn_cells(self, facing: int) -> frozenset[int]:
        """Where a pawn has its double step."""

    @abstractmethod
    def last_cells(self, facing: int) -> frozenset[int]:
        """Where a pawn promotes."""


_SQUARE_ATOMS: dict[str, list[Vector]] = {
    KING_STEP: symmetric((1, 0), (1, 1)),
    PAWN_STEP: [(0, 1)],
    PAWN_CAPTURE: [(-1, 1), (1, 1)],
}


@lru_cache(maxsize=256)
def square_vectors(atom: Atom) -> Sequence[Vector]:
    """An atom's orientations on any board of four-sided cells."""
    if isinstance(atom, str):
        return _SQUARE_ATOMS[atom]
    return tuple(symmetric(atom)) if len(atom) == 2 else ()
