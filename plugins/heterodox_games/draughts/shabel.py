"""Belarusian Chess with the orthodox back rank and no pawns."""

from fairykit import Variant
from fairykit.rules.castling import Castling
from heterodox_games.draughts.belarusian import ABOUT_DRAUGHTSMEN, belarusian

shabel = Variant(
    "shabel",
    base=belarusian,
    name="Shabel",
    family="Chess meets checkers",
    summary="Two ranks of draughtsmen take the place of the pawns.",
    about="""
        The back ranks are as in chess, and you may castle. There are no pawns: draughtsmen fill
        the second and third ranks, on squares of both colours.
    """
    + ABOUT_DRAUGHTSMEN,
    credit="Invented by Leonid Samutin, 1993, from Belarusian Chess.",
    start="rnbqkbnr/mmmmmmmm/mmmmmmmm/8/8/MMMMMMMM/MMMMMMMM/RNBQKBNR w KQkq - 0 1",
    rules=[Castling()],
)
