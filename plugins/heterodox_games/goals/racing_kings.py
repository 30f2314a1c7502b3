"""A race of kings to the eighth rank, in which check is forbidden."""

from fairykit import Variant
from fairykit.boards.side_by_side import SideBySide
from fairykit.men.orthodox import BISHOP, KING, KNIGHT, QUEEN, ROOK
from fairykit.rules.destinations import Race
from fairykit.rules.giving_check import NoChecks
from heterodox_games.classic.chess import chess

racing_kings = Variant(
    "racing-kings",
    base=chess,
    family="Other ways to win",
    summary="No checks are allowed, and the first king to the eighth rank wins.",
    about="""
        Both armies start on the first two ranks, without pawns, and the first king to reach the
        eighth rank wins. Men move and capture as in chess, but no move may put either king in
        check, and there is no castling.

        If White arrives first and Black's king can arrive with the next move, Black gets that move,
        and draws by making it. Stalemate is a draw, and bare kings race on.
    """,
    credit="Invented by V. R. Parton, 1961.",
    board=SideBySide(8, 8),
    army=[KING, QUEEN, ROOK, BISHOP, KNIGHT],
    start="8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1",
    rules=[Race(), NoChecks()],
    without=["castling", "en-passant", "promotion", "no-back-pawns"],
)
