"""Capablanca Chess from an array in which every pawn is defended."""

from fairykit import Variant
from heterodox_games.armies.capablanca import ABOUT_TEN_FILES, capablanca

gothic = Variant(
    "gothic",
    base=capablanca,
    name="Gothic Chess",
    family="New pieces and set-ups",
    summary="Capablanca's pieces, with the chancellor beside the queen and every pawn guarded.",
    about="""
        Chess on ten files, with the back rank R N B Q C K A B N R.
    """
    + ABOUT_TEN_FILES,
    credit="Proposed by Ed Trice, 2000.",
    start="rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1",
)
