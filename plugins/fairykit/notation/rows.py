"""The board part of position text, a row at a time. Most rows are the same from move to move."""

import re
from collections.abc import Iterable

from boardkit.lazy import Lazy, answers
from fairykit.core.army import MAN_PATTERN, Army
from fairykit.core.pieces import Piece, Placement
from heterodox import InvalidPosition

Men = tuple[Piece | None, ...]
HOLE = "*"
_TOKEN = f"[1-9][0-9]?|{MAN_PATTERN}|."
_GAPS = {str(length): (None,) * length for length in range(1, 100)}
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_REMEMBERED = 2048


#: A row's men, and the same men as `Position` indexes them: by owner, and the royal ones.
Contents = tuple[Men, tuple[tuple[int, list[Placement]], ...], tuple[Placement, ...]]


def _tokens(text: str) -> Iterable[str]:
    """Most rows have one character for each man or gap, and need no pattern."""
    shape = text.encode(errors="replace").translate(_DIGITS_AS_ZEROS)
    return text if shape.isalnum() and b"00" not in shape else re.findall(_TOKEN, text)


class Row:
    def __init__(self, army: Army, cells: tuple[int | None, ...]) -> None:
        self._army, self._cells = army, cells
        self._holes = [i for i, cell in enumerate(cells) if cell is None]
        real = [cell for cell in cells if cell is not None]
        self.span = slice(real[0], real[-1] + 1) if real else slice(0, 0)
        self.read = Lazy(self._read, _REMEMBERED)
        self.written = Lazy(self._write, _REMEMBERED)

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
        return men, tuple(by_owner.items()), tuple(kings)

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

    def _write(self, men: Men) -> str:
        text, empty, remaining = "", 0, iter(men)
        for cell in self._cells:
            piece = None if cell is None else next(remaining)
            if piece is None and cell is not None:
                empty += 1
            else:
                text += f"{empty or ''}{piece.text if piece else HOLE}"
                empty = 0
        return f"{text}{empty or ''}"
