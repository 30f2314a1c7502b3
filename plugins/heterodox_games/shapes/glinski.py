"""Hexagonal chess."""

from typing import Any

from fairykit import Changes, Variant
from fairykit.boards.hexagon import Hexagon
from fairykit.rules.check import Stalemate
from heterodox import Option
from heterodox_games.classic.chess import chess


def _tune(options: dict[str, Any]) -> Changes:
    return {
        "rules": [Stalemate(options["stalemate"])],
        "without": [] if options["en_passant"] else ["en-passant"],
    }


glinski = Variant(
    "glinski",
    base=chess,
    name="Gliński's Hexagonal Chess",
    family="Unusual boards",
    summary="The best-known chess on hexagons, with three bishops a side.",
    aliases=("hexagonal", "hexchess"),
    about="""
        Played on 91 hexagons in three colours, with three bishops and nine pawns a side. A rook
        slides through the six sides of its cell, a bishop through the six corners, along its own
        colour; queen and king have all twelve directions. A knight leaps to the twelve nearest
        cells that a queen cannot reach.

        A pawn steps straight ahead and captures on the two cells that border its own to the front
        left and right. It has the double step from any of its side's pawn cells, and promotes at
        the end of any file. There is no castling. Stalemating the opponent scores 3/4 to 1/4.
    """,
    credit="Invented by Władysław Gliński.",
    board=Hexagon(6),
    start="b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - - 0 1",
    rules=[Stalemate("quarter")],
    without=["castling"],
    options=[
        Option("en_passant", True, "Allow captures en passant."),
        Option(
            "stalemate",
            "quarter",
            "What the stalemated player gets: a quarter of the point, or a draw.",
            choices=("quarter", "draw"),
        ),
    ],
    tune=_tune,
)
