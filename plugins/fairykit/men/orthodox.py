"""The orthodox men. They move as each board understands them."""

from boardkit.drawing.glyphs import chessman
from fairykit.core.board import PAWN_CAPTURE, PAWN_STEP
from fairykit.core.movement import Term
from fairykit.core.pieces import Kind

_PAWN_MOVES = (
    Term(PAWN_STEP, captures=False),
    Term(PAWN_STEP, most=2, least=2, captures=False, initial=True),
    Term(PAWN_CAPTURE, quiet=False, en_passant=True),
)

KING = Kind("K", "king", "K", chessman("king"), value=3, royal=True)
QUEEN = Kind("Q", "queen", "Q", chessman("queen"), value=9)
ROOK = Kind("R", "rook", "R", chessman("rook"), value=5)
BISHOP = Kind("B", "bishop", "B", chessman("bishop"), value=3)
KNIGHT = Kind("N", "knight", "N", chessman("knight"), value=3)
PAWN = Kind("P", "pawn", _PAWN_MOVES, chessman("pawn"), value=1, pawn=True)

ORTHODOX_MEN = (KING, QUEEN, ROOK, BISHOP, KNIGHT, PAWN)
