"""Where men have their opening moves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fairykit.boards.regions import region_in_words
from fairykit.core.board import PAWN_STEP, Board
from fairykit.core.movement import Line, Term
from fairykit.core.pieces import NEUTRAL, Piece
from fairykit.rule import Rule
from fairykit.rules.settings import Region, Sided, cells_by_seat, in_words

_TRIPLE = Term(PAWN_STEP, most=3, least=3, captures=False)


def where(rule: Rule, regions: Sequence[frozenset[int]]) -> str:
    """Each seat's region in words, or just the one if they read alike."""
    words = [region_in_words(cells, rule.board, seat) for seat, cells in enumerate(regions)]
    if len(set(words)) == 1:
        return words[0]
    seats = rule.info.seat_names
    return in_words([f"{each} for {seat}" for each, seat in zip(words, seats, strict=True)])


class _TripleStep(NamedTuple):
    origins: frozenset[int]

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        if origin in self.origins:
            yield from (line._replace(initial=True) for line in _TRIPLE.lines(board, piece, origin))


class DoubleStep(Rule):
    """Pawns have their double step, and other men their opening moves, on the given cells."""

    name = "double-step"

    def __init__(self, region: Sided[Region] = "all", triple: Sided[Region] = "none") -> None:
        """`region` is where they may start from. From `triple` a pawn may go three cells."""
        self.region, self.triple = region, triple

    def bind(self) -> None:
        self.origins = cells_by_seat(self, self.region)
        self.far_origins = cells_by_seat(self, self.triple)

    def equip(self, piece: Piece) -> None:
        if piece.owner == NEUTRAL:
            return
        piece.start_cells = self.origins[piece.facing]
        is_pawn = any(isinstance(each, Term) and each.atom == PAWN_STEP for each in piece.movements)
        if is_pawn and (origins := self.far_origins[piece.facing]):
            piece.movements += (_TripleStep(origins),)

    def describe(self) -> str:
        text = f"A double step or other opening move is made from {where(self, self.origins)}."
        if any(self.far_origins):
            text += f" A pawn may go three cells from {where(self, self.far_origins)}."
        return text
