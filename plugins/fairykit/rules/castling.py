"""Castling along any board's home row, from the usual cells or from shuffled ones."""

from collections.abc import Iterable, Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from boardkit.lazy import Lazy
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.castling_rights import HomeMen, Rights, Unmoved

_NONE: Unmoved = frozenset()


class Castle(NamedTuple):
    step: Step
    #: The cells that must be empty, and those that the king must safely leave or cross.
    clear: tuple[int, ...]
    path: tuple[int, ...]


class Castling(Rule):
    """Its state is the cells of the kings and rooks that have not moved."""

    name = "castling"
    slot = "castling"

    def __init__(
        self,
        short: int | None = -2,
        long: int | None = 2,
        *,
        rook: str = "R",
        shuffled: bool = False,
        regained: bool = False,
        through_check: bool = False,
    ) -> None:
        """`short` and `long` index the home row for where the king lands; None bars that side.

        `shuffled` lets king and rooks start anywhere, and writes the king's move onto its rook.
        With `regained`, a rook that is put on a rook's starting cell may castle.
        """
        self.short, self.long, self.rook = short, long, rook
        self.shuffled, self.regained, self.through_check = shuffled, regained, through_check

    def bind(self) -> None:
        self.army.kind(self.rook)
        self.rights = Rights(
            self,
            self.may_castle_with,
            rook=self.rook,
            shuffled=self.shuffled,
            regained=self.regained,
        )
        self._castles = Lazy(self._plan, limit=256)
        self._unobstructed = Lazy(self._find_unobstructed, limit=1024)
        self._looks: Lazy[Unmoved, itemgetter[Any]] = Lazy(lambda cells: itemgetter(*cells), 1024)

    def read(self, position: Position, text: str) -> None:
        position.state[self.name] = self.rights.read(position, text) if text else _NONE

    def write(self, position: Position) -> str:
        unmoved, rights = position.state[self.name], self.rights
        return rights.spelt[unmoved, rights.look(position.cells)] if unmoved else ""

    def record(self, before: Position, step: Step, after: Position) -> None:
        unmoved: Unmoved = before.state[self.name]
        if not unmoved:
            return
        old, new, look = before.cells, after.cells, self._looks[unmoved]
        if step.origin not in unmoved and look(old) == look(new) and not self.regained:
            return
        lost = [
            cell
            for cell in unmoved
            if cell == step.origin
            or (new[cell] is not old[cell] and not _same(old[cell], new[cell]))
        ]
        if lost:
            unmoved = unmoved.difference(lost)
        if self.regained:
            unmoved |= self._placed_rooks(before, step, after)
        if lost or self.regained:
            after.state[self.name] = self.rights.pruned(after, unmoved)

    def _placed_rooks(self, before: Position, step: Step, after: Position) -> set[int]:
        """The rooks that have come to a corner of their side other than by moving there."""
        return {
            cell
            for seat in range(self.info.seats)
            for cell in self.rights.corners[seat]
            if self.may_castle_with(after.cells[cell], seat)
            and (cell == step.origin or not _same(before.cells[cell], after.cells[cell]))
            and (cell != step.target or step.origin is None)
        }

    def may_castle_with(self, piece: Piece | None, seat: int) -> bool:
        return piece is not None and piece.kind.letter == self.rook and piece.owner == seat

    def steps(self, position: Position, origin: int | None) -> Iterable[Step]:
        unmoved, seat = position.state[self.name], position.seat
        castles = (
            unmoved and self._unobstructed[unmoved, seat, self.rights.looks[seat](position.cells)]
        )
        if not castles:
            return ()
        return [
            castle.step
            for castle in castles
            if origin in (None, castle.step.origin) and not self.obstacle(position, castle)
        ]

    def castles(self, position: Position) -> Iterator[Castle]:
        """The castlings for which the mover has the right."""
        row = self.rights.rows[position.seat]
        return self._allowed(
            position.state[self.name], {cell: position.cells[cell] for cell in row}
        )

    def _allowed(self, unmoved: Unmoved, row: dict[int, Piece | None]) -> Iterator[Castle]:
        men = [(cell, man) for cell, man in reversed(row.items()) if man and cell in unmoved]
        for king in (each for each in men if each[1].kind.letter != self.rook):
            yield from filter(None, (self._castles[*king, *rook] for rook in men if rook != king))

    def _find_unobstructed(self, key: tuple[Unmoved, int, HomeMen]) -> list[Castle]:
        """The castlings that a home row has room for, which is all that most positions need."""
        unmoved, seat, men = key
        row = dict(zip(self.rights.rows[seat], men, strict=True))
        return [each for each in self._allowed(unmoved, row) if not any(map(row.get, each.clear))]

    def obstacle(self, position: Position, castle: Castle) -> str | None:
        """What stands in the way. The king's last cell is tested as after any step."""
        for cell in castle.clear:
            if position.cells[cell] is not None:
                return "a man is in the way"
        king = castle.path[0]
        for cell in () if self.through_check else castle.path:
            if self.referee.would_be_checked(position, king, cell):
                if cell == king:
                    return "you are in check"
                return f"the king would pass through check on {self.board.names[cell]}"
        return None

    def _plan(self, men: tuple[int, Piece, int, Piece]) -> Castle | None:
        king_cell, king, rook_cell, rook = men
        row, names = list(self.board.home_row(king.owner)), self.board.names
        k, r = row.index(king_cell), row.index(rook_cell)
        landing, san = (self.short, "O-O") if r > k else (self.long, "O-O-O")
        if landing is None:
            return None
        k_to = landing % len(row)
        r_to = k_to - 1 if r > k else k_to + 1
        clear = {row[i] for i in (*_from_to(k, k_to), *_from_to(r, r_to))} - {king_cell, rook_cell}
        # A king that goes less than two cells would read as making a plain move.
        named = rook_cell if self.shuffled or abs(k - k_to) < 2 else row[k_to]
        aliases = [names[king_cell] + names[rook_cell]]
        if abs(k - k_to) > 1:
            aliases += [names[king_cell] + names[row[k_to]]]
        edits = ((king_cell, None), (rook_cell, None), (row[k_to], king), (row[r_to], rook))
        step = Step(
            names[king_cell] + names[named],
            king,
            king_cell,
            row[k_to],
            edits,
            (king_cell, named),
            tag=self.name,
            san=san,
            aliases=(*aliases, *(king.kind.letter + alias for alias in aliases)),
        )
        path = [row[i] for i in _from_to(k, k_to)]
        return Castle(step, tuple(clear), tuple(path[:-1] or path))

    def explain(self, position: Position, text: str) -> str | None:
        for castle in self.castles(position):
            if text in (castle.step.san.replace("-", ""), *castle.step.aliases):
                return f"you cannot castle: {self.obstacle(position, castle) or 'it is barred now'}"
        if text in ("OO", "OOO") or self._is_king_leap(position, text):
            return "you cannot castle on that side: the king or that rook has moved"
        return None

    def _is_king_leap(self, position: Position, text: str) -> bool:
        row, names = self.board.home_row(position.seat), self.board.names
        king = self.rights.thrones[position.seat]
        landings = (row[side] for side in (self.short, self.long) if side is not None)
        return king in position.royals(position.seat) and any(
            king is not None and text == names[king] + names[cell] for cell in landings
        )


def _from_to(start: int, end: int) -> range:
    return range(start, end + 1) if start <= end else range(start, end - 1, -1)


def _same(old: Piece | None, new: Piece | None) -> bool:
    """Whether these are one man, whatever has become of its marks."""
    return old is not None and new is not None and (old.kind, old.owner) == (new.kind, new.owner)
