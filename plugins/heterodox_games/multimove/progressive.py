"""Chess in which each turn is one move longer than the last."""

from fairykit import Variant
from fairykit.rules.series import Series
from heterodox import Option
from heterodox_games.classic.chess import chess

progressive = Variant(
    "progressive",
    base=chess,
    name="Progressive Chess",
    family="Several moves a turn",
    summary="One move, then two, then three, and so on.",
    aliases=("italian progressive",),
    about="""
        White makes one move, Black two, White three, and so on. Each move must be legal by itself,
        so a check is answered with the first. En passant can only be a series' first move, against
        a pawn that double-stepped in the last series and stayed there.

        Under Italian rules only the last move of a series may give check, and a player whose every
        escape from check would give one is mated. Under Scottish rules a check ends the series.
        Running out of moves part-way is a draw. The fifty-move rule counts single moves.
    """,
    credit="Traditional; the Italian rules are those of the AISE.",
    rules=[Series()],
    options=[Option("rules", "italian", "What an early check does.", ("italian", "scottish"))],
    tune=lambda options: {"rules": [Series(early_check=options["rules"] == "scottish")]},
)
