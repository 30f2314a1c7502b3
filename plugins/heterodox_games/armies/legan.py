"""Chess from corner to corner."""

from fairykit import Variant
from fairykit.men.orthodox import PAWN
from fairykit.rules.promotion import Promotion
from heterodox_games.classic.chess import chess

legan = Variant(
    "legan",
    base=chess,
    name="Legan Chess",
    family="New pieces and set-ups",
    summary="The armies face each other from opposite corners.",
    about="""
        The armies start around h1 and a8. A white pawn steps diagonally towards a8, and captures
        one cell up or one to the left; a black pawn does the opposite. There is no double step, en
        passant or castling.

        White promotes on a5 to a8 and b8 to d8, Black on h4 to h1 and g1 to e1. A pawn that meets
        the edge anywhere else stays a pawn, and can go on only by capturing.
    """,
    credit="Devised by L. Legan in the early twentieth century.",
    men=[PAWN._replace(moves="mflFcfWclW")],
    start="knbrp3/bqpp4/npp5/rp1p3P/p3P1PR/5PPN/4PPQB/3PRBNK w - - 0 1",
    rules=[Promotion(zone=["a5 a6 a7 a8 b8 c8 d8", "h4 h3 h2 h1 g1 f1 e1"])],
    without=["castling", "en-passant", "no-back-pawns"],
)
