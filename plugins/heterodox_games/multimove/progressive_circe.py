"""Italian progressive chess in which captured men are reborn."""

from fairykit import Variant
from fairykit.rules.castling import Castling
from fairykit.rules.circe import Circe
from heterodox_games.multimove.progressive import progressive

progressive_circe = Variant(
    "progressive-circe",
    base=progressive,
    family="Several moves a turn",
    summary="Ever longer series of moves, and captured pieces are reborn at home.",
    aliases=("circe progressive",),
    about="""
        White makes one move, Black two, White three, and so on. Each move must be legal by itself,
        only the last of a series may give check, and only the first may be en passant. A player
        whose every escape from check would give one is mated. Running out of moves is a draw.

        A captured man is reborn at once: a pawn on its starting rank, on the file where it fell;
        a rook, bishop or knight on its starting cell of the colour on which it fell; a queen on
        her own cell. If that cell is occupied after the capture, the man is gone for good.

        Check is judged after the rebirth. A reborn pawn has its double step, a reborn rook may
        castle with a king that has never moved, and a promoted man returns as what it has become.
        The fifty-move rule counts single moves, and we let every capture reset it.
    """,
    credit="Proposed by Roberto Gravina, 1979.",
    rules=[Circe(), Castling(regained=True)],
)
