"""Chess on a diamond of 70 squares."""

from collections.abc import Iterable

from fairykit import Piece, Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.rules.promotion import Promotion
from heterodox_games.classic.chess import chess

_HOLES = """
    a10 b10 c10 d10 h10 i10 j10 k10  a9 b9 c9 i9 j9 k9  a8 b8 j8 k8  a7 k7
    a1 b1 c1 d1 h1 i1 j1 k1  a2 b2 c2 i2 j2 k2  a3 b3 j3 k3  a4 k4
"""


class BalboPromotion(Promotion):
    """Pawns promote at the end of the seven middle files; on the outer two, to a minor piece."""

    def __init__(self) -> None:
        super().__init__(zone=("c8 d9 e10 f10 g10 h9 i8", "c3 d2 e1 f1 g1 h2 i3"))

    def offered(self, pawn: Piece, cell: int) -> Iterable[Piece]:
        minor_only = self.board.file_and_rank(cell)[0] in ("c", "i")
        men = super().offered(pawn, cell)
        return (man for man in men if not minor_only or man.kind.letter in ("B", "N"))


balbo = Variant(
    "balbo",
    base=chess,
    name="Balbo's Game",
    family="Unusual boards",
    summary="Chess on a diamond of 70 squares.",
    about="""
        Orthodox men, with seven pawns a side, on a diamond of 70 squares. A knight's leap needs
        only its two ends to exist. Pawns have the double step from their starting rank, with en
        passant. They promote on the furthest square of files d to h; on files c and i they may
        become only a bishop or a knight, and on the four outer files they do not promote, but wait
        for a capture. There is no castling.
    """,
    credit="Invented by G. Balbo in 1974.",
    board=Rectangle(11, 10, holes=_HOLES, pawn_rank=3),
    start="****kbq****/***rnbnr***/**ppppppp**/*9*/11/11/*9*/**PPPPPPP**/***RNBNR***/****KBQ****"
    " w - - 0 1",
    rules=[BalboPromotion()],
    without=["castling"],
)
