"""Who may still castle, and how FEN says so.

`K` and `Q` are the outermost rooks, a file's letter is the rook or the unmoved king on it, and
with more than two seats the cells are named outright.
"""

from collections.abc import Callable
from functools import cached_property
from itertools import chain
from operator import itemgetter

from boardkit.errors import InvalidDefinition
from boardkit.lazy import K, Lazy, V
from fairykit.core.pieces import Men, Piece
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
        rows: list[tuple[int, ...]],
        kings: list[tuple[str, ...]],
        rooks: list[tuple[str, ...]],
        throne: int | None,
        shuffled: bool,
        regained: bool,
        dropped: bool,
    ) -> None:
        """`rows`, and the letters of the `kings` and `rooks`, are by seat."""
        self.rule, self.may_castle_with = rule, may_castle_with
        self.rows, self.kings, self.rooks, self.throne = rows, kings, rooks, throne
        self.shuffled, self.regained, self.dropped = shuffled, regained, dropped
        if any(set(own) & set(others) for own, others in zip(kings, rooks, strict=True)):
            raise InvalidDefinition("a man cannot castle with its own kind")
        if throne is not None and not all(-len(row) <= throne < len(row) for row in rows):
            raise InvalidDefinition(f"the rank has no place {throne} for the king")
        self._home = [cell for row in self.rows for cell in row]
        self.look = itemgetter(*self._home)
        #: For each seat, what picks its home row from the cells.
        self.looks = [itemgetter(*row) for row in self.rows]
        # The field depends on the home rows alone, and those seldom change.
        self._parsed = self._remembered(self._parse)
        self.spelt = self._remembered(self._spell)

    def _remembered(self, work: Callable[[tuple[K, HomeMen]], V]) -> Lazy[tuple[K, HomeMen], V]:
        """Answers by the home rows and, behind that, by their kings and rooks, which are fewer."""
        by_castlers, letters = Lazy(work, limit=1024), {*chain(*self.kings, *self.rooks)}

        def answer(key: tuple[K, HomeMen]) -> V:
            men = [man if man and man.kind.letter in letters else None for man in key[1]]
            return by_castlers[key[0], tuple(men)]

        return Lazy(answer, limit=1024)

    def is_rook(self, man: Piece) -> bool:
        return man.kind.letter in self.rooks[max(man.owner, 0)]

    def is_king(self, man: Piece | None, seat: int) -> bool:
        return man is not None and man.owner == seat and man.kind.letter in self.kings[seat]

    @cached_property
    def thrones(self) -> list[int | None]:
        """Where each seat's king begins, or would be dropped."""
        men = dict(enumerate(self.rule.referee.array))
        thrones = [self.king_among(men, seat) for seat in range(len(self.rows))]
        if not self.dropped:
            return thrones
        usual = (row[len(row) // 2 if self.throne is None else self.throne] for row in self.rows)
        return [cell if own is None else own for own, cell in zip(thrones, usual, strict=True)]

    @cached_property
    def corners(self) -> list[list[int]]:
        """Where each seat's castling rooks begin, or would be dropped."""
        array, may_castle_with = self.rule.referee.array, self.may_castle_with
        return [
            [
                cell
                for cell in row
                if may_castle_with(array[cell], seat)
                or (self.dropped and cell in (row[0], row[-1]))
            ]
            for seat, row in enumerate(self.rows)
        ]

    def at_start(self, array: Men) -> list[dict[str, int]]:
        """For each seat, the outermost rook on either side of its king."""
        men = dict(enumerate(array))
        kings = (self.king_among(men, seat) for seat in range(len(self.rows)))
        return [
            {} if king is None or self._is_in_doubt(men, seat) else self._outermost(men, seat, king)
            for seat, king in enumerate(kings)
        ]

    def _is_in_doubt(self, men: dict[int, Piece | None], seat: int) -> bool:
        return self.throne is None and sum(self.is_king(men[c], seat) for c in self.rows[seat]) > 1

    def gained(self, position: Position, dropped: int | None) -> set[int]:
        """The mover's men that may castle now that one has been dropped on this cell."""
        seat, cells = position.seat, position.cells
        king = self.thrones[seat]
        if king is None or not self.is_king(cells[king], seat):
            return set()
        corners = [cell for cell in self.corners[seat] if dropped in (cell, king)]
        rooks = {cell for cell in corners if self.may_castle_with(cells[cell], seat)}
        return rooks and rooks | {king}

    def pruned(self, position: Position, unmoved: Unmoved) -> Unmoved:
        """The unmoved men that can still matter."""
        kept: list[int] = []
        for own in map(unmoved.intersection, self.rows):
            enough = len(own) > 1 or self.regained
            if enough and not all(map(self.is_rook, map(position.__getitem__, own))):
                kept += own
        return frozenset(kept)

    def read(self, position: Position, text: str) -> Unmoved:
        return self._parsed[text, self.look(position.cells)]

    def king_among(self, men: dict[int, Piece | None], seat: int) -> int | None:
        row = self.rows[seat]
        places = row if self.throne is None or self.shuffled else [row[self.throne]]
        return next((cell for cell in places if self.is_king(men[cell], seat)), None)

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
            return self.king_among(men, seat)
        throne = self.thrones[seat]
        man = None if throne is None else men[throne]
        return throne if self.is_king(man, seat) else None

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
