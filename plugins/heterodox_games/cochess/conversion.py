"""Co-Chess in which enemies on co-squares change sides."""

from collections.abc import Iterator

from fairykit import Position, Step, Variant
from fairykit.rules.castling import Castling
from fairykit.rules.co_squares import ABOUT_CO_SQUARES, CoCastling, CoSquares
from heterodox import spend
from heterodox_games.classic.chess import chess


class Conversion(CoSquares):
    """An enemy on a co-square joins the mover, and a threat to convert the king is check."""

    name = "conversion"
    changes = ("lone-king",)
    undoes_progress = True

    def bind(self) -> None:
        super().bind()
        self.castling = self.referee.rulebook.find(Castling)

    def effects(self, before: Position, step: Step, after: Position) -> None:
        for cell in self.co_squares(step, after):
            man = after.cells[cell]
            if man and not man.royal and man.owner in self.army.enemies[before.seat]:
                # In a mix a pawn can be on its first rank, which would become its last.
                if man.kind.pawn and cell in self.board.last_cells(before.seat):
                    continue
                after.put(cell, man.but(owner=before.seat))
                after.trail += ((cell, cell),)

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        return so_far or self._threat(position, seat) is not None

    def explain_check(self, position: Position, seat: int) -> str | None:
        threat = self._threat(position, seat)
        return f"the threat to convert your king with {threat.text}" if threat else None

    def _threat(self, position: Position, seat: int) -> Step | None:
        """An enemy move, safe or not, that would put a co-square on the seat's king."""
        for king in position.royals(seat):
            for step in self._suspects(position, seat, king):
                spend()
                if king in self.co_squares(step, position.edited(step.edits)):
                    return step
        return None

    def _suspects(self, position: Position, seat: int, king: int) -> Iterator[Step]:
        """Castlings, and moves to the king's file with a partner on its rank, or vice versa."""
        points = self.board.coordinates
        for partner in self.referee.enemies(position, seat):
            for axis in (0, 1):
                if points[partner][axis] == points[king][axis]:
                    line = points[king][1 - axis]
                    for mover in self.partners(position, partner):
                        for step in self.referee.reach(position, mover):
                            if step.target is not None and points[step.target][1 - axis] == line:
                                yield step
        if self.castling and position.state[self.castling.name]:
            probe = position.copy()
            for probe.seat in self.army.enemies[seat]:
                for castle in self.castling.castles(probe):
                    if not any(position.cells[cell] for cell in castle.clear):
                        yield castle.step


conversion = Variant(
    "conversion",
    base=chess,
    name="Conversion Chess",
    family="Push, pull and convert",
    summary="Two like pieces mark a rectangle, and enemies on its other corners change sides.",
    about=ABOUT_CO_SQUARES
    + """
        Every enemy on a co-square changes sides. A converted pawn moves as its new side's pawns
        do, and a converted rook cannot castle.

        Besides ordinary check, you are in check when an enemy move would put a co-square on your
        king. By our ruling that includes a move that would expose the enemy's own king, and any
        castling for which the right remains and the squares are empty. Checkmate wins.
    """,
    credit="Invented by Ralph Betza, 1973.",
    rules=[Conversion(), CoCastling()],
)
