"""Chess and Russian draughts on one board."""

from fairykit import Variant
from fairykit.rules.draughts import DAMKA, MAN, Draughts
from fairykit.rules.promotion import Promotion
from heterodox_games.classic.chess import chess

ABOUT_DRAUGHTSMEN = """
    A draughtsman (M) steps diagonally forwards, and captures by jumping an adjacent enemy of any
    kind, forwards or backwards. On the last rank it becomes a damka (D), which slides like a bishop
    and jumps a man at any distance, landing on any empty square beyond. Chessmen move as usual and
    capture draughtsmen as they do each other.

    If you can jump you must, though any capture will do. It goes on for as long as it can, and is
    written as its path: `b6d8g5` or `b6xd8xg5`. As in Russian draughts, jumped men stay until the
    end and cannot be jumped twice, a man crowned on the way goes on as a damka, and a damka must
    land where it can go on, if there is such a square.

    You are in check when a move that your opponent would be free to make takes your king, so a
    chessman gives no check while its side owes a jump. Checkmate wins and stalemate draws. By our
    ruling you also lose if you must jump and every jump leaves your king to be taken.
"""

belarusian = Variant(
    "belarusian",
    base=chess,
    name="Belarusian Chess",
    family="Chess meets checkers",
    summary="Chessmen and draughtsmen share the board, and jumps are compulsory.",
    aliases=("byelorussian",),
    about="""
        Each side has eleven draughtsmen on the dark squares, with a king, queen, rook, bishop,
        knight and eight pawns. Only pawns on the second rank have the double step, and only pawns
        take en passant. By our ruling there is no castling.
    """
    + ABOUT_DRAUGHTSMEN,
    credit="Developed by Nikolai Grushevsky and Pyotr Shkludov in the 1980s.",
    men=[MAN, DAMKA],
    start="rmbkqmnm/mpmpmpmp/pmpmpmpm/8/8/MPMPMPMP/PMPMPMPM/MNMQKBMR w - - 0 1",
    rules=[Draughts(), Promotion(to="QRBN")],
    without=["castling"],
)
