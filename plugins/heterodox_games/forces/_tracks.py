"""The lines along which Dynamo's men exert force, and what can happen on them."""

from collections.abc import Iterator
from typing import NamedTuple

from boardkit.geometry.graph import Vector
from fairykit import InvalidDefinition, Piece
from fairykit.core.movement import Cells, Term
from fairykit.core.pieces import Men
from fairykit.core.rays import empty_run

#: The other man's cell, where it lands, and where the acting man stops. None is off the board.
Action = tuple[int, int | None, int | None]


class Track(NamedTuple):
    """One direction of one man's movement from one cell, followed to the edge both ways."""

    origin: int
    ahead: Cells
    behind: Cells
    #: How many cells either man may travel.
    most: int
    friends: bool
    enemies: bool
    pulls: bool
    #: Whether the man itself may leave the board this way, if nothing is in front of it.
    exits: bool

    def actions(self, men: Men, owner: int) -> Iterator[Action]:
        free = empty_run(self.ahead, men)
        if free < min(self.most, len(self.ahead)) and self.acts_on(men[self.ahead[free]], owner):
            yield from self._pushes(men, free)
        if self.pulls:
            gap = empty_run(self.behind, men)
            if gap < min(self.most, len(self.behind)):
                yield from self._pulls(gap, free)

    def acts_on(self, other: Piece | None, owner: int) -> bool:
        return other is not None and (self.friends if other.owner == owner else self.enemies)

    def _pushes(self, men: Men, near: int) -> Iterator[Action]:
        ahead, most, other = self.ahead, self.most, self.ahead[near]
        end = empty_run(ahead, men, near + 1)
        for far in range(near + 1, min(end, most + 1)):
            for stop in (self.origin, *ahead[: min(far, most)]):
                yield other, ahead[far], stop
        if end == len(ahead) <= most:
            for stop in (self.origin, *ahead):
                yield other, None, stop
            if self.exits:
                yield other, None, None

    def _pulls(self, gap: int, free: int) -> Iterator[Action]:
        other, most = self.behind[gap], self.most
        way = (*reversed(self.behind[:gap]), self.origin, *self.ahead)
        for i, stop in enumerate(self.ahead[: min(free, most)]):
            for landing in way[: min(gap + 1 + i, most)]:
                yield other, landing, stop
        if self.exits and free == len(self.ahead):
            for landing in way[:most]:
                yield other, landing, None
            if len(way) < most:
                yield other, None, None


def tracks_of(piece: Piece, origin: int) -> tuple[Track, ...]:
    board = piece.army.board
    longest: dict[Vector, Track] = {}

    def ray(vector: Vector) -> Cells:
        return tuple(cell for cell, _ in next(board.rays(origin, vector), ()))

    for term in piece.movements:
        if not isinstance(term, Term) or term.manner or term.lame:
            raise InvalidDefinition(f"a {piece.kind.name} has no straight line to push along")
        if term.initial and origin not in piece.start_cells:
            continue
        most, pawn = term.most or len(board.cells), piece.kind.pawn
        for vector in term.vectors(board):
            heading = board.orient(vector, piece.facing, origin)
            if heading not in longest or longest[heading].most < most:
                ahead, behind = ray(heading), ray(tuple(-part for part in heading))
                exits = len(ahead) < most and not (pawn or piece.royal)
                longest[heading] = Track(
                    origin, ahead, behind, most, term.quiet, term.captures, not pawn, exits
                )
    return tuple(longest.values())


def ejections(tracks: tuple[Track, ...]) -> dict[int, list[Cells]]:
    """For each cell, sets of cells of which one must be empty to force an enemy off from there."""
    found: dict[int, list[Cells]] = {}
    for track in tracks:
        ahead, behind = track.ahead, track.behind
        if track.enemies and len(ahead) <= track.most:
            for i, cell in enumerate(ahead):
                found.setdefault(cell, []).append(ahead[:i] + ahead[i + 1 :])
        if track.pulls and track.exits:
            for i, cell in enumerate(behind):
                if i + 1 + len(ahead) < track.most:
                    found.setdefault(cell, []).append(behind[:i] + ahead)
    return found
