"""Chess with two flipped seams."""

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from heterodox_games.classic.chess import chess
from heterodox_games.seams._array import CREDIT, SEVEN_FILES, SHARED_RULES, TURNING_PAWNS

_BOARD_RULES = """
    The board has seven files, and each edge joins the opposite one reversed: a rook that leaves by
    g2 comes back on a7, and one that leaves by b1 on f8. A diagonal ends in a corner.
"""

projective = Variant(
    "projective",
    base=chess,
    name="Projective Plane Chess",
    family="Wraparound boards",
    summary="Every edge is joined to the opposite one in mirror image.",
    about=_BOARD_RULES + SHARED_RULES + TURNING_PAWNS,
    credit=CREDIT,
    board=Rectangle(7, 8, file_seam="flipped", rank_seam="flipped"),
    start=SEVEN_FILES,
    without=["castling"],
)
