"""Chess on 61 cells that join like hexagons but have eight directions."""

from fairykit import Variant
from fairykit.boards.hexagon import Crosses
from fairykit.men.orthodox import ROOK
from fairykit.rules.castling import Castling
from heterodox import Option
from heterodox_games.classic.chess import chess

STEPPING_ROOK = ROOK._replace(moves="RF")

cross = Variant(
    "cross",
    base=chess,
    name="Cross Chess",
    family="Unusual boards",
    summary="Chess on cross-shaped cells, with three rooks and three knights a side.",
    about="""
        Played on 61 cross-shaped cells, drawn here as hexagons, with three rooks, three knights and
        nine pawns a side. Each of the nine files is numbered from White's end. A bishop slides
        through the four cells that border its own in the next files. A rook slides along its file,
        or sideways to every second file, and the files between do not block it. Queen and king have
        all eight directions, and a knight leaps a rook's step and then a bishop's step outwards.

        A pawn steps one cell along its file, captures with a forward bishop's step and promotes at
        the end of any file. There is no double step or en passant. Castling is on the king's side
        only, along the board's edge: e1g1 or e9g7. The array is ours, and the inventor's rook may
        also take one bishop's step, which is an option here.
    """,
    credit="Invented by George R. Dekle Sr.",
    board=Crosses(5),
    start="k/qrb/nbpnn/rpp1ppr/pp5pp/9/3PPP3/1PPBRNPP1/PRNQKBNRP w Kk - 0 1",
    rules=[Castling(short=-3, long=None)],
    without=["en-passant"],
    options=[Option("rook_step", False, "Let a rook also take one bishop's step.")],
    tune=lambda options: {"men": [STEPPING_ROOK]} if options["rook_step"] else {},
)
