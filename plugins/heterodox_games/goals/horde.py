"""Thirty-six pawns against the orthodox army."""

from fairykit import Piece, Rule, Variant
from fairykit.rules.attrition import Annihilation
from fairykit.rules.check import Check
from fairykit.rules.promotion import NoBackPawns
from heterodox_games.classic.chess import chess
from heterodox_games.goals._horde_material import HordeMaterial


class FirstRankPawns(Rule):
    """Some seats' pawns may step two from the first rank, safe from en passant."""

    name = "first-rank-pawns"

    def __init__(self, seats: tuple[int, ...] = (0,)) -> None:
        self.seats = seats

    def describe(self) -> str:
        sides = " and ".join(f"{self.info.seat_names[seat]}'s" for seat in self.seats)
        return f"{sides} pawns may step two from the first rank, safe from en passant."

    def equip(self, piece: Piece) -> None:
        if piece.kind.pawn and piece.owner in self.seats:
            piece.start_cells |= self.board.first_cells(piece.facing)


horde = Variant(
    "horde",
    base=chess,
    name="Horde Chess",
    family="Other ways to win",
    summary="Thirty-six pawns against an ordinary army.",
    about="""
        White has 36 pawns and no king, and wins by checkmate. Black has the usual army, and wins by
        capturing every white man, promoted ones included. Stalemate of either side is a draw.

        A white pawn may step two from the first rank as well as from the second, but only the step
        from the second can be answered en passant.
    """,
    credit="Introduced by Filip Rachunek, 2002, after Dunsany's Chess.",
    start="rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1",
    rules=[
        Check(kingless=(0,)),
        Annihilation(),
        NoBackPawns(exempt=(0,)),
        FirstRankPawns(),
        HordeMaterial(),
    ],
)
