"""Movements that Betza's notation cannot write, but that are still fixed lines of cells."""

from collections.abc import Iterator
from itertools import chain, islice, product
from math import gcd
from typing import NamedTuple

from fairykit.core.board import KING_STEP, PAWN_STEP, Board
from fairykit.core.movement import Line, Term
from fairykit.core.pieces import Piece
from fairykit.library import geometry
from fairykit.library.geometry import BISHOP_STEP, KNIGHT_LEAP, ROOK_STEP, backward, slide

_COMPASS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


class Reflecting(NamedTuple):
    """A bishop's slide that turns at an edge, up to `turns` times (None: no limit)."""

    turns: int | None

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        geometry.need_squares(board, piece)
        for first in board.leaps(origin, BISHOP_STEP):
            path, turns = {first: None}, 0
            while True:
                cell, (right, forward) = next(reversed(path))
                onward = board.step(cell, (right, forward))
                if not onward and turns != self.turns:
                    turns += 1
                    turned = (-right, forward), (right, -forward)
                    onward = [step for vector in turned for step in board.step(cell, vector)]
                if len(onward) != 1 or onward[0][0] == origin or onward[0] in path:
                    break
                path[onward[0]] = None
            yield Line(tuple(cell for cell, _ in path))


class Sissa:
    """Two slides of the same length, one a rook's and one a bishop's."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        geometry.need_squares(board, piece)
        for first, second in ((ROOK_STEP, BISHOP_STEP), (BISHOP_STEP, ROOK_STEP)):
            for out, on in product(board.vectors(first), board.vectors(second)):
                leg = slide(board, origin, out)
                for length, corner in enumerate(leg, 1):
                    rest = slide(board, corner, on, length)
                    if len(rest) == length and origin not in rest:
                        yield Line(rest[-1:], clear=leg[:length] + rest[:-1])


class TwoLeaps:
    """One knight's leap or two."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        for middle, _ in board.leaps(origin, KNIGHT_LEAP):
            yield Line((middle,))
            for end, _ in board.leaps(middle, KNIGHT_LEAP):
                if end != origin:
                    yield Line((end,), clear=(middle,))


class Windmill:
    """Either way round a neighbour."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        geometry.need_squares(board, piece)
        for (hub, heading), sense in product(board.leaps(origin, KING_STEP), (1, -1)):
            start, cells = _COMPASS.index(backward(heading)), []
            for turn in range(1, len(_COMPASS)):
                spoke = slide(board, hub, _COMPASS[(start + sense * turn) % len(_COMPASS)], 1)
                if not spoke or spoke[0] == origin:
                    break
                cells.append(spoke[0])
            if cells:
                yield Line(tuple(cells), screen=(hub,))


class HopThenSlide:
    """Over a neighbour, and on along that queen's line."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        for line in Term(KING_STEP, most=None).lines(board, piece, origin):
            if len(line.cells) > 1:
                yield Line(line.cells[1:], screen=line.cells[:1])


class Equihop:
    """Over any man, to the cell that is as far beyond it."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        geometry.need_no_seams(board, piece)
        start = board.coordinates[origin]
        for hub in board.cells:
            if hub == origin:
                continue
            half = geometry.offset(board, origin, hub)
            parts = gcd(*half)
            axes = list(zip(start, half, strict=True))
            points = ((at + n * by // parts for at, by in axes) for n in range(1, 2 * parts + 1))
            *way, end = (board.at.get(tuple(point)) for point in points)
            if end is not None:
                clear = tuple(cell for cell in way if cell is not None and cell != hub)
                yield Line((end,), clear=clear, screen=(hub,))


class EdgeSlide:
    """A queen's move that begins or ends on an edge."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        if not (edge := geometry.edge_cells(board)):
            geometry.refuse(piece, "an edge")
        for line in Term(KING_STEP, most=None).lines(board, piece, origin):
            if origin in edge:
                yield line
            else:
                for i, cell in enumerate(line.cells):
                    if cell in edge:
                        yield Line((cell,), clear=line.cells[:i])


class AnyButKnight:
    """To any empty cell that is not a knight's leap away."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        barred = {origin, *(cell for cell, _ in board.leaps(origin, KNIGHT_LEAP))}
        return (Line((cell,), captures=False) for cell in board.cells if cell not in barred)


class Within(NamedTuple):
    """A leap to any cell that is at most so many king's steps away."""

    radius: int

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        near = islice(geometry.rings(board, origin), self.radius)
        return (Line((cell,)) for cell in chain.from_iterable(near))


class StepBack:
    """A pawn's step in reverse, but never behind the cells where pawns begin."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        for vector in () if origin in board.pawn_cells(piece.facing) else board.vectors(PAWN_STEP):
            behind = slide(board, origin, backward(board.orient(vector, piece.facing, origin)), 1)
            if behind and behind[0] not in board.first_cells(piece.facing):
                yield Line(behind, captures=False)
