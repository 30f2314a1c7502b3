"""Chess on ten files, with an archbishop and a chancellor."""

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.men.compounds import ARCHBISHOP, CHANCELLOR
from heterodox_games.classic.chess import CHESS960, castle_as_asked, chess

ABOUT_TEN_FILES = """
    The archbishop (A) moves as a bishop or a knight and the chancellor (C) as a rook or a knight;
    pawns may promote to both. To castle, the king goes three cells, to the c-file or the i-file,
    and the rook lands beside it on the inside.
"""

capablanca = Variant(
    "capablanca",
    base=chess,
    name="Capablanca Chess",
    family="New pieces and set-ups",
    summary="Ten files, with an archbishop and a chancellor added to the army.",
    about="""
        Chess on ten files, with the back rank R N A B Q K B C N R.
    """
    + ABOUT_TEN_FILES,
    credit="Invented by José Raúl Capablanca in the 1920s.",
    board=Rectangle(10, 8),
    men=[ARCHBISHOP, CHANCELLOR],
    start="rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1",
    options=[CHESS960],
    tune=castle_as_asked,
)
