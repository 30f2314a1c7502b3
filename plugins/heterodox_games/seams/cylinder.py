"""Chess with the a-file joined to the h-file."""

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from heterodox import Option
from heterodox_games.classic.chess import chess

cylinder = Variant(
    "cylinder",
    base=chess,
    name="Cylinder Chess",
    family="Wraparound boards",
    aliases=("cylindrical chess",),
    summary="Leave by one side of the board and come back on the other.",
    about="""
        The a-file and the h-file are neighbours, and every man moves, captures and checks across
        that seam, en passant included. No man may go right round to the cell that it left. One man
        can check along two paths at once, and then both must be stopped. Castling is orthodox and
        does not cross the seam. Only bare kings are a draw by material.
    """,
    credit="Traditional; a favourite of problemists since the early twentieth century.",
    board=Rectangle(8, 8, file_seam="plain"),
    options=[Option("castling", True, "Allow castling.")],
    tune=lambda options: {} if options["castling"] else {"without": ["castling"]},
)
