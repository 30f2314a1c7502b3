"""Position text: the rows from the top, the seat to move, the turn, any dice, and any note.

In `3/1A1/(4x)2 B 2 [31]` a number is so many empty cells, a letter is a stone, and brackets hold
a pile from the bottom up, in which `4x` stands for `xxxx`.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from string import ascii_uppercase
from typing import NamedTuple

from boardkit.geometry.graph import Graph
from heterodox import InvalidPosition

#: The letter of each seat, and of its stones.
SEATS = ascii_uppercase
_FIELDS = re.compile(
    r"(\S+) +([A-Z]) +([1-9][0-9]{0,8})(?: +\[([1-9]{1,20})\])?(?: +([^\s\[]\S*))?"
)
_CELL = re.compile(r"([1-9][0-9]?)|([A-Za-z])|\(((?:(?:[1-9][0-9]?)?[A-Za-z]){1,30})\)|.")
_RUN = re.compile(r"([0-9]*)([A-Za-z])")
#: A step changes few rows, so the latest are remembered.
_ROWS_KEPT = 1024
_LONGEST = 20_000


class Fields(NamedTuple):
    cells: Sequence[str]
    seat: int
    turn: int
    dice: Sequence[int]
    note: str


def write(board: Graph, fields: Fields) -> str:
    rows = (tuple(fields.cells[row]) for row in _spans(board))
    dice = "".join(map(str, fields.dice))
    words = "/".join(map(_write_row, rows)), SEATS[fields.seat], str(fields.turn)
    return " ".join(filter(None, (*words, dice and f"[{dice}]", fields.note)))


@lru_cache(maxsize=64)
def _spans(board: Graph) -> list[slice]:
    """Which of the cells each row has."""
    widths = (len(row) - row.count(None) for row in board.rows)
    return [slice(*ends) for ends in pairwise(accumulate(widths, initial=0))]


@lru_cache(maxsize=_ROWS_KEPT)
def _write_row(piles: tuple[str, ...]) -> str:
    return "".join(
        "".join(map(_write_pile, run)) if filled else str(len(list(run)))
        for filled, run in groupby(piles, bool)
    )


def _write_pile(pile: str) -> str:
    if len(pile) == 1:
        return pile
    runs = ((len(list(run)), stone) for stone, run in groupby(pile))
    return "(" + "".join(f"{count if count > 1 else ''}{stone}" for count, stone in runs) + ")"


def read(board: Graph, text: str) -> Fields:
    if len(text) > _LONGEST:
        raise InvalidPosition(f"a position has at most {_LONGEST} characters")
    found = _FIELDS.fullmatch(text)
    if not found:
        raise InvalidPosition(
            "a position is its rows, the letter of the seat to move and the number of the turn"
        )
    rows, cells = found[1].split("/"), list[str]()
    if len(rows) != len(board.rows):
        raise InvalidPosition(f"the board has {len(board.rows)} rows, not {len(rows)}")
    for number, (row, span) in enumerate(zip(rows, _spans(board), strict=True), 1):
        width = span.stop - span.start
        piles = _read_row(row, width)
        if len(piles) != width:
            raise InvalidPosition(f"row {number} from the top must have {width} cells")
        cells += piles
    dice = tuple(map(int, found[4] or ""))
    return Fields(cells, SEATS.index(found[2]), int(found[3]), dice, found[5] or "")


@lru_cache(maxsize=_ROWS_KEPT)
def _read_row(row: str, width: int) -> tuple[str, ...]:
    piles: list[str] = []
    for token in _CELL.finditer(row):
        gap, stone, pile = token.groups()
        if gap:
            piles += [""] * int(gap)
        elif stone or pile:
            piles.append(stone or "".join(s * int(count or 1) for count, s in _RUN.findall(pile)))
        else:
            raise InvalidPosition(f"{token[0]!r} in {row!r:.60} is not a stone, a pile or a gap")
        if len(piles) > width:
            break
    return tuple(piles)
