"""Chess that is won by wiping out any one kind of man."""

from fairykit import Variant
from fairykit.rules.attrition import Extinction
from fairykit.rules.promotion import Promotion
from heterodox_games.classic.chess import chess

extinction = Variant(
    "extinction",
    base=chess,
    name="Extinction Chess",
    family="Other ways to win",
    summary="Lose the last of any one kind of piece and you lose the game.",
    about="""
        You lose as soon as you have no king, no queen, no rook, no bishop, no knight or no pawn.
        There is no check, so a king may move into attack, and castle out of it or through it.

        A pawn may also promote to a king, which cannot castle. A promoted man counts as its new
        kind, so promoting your last pawn loses, unless that move also wipes out an enemy kind.
    """,
    credit="Invented by R. Wayne Schmittberger, 1985.",
    rules=[Extinction(), Promotion(to="QRBNK")],
)
