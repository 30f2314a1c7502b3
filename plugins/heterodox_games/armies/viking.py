"""Chess between two armies that start side by side."""

from fairykit import Variant
from fairykit.boards.side_by_side import SideBySide
from heterodox import Option
from heterodox_games.classic.chess import chess

ARRAYS = {
    "offset": "12/12/12/12/1PPPP1pppp2/RPNNPPppnnpr/RBKQBPpbqkbr w - - 0 1",
    "traditional": "12/12/12/12/1PPPP2pppp1/RPNNPPppnnpr/RBKQBPpbqkbr w - - 0 1",
}

viking = Variant(
    "viking",
    base=chess,
    name="Viking Chess",
    family="New pieces and set-ups",
    summary="Both armies start side by side and march the same way.",
    about="""
        On twelve files and seven ranks, both armies start from the bottom edge. The pawns of both
        move and capture up the board, and promote on the seventh rank. There is no double step, en
        passant or castling.

        Black's front pawns stand on h3 to k3, mirroring White's. The offset array has them on g3
        to j3.
    """,
    credit="Designed by Tomas Forsman.",
    board=SideBySide(12, 7, pawn_rank=None),
    start=ARRAYS["traditional"],
    without=["castling", "en-passant", "no-back-pawns"],
    options=[Option("array", "traditional", "Where Black's front pawns start.", tuple(ARRAYS))],
    tune=lambda options: {"start": ARRAYS[options["array"]]},
)
