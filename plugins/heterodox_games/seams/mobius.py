"""Chess on a strip with a half twist."""

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from heterodox_games.classic.chess import chess
from heterodox_games.seams._array import CREDIT, SEVEN_FILES, SHARED_RULES, TURNING_PAWNS

_BOARD_RULES = """
    The board has seven files, and the g-file joins the a-file upside down: a rook that leaves by g2
    comes back on a7. The first and eighth ranks are edges as usual.
"""

mobius = Variant(
    "mobius",
    base=chess,
    name="Möbius Chess",
    family="Wraparound boards",
    aliases=("moebius chess",),
    summary="The sides are joined with a half twist, as in a Möbius strip.",
    about=_BOARD_RULES + SHARED_RULES + TURNING_PAWNS,
    credit=CREDIT,
    board=Rectangle(7, 8, file_seam="flipped"),
    start=SEVEN_FILES,
    without=["castling"],
)
