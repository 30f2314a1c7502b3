"""Chess without check."""

from fairykit import Variant
from fairykit.rules.king_capture import KingCapture
from heterodox_games.classic.chess import chess

king_capture = Variant(
    "king-capture",
    base=chess,
    family="Other ways to win",
    summary="There is no check: take the king to win.",
    aliases=("capture the king",),
    about="""
        You win by capturing the enemy king. There is no check: a king may move into attack, stay in
        it, and castle out of it or through it, and it cannot be taken on the cell that it crossed.
        A player with no move at all draws, and bare kings play on.
    """,
    credit="Traditional.",
    rules=[KingCapture()],
)
