"""Modern chess on four rings."""

from typing import Any

from fairykit import Changes, Variant
from fairykit.boards.ring import Ring
from fairykit.rules.king_capture import KingCapture
from heterodox import Option
from heterodox_games.classic.chess import chess

_ARRAYS = {
    "standard": "RP4prrp4PR/NP4pnbp4PB/BP4pbnp4PN/QP4pqkp4PK w - - 0 1",
    "traditional": "RP4prrp4PR/NP4pnnp4PN/BP4pbbp4PB/QP4pqkp4PK w - - 0 1",
}


def _tune(options: dict[str, Any]) -> Changes:
    rules = [KingCapture()] if options["king_capture"] else []
    return {"start": _ARRAYS[options["array"]], "rules": rules}


circular = Variant(
    "circular",
    base=chess,
    name="Circular Chess",
    family="Unusual boards",
    summary="The usual pieces on a round board of four rings.",
    about="""
        Orthodox men on four rings, a (the innermost) to d, of sixteen sectors. Nothing crosses the
        centre, and no man may go right round to the cell that it left. One man can check both ways
        round, and then both must be stopped.

        Each side's pawns set out in two groups, one each way round. They have the double step, and
        promote six cells on, where the enemy's pieces began. There is no castling or en passant.
        Both bishops start on ring b and both knights on ring c. The array called standard swaps
        one pair of them, so that each side's bishops share a colour.
    """,
    credit="Developed by David Reynolds in 1983, from the medieval round board.",
    board=Ring(4, 16),
    start=_ARRAYS["traditional"],
    without=["castling", "en-passant"],
    options=[
        Option("array", "traditional", "The starting array.", choices=tuple(_ARRAYS)),
        Option("king_capture", False, "Play without check, and win by taking the king."),
    ],
    tune=_tune,
)
