"""Chess with a plain seam and a flipped one."""

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from heterodox_games.classic.chess import chess
from heterodox_games.seams._array import CREDIT, SEVEN_FILES, SHARED_RULES

_BOARD_RULES = """
    The board has seven files, and the g-file joins the a-file. The first rank joins the eighth
    mirrored: a rook that leaves by b1 comes back on f8, and a bishop changes its slant.
"""

klein = Variant(
    "klein",
    base=chess,
    name="Klein Bottle Chess",
    family="Wraparound boards",
    summary="The sides are joined, and so are the ends, in mirror image.",
    about=_BOARD_RULES + SHARED_RULES,
    credit=CREDIT,
    board=Rectangle(7, 8, file_seam="plain", rank_seam="flipped"),
    start=SEVEN_FILES,
    without=["castling"],
)
