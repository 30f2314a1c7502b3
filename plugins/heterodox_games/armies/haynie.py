"""Chess with a far stronger back rank."""

from boardkit.drawing.glyphs import badge, chessman, disc, inverted
from fairykit import Kind, Variant
from fairykit.men.compounds import AMAZON
from fairykit.men.orthodox import KING, PAWN
from fairykit.rules.castling import Castling
from heterodox_games.classic.chess import chess

_ROOK = chessman("rook")

CHIMERA = Kind("C", "chimera", "QNNCZ", inverted(chessman("queen")), value=18)
INTREPID = Kind("I", "intrepid", "RF", lambda look: _ROOK(look) + badge("I", "#0a6fd6"), value=7)
WAZIR = Kind("W", "wazir", "W", disc("W"), value=1.5)

haynie = Variant(
    "haynie",
    base=chess,
    name="Haynie's High Power Fairy Chess 64",
    family="New pieces and set-ups",
    summary="Two amazons a side and other heavy pieces, on the usual board.",
    about="""
        Chess with the back rank I A W C K W A I. The intrepid (I) moves as a rook or one cell
        diagonally, the amazon (A) as a queen or a knight, and the wazir (W) one cell along a rank
        or file. The chimera (C, an upturned queen) moves as a queen, or makes any number of
        knight's leaps in one direction over empty cells, or one (3,1) or (3,2) leap.

        Pawns promote to any of those four. The inventor does not mention castling; here the king
        castles as usual, with an intrepid.
    """,
    credit="Invented by Billy Haynie.",
    army=[KING, CHIMERA, AMAZON._replace(letter="A"), INTREPID, WAZIR, PAWN],
    start="iawckwai/pppppppp/8/8/8/8/PPPPPPPP/IAWCKWAI w KQkq - 0 1",
    rules=[Castling(rook="I")],
)
