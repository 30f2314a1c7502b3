"""Chess with two more men, which enter on cells that the back rank leaves."""

from typing import Any

from fairykit import Changes, Position, Variant
from fairykit.men.compounds import ARCHBISHOP, CHANCELLOR
from fairykit.rules.draws import BareKings
from fairykit.rules.gating import CastlingAndGates, GateReserve, Gating
from heterodox_games.classic.chess import CHESS960, chess


class NothingToGate(BareKings):
    """Bare kings draw only when neither can bring in a man."""

    requires = ("gating",)

    def is_bare(self, position: Position, seat: int) -> bool:
        gating = self.referee.rulebook.get(Gating)
        return super().is_bare(position, seat) and not gating.open_gates(position, seat)


def _castle_as_asked(options: dict[str, Any]) -> Changes:
    return {"rules": [CastlingAndGates(shuffled=True)]} if options["chess960"] else {}


seirawan = Variant(
    "seirawan",
    base=chess,
    name="Seirawan Chess",
    family="New pieces and set-ups",
    summary="A hawk and an elephant enter as your pieces leave the back rank.",
    aliases=("s-chess",),
    about="""
        Chess in which each side holds two more men in reserve: an archbishop (A), or hawk (H),
        which moves as a bishop or a knight, and a chancellor (C), or elephant (E), which moves as a
        rook or a knight. Pawns may promote to both, without touching the reserve.

        When a back-rank man first moves, you may gate one reserve man onto the cell that it left:
        Nf3/A. Castling may gate one, on the king's cell or the rook's: O-O/Ae1. The move must be
        legal without the gated man, which therefore cannot shield your king. A cell's chance is
        gone once its man has moved or been captured; cells that still have it are tinted.
    """,
    credit="Invented by Yasser Seirawan and Bruce Harper, 2007.",
    men=[ARCHBISHOP._replace(aliases=("H",)), CHANCELLOR._replace(aliases=("E",))],
    start="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[ACac] w KQBCDFGkqbcdfg - 0 1",
    rules=[GateReserve(), Gating(), CastlingAndGates(), NothingToGate()],
    options=[CHESS960],
    tune=_castle_as_asked,
)
