"""Hook moves: a slide, and then perhaps a second one at a right angle."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Vector, symmetric
from boardkit.lazy import Lazy
from fairykit.core.board import Board
from fairykit.core.movement import Cells, Line, Term
from fairykit.core.pieces import Movement, Piece
from fairykit.rules.settings import Letters, letters_of
from fairykit.rules.sprawl import Sprawling

_ROOK_STEP = (1, 0)


class Hook(NamedTuple):
    """Where it may go any distance, it may turn once on an empty cell, at a right angle, and go on.

    These are only the second legs: `hooked` gives all of a man's movements.
    """

    slides: tuple[Term, ...]

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        for slide in self.slides:
            for vector in slide.vectors(board):
                for ray in board.rays(origin, board.orient(vector, piece.facing, origin)):
                    yield from _turnings(board, slide, origin, ray)


def _turnings(
    board: Board, slide: Term, origin: int, ray: list[tuple[int, Vector]]
) -> Iterator[Line]:
    first: Cells = ()
    for corner, (x, y) in ray:
        first += (corner,)
        for second in (*_legs[board, corner, (y, -x)], *_legs[board, corner, (-y, x)]):
            # Over a seam, the second leg may lead back to where the man began.
            if cells := second[: second.index(origin)] if origin in second else second:
                yield Line(cells, slide.quiet, slide.captures, first)


def _find_legs(start: tuple[Board, int, Vector]) -> list[Cells]:
    board, corner, heading = start
    return [tuple(cell for cell, _ in ray) for ray in board.rays(corner, heading)]


_legs = Lazy(_find_legs, limit=16_384)


def hooked(movements: Sequence[Movement]) -> tuple[Movement, ...]:
    """The movements, with a hook on each slide that has no limit."""
    terms = (each for each in movements if isinstance(each, Term))
    slides = tuple(
        term
        for term in terms
        if term.most is None and term.least == 1 and not (term.manner or term.lame or term.initial)
    )
    return (*movements, Hook(slides)) if slides else tuple(movements)


class HookMoves(Sprawling):
    """A man that slides may turn once on an empty cell, at a right angle, and slide on."""

    name = "hook-moves"
    changes = ("one-leg",)
    movement = Hook

    def __init__(self, men: Letters = "R") -> None:
        """`men` are the kinds that may."""
        self.men = men

    def bind(self) -> None:
        super().bind()
        self._letters = letters_of(self, self.men)
        for kind in map(self.army.kind, self._letters):
            if hooked(kind.movements) == kind.movements:
                raise InvalidDefinition(f"the {kind.name} has no slide on which it could turn")
        if set(self.board.vectors(_ROOK_STEP)) != set(symmetric(_ROOK_STEP)):
            for letter, kind in self.army.kinds.items():
                if letter in self._letters or any(isinstance(m, Hook) for m in kind.movements):
                    raise InvalidDefinition(
                        f"the {kind.name} has no meaning on this board: "
                        "a hook move needs four-sided cells on one level"
                    )

    def equip(self, piece: Piece) -> None:
        if piece.kind.letter in self._letters and not self.has_movement(piece):
            piece.movements = hooked(piece.movements)
        super().equip(piece)

    def describe(self) -> str:
        """Each man's moves say it."""
        return ""
