"""Raumschach with opposite faces joined."""

from fairykit import Variant
from fairykit.boards.box import Box
from heterodox_games.levels.raumschach import MOVES_IN_SPACE, raumschach

_BOARD_RULES = """
    Raumschach in a cube of five whose opposite faces are joined, so that it has no outside. No man
    may end on the cell that it left, and a check along two paths must be stopped on both. Pawns
    cross only the seam of the files. That ruling is ours, and so is the array, since Raumschach's
    would put the kings side by side.
"""

torus_3d = Variant(
    "torus-3d",
    base=raumschach,
    name="3D Torus Chess",
    family="3D and several boards",
    summary="Chess in a cube whose opposite faces are joined.",
    about=_BOARD_RULES + MOVES_IN_SPACE,
    credit="After Ferdinand Maack's Raumschach.",
    board=Box(5, 5, 5, file_seam="plain", rank_seam="plain", level_seam="plain"),
    start=(
        "2pp1/1pprn/1pqup/5/5/"
        "2pp1/1rbpn/1ukbp/5/5/"
        "5/5/5/5/5/"
        "5/5/PBKU1/NPBR1/1PP2/"
        "5/5/PUQP1/NRPP1/1PP2 w - - 0 1"
    ),
)
