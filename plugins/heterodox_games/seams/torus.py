"""Chess with both pairs of edges joined."""

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from heterodox_games.classic.chess import chess
from heterodox_games.seams._array import CREDIT, EIGHT_FILES, SHARED_RULES

_BOARD_RULES = """
    The a-file joins the h-file and the first rank joins the eighth, so the board has no edge and
    all its cells are alike.
"""

torus = Variant(
    "torus",
    base=chess,
    name="Torus Chess",
    family="Wraparound boards",
    aliases=("toroidal chess",),
    summary="Both pairs of edges are joined, like the surface of a doughnut.",
    about=_BOARD_RULES + SHARED_RULES,
    credit=CREDIT,
    board=Rectangle(8, 8, file_seam="plain", rank_seam="plain"),
    start=EIGHT_FILES,
    without=["castling"],
)
