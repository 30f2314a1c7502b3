"""Russian chess, in which men are covered instead of captured."""

from collections.abc import Iterable, Iterator

from boardkit.lazy import Lazy
from fairykit import Position, Step, Variant
from fairykit.men.compounds import AMAZON
from fairykit.rules.castling import Castle, Castling
from fairykit.rules.en_passant import EnPassant, Passed
from heterodox_games.changing._stacking import CountedMoves, Stacking
from heterodox_games.classic.chess import chess

HELGI = AMAZON._replace(letter="H", name="helgi")


class CoveredCastling(Castling):
    """A king or rook that has only been covered may still castle.

    Being covered is not moving, so the rights belong to the men at the bottom of stacks.
    """

    def bind(self) -> None:
        super().bind()
        self._home = [cell for row in self.rights.rows for cell in row]

    def _uncovered(self, position: Position) -> Position:
        stacks = ((cell, position.cells[cell]) for cell in self._home)
        return position.edited((cell, man.under[-1]) for cell, man in stacks if man and man.under)

    def read(self, position: Position, text: str) -> None:
        position.state[self.name] = self.rights.read(self._uncovered(position), text)

    def write(self, position: Position) -> str:
        return super().write(self._uncovered(position))

    def record(self, before: Position, step: Step, after: Position) -> None:
        unmoved = before.state[self.name]
        if emptied := [cell for cell in unmoved if after.cells[cell] is None]:
            after.state[self.name] = self.rights.pruned(
                self._uncovered(after), unmoved.difference(emptied)
            )

    def castles(self, position: Position) -> Iterator[Castle]:
        return super().castles(self._uncovered(position))

    def steps(self, position: Position, origin: int | None) -> Iterable[Step]:
        """The top men of the home row do not tell which castlings there are."""
        castles = (each for each in self.castles(position) if origin in (None, each.step.origin))
        return [castle.step for castle in castles if not self.obstacle(position, castle)]

    def obstacle(self, position: Position, castle: Castle) -> str | None:
        rook, _ = castle.step.edits[1]
        if position[rook].under:
            return "the rook is covered"
        return super().obstacle(position, castle)


class StackedEnPassant(EnPassant):
    """The pawn alone goes back to the cell that it crossed, and is covered there."""

    def bind(self) -> None:
        super().bind()
        # Pawns on stacks are countless, so they must not all be remembered.
        self._double_steps = Lazy(self._find_double_steps, limit=64)
        self._stacking = self.referee.rulebook.get(Stacking)

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.crossed and step.target is not None:
            step = step.but(piece=after[step.target])
        super().record(before, step, after)

    def captures(self, position: Position, passed: Passed) -> Iterator[Step]:
        for step in super().captures(position, passed):
            yield from self._stacking.splits(position, step)


tavreli = Variant(
    "tavreli",
    base=chess,
    family="Pieces that change",
    summary="Nothing leaves the board: pieces climb on each other and move in stacks.",
    aliases=("russian chess",),
    about="""
        The men move as in chess, but nothing leaves the board: a man lands on top of whatever is
        there, friend or enemy, except a king. A stack belongs to its top man and moves as he does.
        You may move any number of men from the top (d5d6/1); with no number the whole stack goes.
        A pawn covers enemies diagonally, and climbs on its own men straight ahead. One that is
        carried back to its second rank has no double step.

        A pawn that is on top on its last rank, by arriving or by being uncovered, becomes the man
        that began behind it. The king's pawn becomes a helgi (H), which moves as queen or knight.
        It is a pawn again when anything lands on it. Checkmate wins, and check is judged after all
        uncovering and promotion.

        These rulings are ours. Being carried counts as moving and being covered does not, but a
        rook must be alone to castle. En passant puts the pawn alone back on the cell that it
        crossed, under its captor. The fifty-move count restarts when a pawn moves on top or an
        enemy is covered.
    """,
    credit="Russian; the modern rules date from the 1990s.",
    men=[HELGI],
    rules=[Stacking(), CoveredCastling(), StackedEnPassant()],
    notation=CountedMoves,
)
