"""Chess on three cells."""

from typing import Any

from fairykit import Changes, Position, Variant
from fairykit.men.orthodox import BISHOP, KING, PAWN, QUEEN, ROOK
from fairykit.rules.check import Check, Stalemate
from fairykit.rules.promotion import Promotion
from fairykit.rules.repetition import Repetition
from heterodox import Option
from heterodox_games.tiny._corner import Corner
from heterodox_games.tiny._levels import Levels, TakeBack

HANDS = "[KQRBPPPPkqrbpppp] w - - 0 1"
CREDIT = "Invented by Daniil Frolov, 2010."
#: The rules that do not depend on the board.
HANDS_AND_GOAL = """

    The board starts empty, and each hand holds a king, queen, rook, bishop and four pawns, all at
    level 0. A turn is a move (1-2, 2-3q), a drop (R0@1), raising a man in hand by one level (R0>1),
    or taking one of your men back into the hand at level 0 (2-hand). Level 0 drops only on your
    own home, if it is empty; level 1 on any empty cell; level 2 may also capture. Pawns are never
    raised. Captured men leave the game, and a promoted pawn stays promoted.

    A king on the board is in check from whatever could take it, by a move or by a drop, and no
    turn may leave it so. A king in check cannot be taken back, but it need never be dropped.
    A player with no legal turn loses, and the third occurrence of a position draws.

    The inventor left four ways to win, and the default, 2, is our choice. With win=1 a king may
    always be taken back; with 3, unless a man on the board checks it; with 4 nothing may be.
    With two_way, level 0 may instead be raised to h, which drops on your own home and may capture
    there, and h is raised to 2. With pawn_levels, pawns are raised too, but are never dropped on
    the enemy's home.
"""

OPTIONS = (
    Option(
        "win",
        2,
        "When a king may be taken back: 1 always, 2 unless in check, 3 unless checked from the "
        "board. With 4, no man may be.",
        choices=(1, 2, 3, 4),
    ),
    Option(
        "stalemate",
        "loss",
        "The result for a stalemated player, when win is 2 or 3.",
        choices=("loss", "draw", "win"),
    ),
    Option("two_way", False, "A man may first be raised to capture by a drop on its own home."),
    Option("pawn_levels", False, "Pawns in hand may be raised too."),
)
_TAKE_BACK: dict[int, TakeBack] = {1: "always", 2: "unchecked", 3: "unchecked on board", 4: "never"}


class CheckOnBoard(Check):
    # Check, for kings that may be in hand.
    requires = ("levels",)

    def validate_kings(self, position: Position) -> None:
        """They are counted with the hands."""


def as_asked(options: dict[str, Any]) -> Changes:
    win = options["win"]
    levels = Levels(
        pawn_levels=options["pawn_levels"], two_way=options["two_way"], take_back=_TAKE_BACK[win]
    )
    return {"rules": [levels, Stalemate(options["stalemate"] if win in (2, 3) else "loss")]}


smallest_2d = Variant(
    "smallest-2d",
    name="Smallest 2D Chess",
    family="tiny",
    about="""
        Cell 1 is White's home and 3 is Black's, and 2 is the corner between them. King and queen
        go to any other cell, the rook to or from 2, and the bishop between 1 and 3. A pawn moves
        from its home to 2 and on to the enemy's home, and captures from home to home. On the
        enemy's home it becomes a queen, rook or bishop."""
    + HANDS_AND_GOAL,
    credit=CREDIT,
    board=Corner(spatial=False),
    army=(KING, QUEEN, ROOK, BISHOP, PAWN),
    start=f"1*/2{HANDS}",
    rules=[CheckOnBoard(), Stalemate("loss"), Promotion(), Levels(), Repetition()],
    options=OPTIONS,
    tune=as_asked,
)
