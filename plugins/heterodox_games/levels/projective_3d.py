"""Raumschach with each face joined to the opposite one reversed."""

from fairykit import Variant
from fairykit.boards.box import Box
from heterodox_games.levels.raumschach import MOVES_IN_SPACE, raumschach

_BOARD_RULES = """
    Raumschach on six levels of five by five. A man that leaves by any face comes back by the
    opposite one with its other two coordinates mirrored: a rook that leaves b1A towards White
    returns on d5F. No man may end on the cell that it left, and a check along two paths must be
    stopped on both. Pawns cross only the seam of the files, which turns them round: such a pawn is
    drawn upside down, and moves and promotes as the other side's do. That ruling and the array are
    ours.
"""

projective_3d = Variant(
    "projective-3d",
    base=raumschach,
    name="3D Projective Chess",
    family="3D and several boards",
    summary="Chess in a box whose opposite faces are joined in mirror image.",
    about=_BOARD_RULES + MOVES_IN_SPACE,
    credit="After Ferdinand Maack's Raumschach.",
    board=Box(5, 5, 6, file_seam="flipped", rank_seam="flipped", level_seam="flipped"),
    start=(
        "npp1p/2pp1/1ppp1/5/5/"
        "3b1/3up/1pr2/5/5/"
        "4b/qk1u1/2n1r/5/5/"
        "5/5/R1N2/1U1KQ/B4/"
        "5/5/2RP1/PU3/1B3/"
        "5/5/1PPP1/1PP2/P1PPN w - - 0 1"
    ),
)
