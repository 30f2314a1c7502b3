"""Chess in a cube."""

from fairykit import Kind, Variant
from fairykit.boards.box import Box
from fairykit.core.movement import Term
from heterodox_games.classic.chess import chess

UNICORN = Kind("U", "unicorn", (Term((1, 1, 1), most=None, spelling="the unicorn"),), value=2)

MOVES_IN_SPACE = """
    A cell is named by file, rank and level, as in c3C. A rook slides through the faces of its cell,
    a bishop through the edges and a unicorn (U) through the corners; queen and king have all 26
    directions. A knight leaps two cells along one axis and one along another.

    A white pawn steps one rank forward or one level up. It captures with such a step and one file
    aside, or by going forward and up at once; Black's go the opposite way. It promotes, to a
    unicorn if it likes, only on the furthest rank of the furthest level. There is no castling,
    double step or en passant.
"""
_BOARD_RULES = """
    Played on five levels of five by five, with two unicorns and ten pawns a side. Some rule sets
    lack the pawn's capture forward and up; we keep it.
"""

raumschach = Variant(
    "raumschach",
    base=chess,
    family="3D and several boards",
    summary="The classic chess in three dimensions, in a cube of five.",
    aliases=("space chess",),
    about=_BOARD_RULES + MOVES_IN_SPACE,
    credit="Invented by Ferdinand Maack in 1907.",
    board=Box(5, 5, 5),
    men=[UNICORN],
    start=(
        "rnknr/ppppp/5/5/5/"
        "ubqub/ppppp/5/5/5/"
        "5/5/5/5/5/"
        "5/5/5/PPPPP/BUQBU/"
        "5/5/5/PPPPP/RNKNR w - - 0 1"
    ),
    without=["castling", "en-passant"],
)
