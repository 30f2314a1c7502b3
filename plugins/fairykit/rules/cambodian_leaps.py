"""The opening leaps of the Cambodian king and queen."""

import re
from collections.abc import Iterator

from boardkit.lazy import Lazy
from fairykit.core.betza import betza
from fairykit.core.pieces import Piece, Step, Table
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.bearings import ORTHOGONAL, rays_from
from fairykit.rules.settings import letters_of, names_of
from heterodox import InvalidPosition, Sampler


def _leaps_of(man: Piece) -> Table:
    return Table(man, betza("mfsN" if man.royal else "mfD"))


class CambodianLeaps(Rule):
    """On their first move, the king may leap as a knight and the met two cells ahead.

    Its state is the cells of the men that may still leap, written as their files: `DEde`.
    """

    name = "cambodian-leaps"
    slot = "castling"
    voids = ("castling",)

    def __init__(self, met: str = "M", rook: str = "R") -> None:
        """`met` is the man that leaps two cells, and `rook` the one that stops the king's leap."""
        self.met, self.rook = met, rook

    def bind(self) -> None:
        self._mets, self._rooks = letters_of(self, self.met), letters_of(self, self.rook.split())
        self._leaps = Lazy(_leaps_of)
        board = self.board
        self._in_line: Lazy[int, set[int]] = Lazy(
            lambda cell: set().union(*rays_from(board, cell, board.vectors(ORTHOGONAL)))
        )
        #: How position text names each cell that may hold such a man, with that man's owner.
        self._homes = {
            self._spelt(seat, cell): (seat, cell)
            for seat in range(self.info.seats)
            for cell in board.home_row(seat)
        }

    def describe(self) -> str:
        aimed = f", nor once an enemy {names_of(self, self._rooks)} has moved onto its rank or file"
        return (
            f"On its first move a {names_of(self, self._mets)} may leap two cells straight ahead, "
            "and a king as a knight to the next rank. Neither may capture so, and the king may "
            f"not leap out of check{aimed * bool(self._rooks)}."
        )

    def _spelt(self, seat: int, cell: int) -> str:
        if self.info.seats > 2:
            return self.board.names[cell]
        file = self.board.file_and_rank(cell)[0]
        return file.lower() if seat else file.upper()

    def _may_leap(self, man: Piece | None, seat: int) -> bool:
        return (
            man is not None and man.owner == seat and (man.royal or man.kind.letter in self._mets)
        )

    def setup(self, start: str, sampler: Sampler) -> str:
        """An array that names no such men gives the leap to all of them."""
        position = self.referee.fen.read(start)
        if position.state[self.name]:
            return start
        homes, cells = self._homes.values(), position.cells
        unmoved = frozenset(cell for seat, cell in homes if self._may_leap(cells[cell], seat))
        position.state[self.name] = unmoved
        return self.referee.fen.write(position)

    def read(self, position: Position, text: str) -> None:
        unmoved = set()
        # An inherited array may still name its rights to castle.
        words = re.findall("[^,]+" if self.info.seats > 2 else "[^KQkq]", text)
        for word in words:
            if word not in self._homes:
                raise InvalidPosition(f"{word!r:.20} names no cell from which a man could leap")
            seat, cell = self._homes[word]
            if self._may_leap(position.cells[cell], seat):
                unmoved.add(cell)
        position.state[self.name] = frozenset(unmoved)

    def write(self, position: Position) -> str:
        unmoved = position.state[self.name]
        words = [word for word, (_, cell) in self._homes.items() if cell in unmoved]
        return ",".join(words) if self.info.seats > 2 else "".join(sorted(words))

    def key(self, position: Position) -> str:
        """A position repeats whether or not a leap has been lost."""
        return ""

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        seat = position.seat
        for cell in sorted(position.state[self.name]):
            man = position[cell]
            is_asked = man.owner == seat and origin in (None, cell)
            if is_asked and not (man.royal and self.referee.in_check(position, seat)):
                usual = {step.target for step in self.referee.reach(position, cell)}
                leaps = self._leaps[man].steps(cell, position.cells)
                yield from (leap.but(tag="leap") for leap in leaps if leap.target not in usual)

    def record(self, before: Position, step: Step, after: Position) -> None:
        unmoved = {it for it in before.state[self.name] if after.cells[it] is before.cells[it]}
        man = step.piece
        if man and man.kind.letter in self._rooks and step.target is not None:
            kings = (king.cell for king in after.kings if king.piece.owner in man.prey)
            unmoved -= self._in_line[step.target].intersection(kings)
        after.state[self.name] = frozenset(unmoved)

    def describe_man(self, piece: Piece) -> str:
        if piece.royal:
            return "As its first move it may be able to leap as a knight."
        return "As its first move it may leap two cells ahead." * (piece.kind.letter in self._mets)
