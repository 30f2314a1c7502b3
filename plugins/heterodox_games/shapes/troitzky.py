"""Chess on a nearly round board."""

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from heterodox_games.classic.chess import chess

_HOLES = """
    a10 b10 c10 d10 g10 h10 i10 j10  a9 b9 i9 j9  a8 j8  a7 j7
    a1 b1 c1 d1 g1 h1 i1 j1  a2 b2 i2 j2  a3 j3  a4 j4
"""

troitzky = Variant(
    "troitzky",
    base=chess,
    name="Troitzky Chess",
    family="Unusual boards",
    summary="Chess on a rounded board, where two knights can force mate.",
    about="""
        Orthodox men on the usual board without its corners, and with two more squares in the middle
        of each side. Pawns have the double step from their starting rank, with en passant, and
        promote on the furthest square of whatever file they are on. There is no castling. Two
        knights can force mate here, and only bare kings are a draw by material.
    """,
    credit="Proposed by Paul Byway in 1997; the array is George Jelliss's.",
    board=Rectangle(10, 10, holes=_HOLES, pawn_rank=3),
    start="****qk****/**rnbbnr**/*pppppppp*/*8*/10/10/*8*/*PPPPPPPP*/**RNBBNR**/****QK****"
    " w - - 0 1",
    without=["castling"],
)
