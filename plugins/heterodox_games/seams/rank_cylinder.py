"""Chess with the first rank joined to the eighth."""

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from heterodox_games.classic.chess import chess
from heterodox_games.seams._array import CREDIT, EIGHT_FILES, SHARED_RULES

_BOARD_RULES = """
    The first rank and the eighth are neighbours, so each file is a loop. The a-file and the h-file
    are edges as usual.
"""

rank_cylinder = Variant(
    "rank-cylinder",
    base=chess,
    name="Rank Cylinder Chess",
    family="Wraparound boards",
    summary="The first and last ranks are joined, so every file is a loop.",
    about=_BOARD_RULES + SHARED_RULES,
    credit=CREDIT,
    board=Rectangle(8, 8, rank_seam="plain"),
    start=EIGHT_FILES,
    without=["castling"],
)
