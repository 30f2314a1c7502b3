"""Promotion by turning a tile over."""

from collections.abc import Iterable

from fairykit import Button, InvalidDefinition, Piece, Position, Rule, Step
from fairykit.core.board import Board
from heterodox import InvalidPosition
from heterodox_games.asian._shogiban import PLUS, Shogiban

DECLINED = "="


def zones_of(board: Board) -> list[frozenset[int]]:
    if not isinstance(board, Shogiban):
        raise InvalidDefinition("this rule needs a shogi board, for its promotion zones")
    return board.zones


def is_stranded(piece: Piece, cell: int) -> bool:
    """Whether the man could never move from the cell."""
    return not any(any(way.lines(piece.army.board, piece, cell)) for way in piece.movements)


class ZonePromotion(Rule):
    """A move that starts or ends in the zone may promote, and must if the man would be stuck."""

    name = "promotion"
    # Shogi's promotion and notation know only its own moves and drops.
    needs = ("plain-moves",)

    def bind(self) -> None:
        self.zones = zones_of(self.board)

    def is_compulsory(self, piece: Piece, cell: int) -> bool:
        return is_stranded(piece, cell)

    def arrivals(self, step: Step) -> Iterable[Step]:
        piece, target = step.piece, step.target
        if piece is None or target is None or PLUS + piece.kind.letter not in self.army.kinds:
            return (step,)
        if self.zones[piece.facing].isdisjoint((step.origin, target)):
            return (step,)
        promoted = piece.but(letter=PLUS + piece.kind.letter)
        promoting = step.arriving_as(promoted).but(text=step.text + PLUS, san_suffix=PLUS)
        if self.is_compulsory(piece, target):
            return (promoting,)
        return (
            promoting.but(clicks=(*step.clicks, Button.choosing(promoted, PLUS))),
            step.but(clicks=(*step.clicks, Button.choosing(piece, DECLINED)), san_suffix=DECLINED),
        )

    def validate(self, position: Position) -> None:
        for facing, zone in enumerate(self.zones):
            for cell in zone:
                piece = position.cells[cell]
                if piece and piece.facing == facing and self.is_compulsory(piece, cell):
                    name = self.board.names[cell]
                    raise InvalidPosition(f"the {piece.kind.name} on {name} should have promoted")
