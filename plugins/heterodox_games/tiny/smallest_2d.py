"""Chess on three cells."""

from collections.abc import Sequence
from typing import Any

from fairykit import Changes, Kind, Position, Variant
from fairykit.men.orthodox import BISHOP, KING, PAWN, QUEEN, ROOK
from fairykit.rules.check import Check, Stalemate
from fairykit.rules.promotion import Promotion
from fairykit.rules.repetition import Repetition
from heterodox import Option
from heterodox_games.tiny._corner import Corner
from heterodox_games.tiny._demoting import Demoting
from heterodox_games.tiny._levels import Levels, TakeBack
from heterodox_games.tiny._men import DEMOTER, FURTHER_MEN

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

    Each further option puts one more man in both hands. The crooked rook (C) is a rook that may
    turn on an empty 2 and go on. The cannon (A) moves so too, but captures only over a man on 2.
    The draught king (J) moves as a rook, and captures an enemy on 2 by jumping to an empty cell.
    The immobilizer (I) moves as a crooked rook without capturing, and freezes an enemy on the next
    cell of the round: own home, 2, enemy's home, 4 if there is one, own home. A frozen man cannot
    move, check or be taken back. At level 2, any of these captures by a drop.

    The demoter (D) is never raised, and moves as a pawn without capturing. On the enemy's home it
    leaves the game, and lowers a man of its owner's choice in the enemy's hand by one level
    (2-3&R2>1). It may instead capture one there at level 0 that could be raised (2-3&R0off), but
    not the king.

    The Berolina pawn (E) moves as a pawn captures, and captures as a pawn moves. The shogi pawn (S)
    does both as a pawn moves, and the stone general (G) as a pawn captures. The lance (L) is a
    shogi pawn that may go on from an empty cell. All four are dropped and promote as pawns.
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
    *(Option(name, False, f"Each hand also has: {man.name}.") for name, man in FURTHER_MEN.items()),
)
_TAKE_BACK: dict[int, TakeBack] = {1: "always", 2: "unchecked", 3: "unchecked on board", 4: "never"}


class CheckOnBoard(Check):
    # Check, for kings that may be in hand.
    requires = ("levels",)

    def validate_kings(self, position: Position) -> None:
        """They are counted with the hands."""


def start_on(board: str, further: Sequence[Kind] = ()) -> str:
    hand = "KQRBPPPP" + "".join(kind.letter for kind in further)
    return f"{board}[{hand}{hand.lower()}] w - - 0 1"


def as_asked(options: dict[str, Any], board: str = "1*/2", men: Sequence[Kind] = ()) -> Changes:
    win = options["win"]
    men = (*men, *(man for name, man in FURTHER_MEN.items() if options[name]))
    levels = Levels(
        pawn_levels=options["pawn_levels"], two_way=options["two_way"], take_back=_TAKE_BACK[win]
    )
    rules = [levels, Stalemate(options["stalemate"] if win in (2, 3) else "loss")]
    if not men:
        return {"rules": rules}
    rules += [Promotion("QRB"), *[Demoting()] * (DEMOTER in men)]
    return {"rules": rules, "men": men, "start": start_on(board, men)}


smallest_2d = Variant(
    "smallest-2d",
    name="Smallest 2D Chess",
    family="Unusual boards",
    summary="A whole game on three cells, played mostly from the hand.",
    about="""
        Cell 1 is White's home and 3 is Black's, and 2 is the corner between them. King and queen
        go to any other cell, the rook to or from 2, and the bishop between 1 and 3. A pawn moves
        from its home to 2 and on to the enemy's home, and captures from home to home. On the
        enemy's home it becomes a queen, rook or bishop."""
    + HANDS_AND_GOAL,
    credit=CREDIT,
    board=Corner(spatial=False),
    army=(KING, QUEEN, ROOK, BISHOP, PAWN),
    start=start_on("1*/2"),
    rules=[CheckOnBoard(), Stalemate("loss"), Promotion(), Levels(), Repetition()],
    options=OPTIONS,
    tune=as_asked,
)
