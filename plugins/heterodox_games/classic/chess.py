"""Orthodox chess, on which most of the other games build."""

from typing import Any

from fairykit import Changes, Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.men.orthodox import ORTHODOX_MEN
from fairykit.rules.castling import Castling
from fairykit.rules.check import Check
from fairykit.rules.draws import MoveLimit, OrthodoxMaterial
from fairykit.rules.en_passant import EnPassant
from fairykit.rules.promotion import NoBackPawns, Promotion
from fairykit.rules.repetition import Repetition
from heterodox import Option

CHESS960 = Option("chess960", False, "Castle as in Chess960, for a position with a shuffled array.")


def castle_as_asked(options: dict[str, Any]) -> Changes:
    return {"rules": [Castling(shuffled=True)]} if options["chess960"] else {}


chess = Variant(
    "chess",
    family="Chess",
    summary="The game as the whole world plays it.",
    aliases=("standard", "regular", "normal", "classical", "orthodox", "from position"),
    about="""
        The orthodox game, with castling, the pawn's double step, en passant and promotion.
        Checkmate wins. Stalemate draws, and so do the third occurrence of a position, fifty moves
        each without a capture or a pawn's move, and material that cannot mate. Nobody has to
        claim a draw: the referee ends the game.
    """,
    credit="Traditional; the modern rules are kept by FIDE.",
    board=Rectangle(8, 8),
    army=ORTHODOX_MEN,
    start="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    rules=[
        Check(),
        Promotion(),
        NoBackPawns(),
        Castling(),
        EnPassant(),
        OrthodoxMaterial(),
        MoveLimit(),
        Repetition(),
    ],
    options=[CHESS960],
    tune=castle_as_asked,
)
