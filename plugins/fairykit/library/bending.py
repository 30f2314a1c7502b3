"""Fixed lines that turn a corner, or leave the plane."""

from collections.abc import Iterator
from itertools import cycle
from operator import mul
from typing import NamedTuple

from boardkit.geometry.graph import Vector
from fairykit.boards.seams import Grid
from fairykit.core.board import Board
from fairykit.core.movement import Line, Term
from fairykit.core.pieces import Piece
from fairykit.library import geometry
from fairykit.library.geometry import BISHOP_STEP, KNIGHT_LEAP, slide


class StepThenSlide:
    """One diagonal step, and then outward as a rook."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        geometry.need_squares(board, piece)
        for corner, (right, forward) in board.leaps(origin, BISHOP_STEP):
            for vector in ((right, 0), (0, forward)):
                onward = slide(board, corner, vector)
                end = onward.index(origin) if origin in onward else None
                yield Line((corner, *onward[:end]))


class Zigzag(NamedTuple):
    """A slide that turns a right angle after each step, left and right by turns."""

    atom: Vector

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        geometry.need_squares(board, piece)
        geometry.need_plain_seams(board, piece)
        for x, y in board.vectors(self.atom):
            for turned in ((-y, x), (y, -x)):
                path, cell = {origin: None}, origin
                for vector in cycle(((x, y), turned)):
                    if not (ahead := slide(board, cell, vector, 1)) or ahead[0] in path:
                        break
                    path[cell := ahead[0]] = None
                if len(path) > 1:
                    yield Line(tuple(path)[1:])


class TwoLeapsOutward:
    """A knight's leap, and perhaps a different one that leads further the same way."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        geometry.need_squares(board, piece)
        for middle, first in board.leaps(origin, KNIGHT_LEAP):
            yield Line((middle,))
            for second in board.vectors(KNIGHT_LEAP):
                if second != first and sum(map(mul, first, second)) > 0:
                    ends = (end for end in slide(board, middle, second, 1) if end != origin)
                    yield from (Line((end,), clear=(middle,)) for end in ends)


class InSpace(NamedTuple):
    """A term whose leap changes three or four coordinates at once."""

    term: Term

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        axes = len(self.term.atom)
        if not isinstance(board, Grid) or len(board.sizes) < axes:
            geometry.refuse(piece, "a box of cubes" if axes == 3 else "the four axes of a hyperbox")
        return self.term.lines(board, piece, origin)
