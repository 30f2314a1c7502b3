"""Castling along any board's home row, from the usual cells or from shuffled ones."""

from collections.abc import Iterable, Iterator
from functools import partial
from operator import itemgetter
from typing import Any

from boardkit.lazy import Lazy
from fairykit.boards.regions import ordered_rank
from fairykit.core.pieces import Men, Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.castling_moves import Castle as Castle
from fairykit.rules.castling_moves import Landings, plan
from fairykit.rules.castling_rights import HomeMen, Rights, Unmoved
from fairykit.rules.settings import (
    Letters,
    Sided,
    by_seat,
    in_words,
    letters_of,
    names_of,
    sides_in_words,
)

_NONE: Unmoved = frozenset()


class Castling(Rule):
    """A king and a rook that have not moved may castle.

    Its state is the cells of the kings and rooks that have not moved.
    """

    name = "castling"
    slot = "castling"

    def __init__(
        self,
        short: Sided[int | None] = -2,
        long: Sided[int | None] = 2,
        *,
        rook: Sided[Letters] = "R",
        king: Sided[Letters] | None = None,
        rank: Sided[int] = 1,
        throne: int | None = None,
        shuffled: bool = False,
        regained: bool = False,
        dropped: bool = False,
        through_check: bool = False,
    ) -> None:
        """`short` and `long` say where on the rank the king lands, from 0 on the queen's side or
        from -1 on the king's; false bars that side.

        `rook` and `king` are the men that castle, the second by default the royal one. They stand
        on this `rank`. `throne` is the king's place there, if the array does not settle it.
        `shuffled` lets king and rooks start anywhere, and writes the king's move onto its rook.
        With `regained`, a rook that is put on a rook's starting cell may castle. With `dropped`, a
        drop that brings king and rook to their usual cells gives the right. With `through_check`,
        attacks do not stop it.
        """
        self.short, self.long, self.rook, self.king = short, long, rook, king
        self.rank, self.throne, self.dropped = rank, throne, dropped
        self.shuffled, self.regained, self.through_check = shuffled, regained, through_check

    def bind(self) -> None:
        self.landings: list[Landings] = list(
            zip(by_seat(self, self.short, -2), by_seat(self, self.long, 2), strict=True)
        )
        kings: list[Letters | None] = by_seat(self, self.king, None)
        royal = [letter for letter, kind in self.army.kinds.items() if kind.royal]
        self.rights = Rights(
            self,
            self.may_castle_with,
            rows=[
                ordered_rank(self.board, *each) for each in enumerate(by_seat(self, self.rank, 1))
            ],
            kings=[letters_of(self, royal if each is None else each) for each in kings],
            rooks=[letters_of(self, each) for each in by_seat(self, self.rook, "R")],
            throne=self.throne,
            shuffled=self.shuffled,
            regained=self.regained,
            dropped=self.dropped,
        )
        if type(self).steps is Castling.steps:
            self._movers = frozenset().union(*self.rights.kings)
        self._castles = Lazy(partial(plan, self.rights, self.landings), limit=256)
        self._unobstructed = Lazy(self._find_unobstructed, limit=1024)
        self._looks: Lazy[Unmoved, itemgetter[Any]] = Lazy(lambda cells: itemgetter(*cells), 1024)

    def field_at_start(self, men: Men) -> str:
        """FEN's field for an array in which nobody has moved."""
        sides = zip(self.rights.at_start(men), self.landings, strict=True)
        rights = [
            self.board.names[rook] if self.info.seats > 2 else wing.lower() if seat else wing
            for seat, (rooks, landings) in enumerate(sides)
            for wing, rook in rooks.items()
            if landings[wing == "Q"] is not None
        ]
        return ("," if self.info.seats > 2 else "").join(rights)

    def read(self, position: Position, text: str) -> None:
        position.state[self.name] = self.rights.read(position, text) if text else _NONE

    def write(self, position: Position) -> str:
        unmoved, rights = position.state[self.name], self.rights
        return rights.spelt[unmoved, rights.look(position.cells)] if unmoved else ""

    def record(self, before: Position, step: Step, after: Position) -> None:
        unmoved: Unmoved = before.state[self.name]
        if self.dropped and step.tag == "drop":
            after.state[self.name] = unmoved | self.rights.gained(after, step.target)
            return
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
        return piece is not None and piece.camp == seat and self.rights.is_rook(piece)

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
        for king in (each for each in men if not self.rights.is_rook(each[1])):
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
        # Only a king minds an attack, but nobody castles out of check.
        man = castle.step.piece
        path = castle.path if man and man.royal else castle.path[:1]
        for cell in () if self.through_check else path:
            if self.referee.would_be_checked(position, king, cell):
                if cell == king:
                    return "you are in check"
                return f"the king would pass through check on {self.board.names[cell]}"
        return None

    def explain(self, position: Position, text: str) -> str | None:
        for castle in self.castles(position):
            if text in (castle.step.san.replace("-", ""), *castle.step.aliases):
                return f"you cannot castle: {self.obstacle(position, castle) or 'it is barred now'}"
        if text in ("OO", "OOO") or self._is_king_leap(position, text):
            return "you cannot castle on that side: the king or that rook has moved"
        return None

    def _is_king_leap(self, position: Position, text: str) -> bool:
        row, names = self.rights.rows[position.seat], self.board.names
        king = self.rights.thrones[position.seat]
        landings = (row[side] for side in self.landings[position.seat] if side is not None)
        return king in position.royals(position.seat) and any(
            king is not None and text == names[king] + names[cell] for cell in landings
        )

    def describe(self) -> str:
        rights, names = self.rights, self.board.names
        ends = [
            [names[row[side]] for side in sides if side is not None]
            for row, sides in zip(rights.rows, self.landings, strict=True)
        ]
        if not any(ends):
            return ""
        king = sides_in_words(self, [names_of(self, each) or "nothing" for each in rights.kings])
        rook = sides_in_words(self, [names_of(self, each) or "nothing" for each in rights.rooks])
        to = sides_in_words(self, [in_words(each, "or") or "nowhere" for each in ends])
        safe = "" if self.through_check else ", and not out of check or through it"
        return (
            f"A {king} may castle with a {rook} if neither has moved and the way is clear{safe}. "
            f"It goes to {to}, and the other man lands beside it on the inside."
        ) + " A man that is dropped has not moved." * (self.dropped or self.regained)


def _same(old: Piece | None, new: Piece | None) -> bool:
    """Whether these are one man, whatever has become of its marks."""
    return old is not None and new is not None and (old.kind, old.owner) == (new.kind, new.owner)
