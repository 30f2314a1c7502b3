"""The board part of position text."""

import re
from collections.abc import Iterable, Sequence

from boardkit.lazy import Lazy, answers, look_up
from fairykit.core.army import MAN_PATTERN, Army
from fairykit.core.pieces import Piece, Placement
from fairykit.core.position import Position
from heterodox import InvalidPosition

Men = tuple[Piece | None, ...]
HOLE = "*"
_TOKEN = f"[1-9][0-9]?|{MAN_PATTERN}|."
_GAPS = {str(length): (None,) * length for length in range(1, 100)}
_COUNTS = ("", *_GAPS)
_SHAPES = bytes.maketrans(b"123456789/", b"000000000x")
_REMEMBERED = 2048
_ZERO, _NINE = b"09"
#: On a board of more cells than this, too few of the rows are new for letters to be quicker.
_SMALL = 80


#: A row's men, the same men by owner, the royal ones, and the text as we would write it.
Contents = tuple[Men, tuple[tuple[int, list[Placement]], ...], tuple[Placement, ...], str]


def _is_plain(text: str) -> bool:
    """Whether there is one character for each man or gap, as there mostly is."""
    shape = text.encode(errors="replace").translate(_SHAPES)
    return shape.isalnum() and b"00" not in shape and "0" not in text


def _tokens(text: str) -> Iterable[str]:
    return text if _is_plain(text) else re.findall(_TOKEN, text)


class Rows:
    def __init__(self, army: Army) -> None:
        rows, self._size = army.board.rows, len(army.board.cells)
        self._army, self._rows = army, [Row(army, cells) for cells in rows]
        self._read = [row.read for row in self._rows]
        self._ends = [row.span.stop for row in self._rows]
        self._is_small_and_whole = sum(map(len, rows)) == self._size <= _SMALL
        #: By the code of its letter and then by cell, each man that has been read there.
        self._unread: list[Placement | None] = [None] * self._size
        self._lettered = [self._unread] * 128
        self._row_of = [i for i, cells in enumerate(rows) for cell in cells if cell is not None]

    def men(self, texts: Sequence[str]) -> list[Piece | None]:
        return [man for row, text in zip(self._rows, texts, strict=False) for man in row.men(text)]

    def read(self, texts: Sequence[str]) -> Position:
        """The men alone, from the text of every row."""
        if self._is_small_and_whole and _is_plain(text := "/".join(texts)):
            try:
                position = self._by_letter(text)
            except LookupError:
                return self._by_row(texts)
            position._row_texts = texts
            return position
        return self._by_row(texts)

    def _by_letter(self, text: str) -> Position:
        """An alias, or a row of the wrong length, is a `LookupError`: `Row` deals with those."""
        cells: list[Piece | None] = [None] * self._size
        placements: list[list[Placement]] = [[], [], [], [], []]
        kings, ends, lettered, cell = [], [], self._lettered, 0
        for code in text.encode():
            if code > _NINE:
                placed = lettered[code][cell] or self._place(code, cell)
                man = cells[cell] = placed.piece
                placements[man.owner].append(placed)
                if man.royal:
                    kings.append(placed)
                cell += 1
            elif code > _ZERO:
                cell += code - _ZERO
            else:
                ends.append(cell)
        ends.append(cell)
        if ends != self._ends:
            raise LookupError
        return Position(cells, 0, 0, 1, (placements, kings))

    def _place(self, code: int, cell: int) -> Placement:
        [man] = self._army.read_all(chr(code))
        if man.text != chr(code):
            raise LookupError
        if self._lettered[code] is self._unread:
            self._lettered[code] = self._unread.copy()
        placed = self._lettered[code][cell] = man.placements[cell]
        return placed

    def _by_row(self, texts: Sequence[str]) -> Position:
        cells: list[Piece | None] = []
        placements: list[list[Placement]] = [[], [], [], [], []]
        kings: list[Placement] = []
        written = []
        for men, by_owner, royal, text in map(look_up, self._read, texts):
            written.append(text)
            cells += men
            kings += royal
            for owner, own in by_owner:
                placements[owner] += own
        position = Position(cells, 0, 0, 1, (placements, kings))
        position._row_texts = written
        return position

    def write(self, position: Position) -> str:
        """Only the rows that have changed are written again."""
        changed, cells, rows = position._changed, position.cells, self._rows
        if not (texts := [*position._row_texts]):
            texts = [row.write(cells[row.span]) for row in rows]
            changed = 0
        while changed:
            row = rows[i := self._row_of[changed.bit_length() - 1]]
            texts[i] = row.write(cells[row.span])
            changed &= row.cells_before
        position._row_texts, position._changed = texts, 0
        return "/".join(texts)


class _Hole:
    text = HOLE


_HOLE = _Hole()


class Row:
    """It remembers what it has read, since most rows are the same from move to move."""

    def __init__(self, army: Army, cells: tuple[int | None, ...]) -> None:
        self._army, self._cells = army, cells
        self._holes = [i for i, cell in enumerate(cells) if cell is None]
        real = [cell for cell in cells if cell is not None]
        self.span = slice(real[0], real[-1] + 1) if real else slice(0, 0)
        #: As bits, like `Position._changed`.
        self.cells_before = (1 << self.span.start) - 1
        self.read = Lazy(self._read, _REMEMBERED)

    def _read(self, text: str) -> Contents:
        men, kings = self.men(text), []
        answers.add(len(text) // 256)
        by_owner: dict[int, list[Placement]] = {}
        for cell, man in enumerate(men, self.span.start):
            if man is not None:
                placed = man.placements[cell]
                by_owner.setdefault(man.owner, []).append(placed)
                if man.royal:
                    kings.append(placed)
        return men, tuple(by_owner.items()), tuple(kings), self.write(men)

    def men(self, text: str) -> Men:
        found: list[Piece | None] = []
        for token in _tokens(text):
            if token in _GAPS:
                found += _GAPS[token]
            elif len(found) not in self._holes:
                found += self._army.read_all(token)
            elif token == HOLE:
                found.append(None)
            else:
                raise InvalidPosition(f"row {text!r:.60} puts {token:.20} off the board")
        if len(found) != len(self._cells):
            raise InvalidPosition(
                f"row {text!r:.60} has {len(found)} cells, not {len(self._cells)}"
            )
        if self._holes:
            return tuple(man for i, man in enumerate(found) if i not in self._holes)
        return tuple(found)

    def write(self, men: Sequence[Piece | _Hole | None]) -> str:
        if self._holes:
            men = [*men]
            for i in self._holes:
                men.insert(i, _HOLE)
        text, empty = "", 0
        for man in men:
            if man is None:
                empty += 1
            elif empty:
                text, empty = f"{text}{_COUNTS[empty]}{man.text}", 0
            else:
                text += man.text
        return text + _COUNTS[empty]
