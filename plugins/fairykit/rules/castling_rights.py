"""Who may still castle, and how FEN says so.

`K` and `Q` are the outermost rooks, a file's letter is the rook or the unmoved king on it, and
with more than two seats the cells are named outright.
"""

from collections.abc import Callable
from functools import cached_property
from operator import itemgetter

from boardkit.lazy import K, Lazy, V
from fairykit.core.pieces import Piece
from fairykit.core.position import Position
from fairykit.rule import Rule
from heterodox import InvalidPosition

Unmoved = frozenset[int]
#: What stands on each seat's home row.
HomeMen = tuple[Piece | None, ...]


class Rights:
    def __init__(
        self,
        rule: Rule,
        may_castle_with: Callable[[Piece | None, int], bool],
        *,
        rook: str,
        shuffled: bool,
        regained: bool,
    ) -> None:
        self.rule, self.may_castle_with = rule, may_castle_with
        self.rook, self.shuffled, self.regained = rook, shuffled, regained
        self.rows = [tuple(rule.board.home_row(seat)) for seat in range(rule.info.seats)]
        self._home = [cell for row in self.rows for cell in row]
        self.look = itemgetter(*self._home)
        #: For each seat, what picks its home row from the cells.
        self.looks = [itemgetter(*row) for row in self.rows]
        # The field depends on the home rows alone, and those seldom change.
        self._parsed = self._remembered(self._parse)
        self.spelt = self._remembered(self._spell)

    def _remembered(self, work: Callable[[tuple[K, HomeMen]], V]) -> Lazy[tuple[K, HomeMen], V]:
        """Answers by the home rows and, behind that, by their kings and rooks, which are fewer."""
        by_castlers, rook = Lazy(work, limit=1024), self.rook

        def answer(key: tuple[K, HomeMen]) -> V:
            men = [
                man if man and (man.kind.royal or man.kind.letter == rook) else None
                for man in key[1]
            ]
            return by_castlers[key[0], tuple(men)]

        return Lazy(answer, limit=1024)

    @cached_property
    def thrones(self) -> list[int | None]:
        """Where each seat's king begins."""
        array = self.rule.referee.array
        return [self._king(dict(enumerate(array)), seat) for seat in range(len(self.rows))]

    @cached_property
    def corners(self) -> list[list[int]]:
        """Where each seat's castling rooks begin."""
        array, may_castle_with = self.rule.referee.array, self.may_castle_with
        return [
            [cell for cell in row if may_castle_with(array[cell], seat)]
            for seat, row in enumerate(self.rows)
        ]

    def pruned(self, position: Position, unmoved: Unmoved) -> Unmoved:
        """The unmoved men that can still matter."""
        kept: list[int] = []
        for row in self.rows:
            own = [cell for cell in row if cell in unmoved]
            has_king = any(position[cell].kind.letter != self.rook for cell in own)
            if has_king and (len(own) > 1 or self.regained):
                kept += own
        return frozenset(kept)

    def read(self, position: Position, text: str) -> Unmoved:
        return self._parsed[text, self.look(position.cells)]

    def _king(self, men: dict[int, Piece | None], seat: int) -> int | None:
        kings = (
            c for c in self.rows[seat] if (man := men[c]) and man.owner == seat and man.kind.royal
        )
        return next(kings, None)

    def _outermost(self, men: dict[int, Piece | None], seat: int, king: int) -> dict[str, int]:
        """The rooks that K and Q stand for."""
        row = self.rows[seat]
        wings = {"K": row[: row.index(king) : -1], "Q": row[: row.index(king)]}
        return {
            letter: rooks[0]
            for letter, wing in wings.items()
            if (rooks := [cell for cell in wing if self.may_castle_with(men[cell], seat)])
        }

    def _parse(self, key: tuple[str, HomeMen]) -> Unmoved:
        text, men = key[0], dict(zip(self._home, key[1], strict=True))
        unmoved: set[int] = set()
        for right in text.split(",") if len(self.rows) > 2 else text:
            seat = self._seat(right)
            name, king = self.rule.info.seat_names[seat], self._throned_king(men, seat)
            if king is None:
                raise InvalidPosition(f"castling right {right}: {name}'s king has left its cell")
            cell = self._cell(right, men, seat, king)
            if cell == king and self.regained:
                unmoved.add(king)
            elif cell is not None and self._is_placed_rook(men, cell, seat):
                unmoved |= {king, cell}
            else:
                raise InvalidPosition(f"castling right {right}: {name} has no unmoved rook there")
        return frozenset(unmoved)

    def _seat(self, right: str) -> int:
        board = self.rule.board
        for seat, row in enumerate(self.rows):
            if len(self.rows) > 2:
                if board.index.get(right) in row:
                    return seat
            elif right.islower() == seat and right.isascii() and right.isalpha():
                return seat
        raise InvalidPosition(f"{right!r:.20} is not a castling right")

    def _throned_king(self, men: dict[int, Piece | None], seat: int) -> int | None:
        if self.shuffled:
            return self._king(men, seat)
        throne = self.thrones[seat]
        man = None if throne is None else men[throne]
        return throne if man and man.owner == seat and man.kind.royal else None

    def _is_placed_rook(self, men: dict[int, Piece | None], cell: int, seat: int) -> bool:
        in_place = self.shuffled or cell in self.corners[seat]
        return in_place and self.may_castle_with(men[cell], seat)

    def _cell(self, right: str, men: dict[int, Piece | None], seat: int, king: int) -> int | None:
        board = self.rule.board
        if len(self.rows) > 2:
            return board.index[right]
        if right in "KQkq":
            return self._outermost(men, seat, king).get(right.upper())
        files = {board.file_and_rank(cell)[0]: cell for cell in self.rows[seat]}
        return files.get(right.lower())

    def _spell(self, key: tuple[Unmoved, HomeMen]) -> str:
        unmoved, men, board = key[0], dict(zip(self._home, key[1], strict=True)), self.rule.board
        rights = []
        for seat, row in enumerate(self.rows):
            own = [cell for cell in reversed(row) if cell in unmoved]
            rooks = [cell for cell in own if self.may_castle_with(men[cell], seat)]
            if len(self.rows) > 2:
                rights += [board.names[cell] for cell in rooks or own]
            elif own:
                king = next(cell for cell in own if cell not in rooks)
                outer = {cell: letter for letter, cell in self._outermost(men, seat, king).items()}
                letters = (outer.get(cell) or board.file_and_rank(cell)[0] for cell in rooks or own)
                rights += [letter.lower() if seat else letter.upper() for letter in letters]
        return ("," if len(self.rows) > 2 else "").join(rights)
