"""Where men have their opening moves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardkit.errors import InvalidDefinition
from fairykit.core.board import PAWN_STEP, Board
from fairykit.core.movement import Line, Term
from fairykit.core.pieces import NEUTRAL, Piece
from fairykit.rule import Rule

_TRIPLE = Term(PAWN_STEP, most=3, least=3, captures=False)


def by_seat(rule: Rule, names: Sequence[str]) -> list[frozenset[int]]:
    """A setting that names some cells for each seat."""
    if len(names) != rule.info.seats:
        raise InvalidDefinition(f"{rule.name}: give each of the {rule.info.seats} seats its cells")
    return [frozenset(rule.board.named(each)) for each in names]


def in_words(rule: Rule, regions: Sequence[frozenset[int]]) -> str:
    return "; ".join(
        f"{seat} {' '.join(sorted(rule.board.names[cell] for cell in cells)) or 'nowhere'}"
        for seat, cells in zip(rule.info.seat_names, regions, strict=True)
    )


class _TripleStep(NamedTuple):
    origins: frozenset[int]

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        if origin in self.origins:
            yield from (line._replace(initial=True) for line in _TRIPLE.lines(board, piece, origin))


class DoubleStep(Rule):
    """Pawns have their double step, and other men their opening moves, on the given cells."""

    name = "double-step"

    def __init__(self, cells: Sequence[str] | None = None, triple: Sequence[str] = ()) -> None:
        """Each seat's `cells`, or else all of them. From `triple` a pawn may go three cells."""
        self.cells, self.triple = cells, triple

    def bind(self) -> None:
        seats, everywhere = self.info.seats, frozenset(self.board.cells)
        self.origins = [everywhere] * seats if self.cells is None else by_seat(self, self.cells)
        self.far_origins = by_seat(self, self.triple or [""] * seats)

    def equip(self, piece: Piece) -> None:
        if piece.owner == NEUTRAL:
            return
        piece.start_cells = self.origins[piece.facing]
        is_pawn = any(isinstance(each, Term) and each.atom == PAWN_STEP for each in piece.movements)
        if is_pawn and (origins := self.far_origins[piece.facing]):
            piece.movements += (_TripleStep(origins),)

    def describe(self) -> str:
        where = "any cell" if self.cells is None else f"these cells: {in_words(self, self.origins)}"
        far = f" A pawn may go three cells from these: {in_words(self, self.far_origins)}."
        return f"A double step or other opening move is made from {where}.{far * bool(self.triple)}"
