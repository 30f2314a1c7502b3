"""The river and palaces of xiangqi, and the men that keep to them."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from boardkit.drawing.glyphs import Layers, Look
from fairykit import Kind, Piece
from fairykit.core.betza import betza
from fairykit.core.board import Board
from fairykit.core.movement import Line
from fairykit.core.pieces import Movement

WIDTH, HEIGHT = 9, 10
LATIN = "latin"
Zone = Callable[[Board, int, int], bool]


def rank_of(board: Board, facing: int, cell: int) -> int:
    """Counted from 1 on the facing's own side."""
    y = board.coordinates[cell][1]
    return HEIGHT - y if facing else y + 1


def in_palace(board: Board, facing: int, cell: int) -> bool:
    return rank_of(board, facing, cell) <= 3 and abs(board.coordinates[cell][0] - WIDTH // 2) <= 1


def before_river(board: Board, facing: int, cell: int) -> bool:
    return rank_of(board, facing, cell) <= HEIGHT // 2


def beyond_river(board: Board, facing: int, cell: int) -> bool:
    return not before_river(board, facing, cell)


class Within(NamedTuple):
    """Betza leaps that may only end in a zone."""

    moves: str
    zone: Zone
    #: Completes "the elephant ..." for a leap that would end elsewhere.
    refusal: str

    def anywhere(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        return (line for term in betza(self.moves) for line in term.lines(board, piece, origin))

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        lines = self.anywhere(board, piece, origin)
        return (line for line in lines if self.zone(board, piece.facing, line.cells[-1]))

    def describe(self) -> str:
        from fairykit.files.describe import moves_in_words  # Play does without it.

        return f"{moves_in_words(betza(self.moves))} It {self.refusal}."


def _man(letter: str, name: str, moves: str | Sequence[Movement], hanzi: str, value: float) -> Kind:
    """`hanzi` has a character for each side. Players know the horse as H, the elephant as E."""
    known_as = {"N": "H", "B": "E"}.get(letter)

    def draw(look: Look) -> Layers:
        text = (known_as or letter) if look.display == LATIN else hanzi[look.seat % 2]
        # In another game a side may be white, which would not show on the tile.
        ink = "#c00000" if look.colour == "#ffffff" else look.colour
        return [
            {"name": "piece", "colour": "#f7e3b5", "scale": 0.95},
            {"text": text, "colour": ink, "scale": 0.65},
        ]

    return Kind(letter, name, moves, draw, value, aliases=(known_as,) if known_as else ())


_STAYS = "cannot leave the palace"
_SIDEWAYS = Within("sW", beyond_river, "cannot move sideways until it has crossed the river")

GENERAL = _man("K", "general", [Within("W", in_palace, _STAYS)], "帥將", 3)._replace(royal=True)
GUARD = _man("A", "guard", [Within("F", in_palace, _STAYS)], "仕士", 2)
ELEPHANT = _man("B", "elephant", [Within("nA", before_river, "cannot cross the river")], "相象", 2)
HORSE = _man("N", "horse", "nN", "傌馬", 4)
CHARIOT = _man("R", "chariot", "R", "俥車", 9)
CANNON = _man("C", "cannon", "mRcpR", "炮砲", 4.5)
# Not a pawn to the toolkit: it never promotes, and its moves do not reset the move count.
SOLDIER = _man("P", "soldier", [*betza("fW"), _SIDEWAYS], "兵卒", 1)
