"""Parts of any board, as a rule sheet names them: "d4 e5", "d1-f3", "last 3 ranks"."""

import re
from collections.abc import Iterable, Sequence

from boardkit.errors import InvalidDefinition
from fairykit.core.board import PAWN_STEP, Board
from heterodox import spend

#: Words, or a list of them, or a number that stands for so many last ranks.
Region = int | str | Sequence[str]

# Left uncompiled until a region is read, for the sake of a cold start.
_PART = (
    r"(?P<end>first|last) +(?:(?P<depth>[0-9]{1,4}) +)?ranks?\b"
    r"|ranks? +(?P<near>[0-9]{1,4})(?: *- *(?P<far>[0-9]{1,4}))?\b"
    r"|[^\s,]+"
)


def cells_in(region: Region, board: Board, facing: int) -> frozenset[int]:
    """Cells are the same for every side, but each counts ranks from its own end."""
    if isinstance(region, int):
        return _last_ranks(board, facing, region)
    if region in ("all", "none"):
        return frozenset(_named(board, region))
    cells: set[int] = set()
    for part in re.finditer(_PART, region if isinstance(region, str) else ", ".join(region)):
        if part["end"] == "last":
            cells |= _last_ranks(board, facing, int(part["depth"] or 1))
        elif part["end"]:
            cells |= _ranks(board, facing, 1, int(part["depth"] or 1))
        elif part["near"]:
            cells |= _ranks(board, facing, int(part["near"]), int(part["far"] or part["near"]))
        else:
            cells.update(_named(board, part[0]))
    return frozenset(cells)


def region_in_words(cells: frozenset[int], board: Board, facing: int) -> str:
    """For `describe`, to follow "on": "the last 3 ranks", or the cells' names."""
    if len(cells) in (0, len(board.cells)):
        return "any cell" if cells else "no cell"
    for depth in range(1, len(board.rows)):
        ranks = "rank" if depth == 1 else f"{depth} ranks"
        last, first = _last_ranks(board, facing, depth), _ranks(board, facing, 1, depth)
        if cells in (last, first):
            return f"the {'last' if cells == last else 'first'} {ranks}"
        if not (last < cells or first < cells):
            break
    return " ".join(board.names[cell] for cell in sorted(cells, key=board.coordinates.__getitem__))


def ordered_rank(board: Board, facing: int, number: int) -> tuple[int, ...]:
    """A rank in the order of the home row, queen's side first."""
    rank = getattr(board, "rank", lambda *_: ())
    if not (row := board.home_row(facing) if number == 1 else rank(number, facing)):
        raise InvalidDefinition(f"this board has no rank {number} that runs like its first")
    return tuple(row)


def _named(board: Board, word: str) -> Iterable[int]:
    if word in board.index:
        return (board.index[word],)
    spend(len(board.cells) // 16)
    if word in ("all", "none"):
        return board.cells if word == "all" else ()
    if "-" in word.strip("-"):
        corners = [board.coordinates[cell] for cell in board.named(word.replace("-", " ", 1))]
        spans = [range(min(axis), max(axis) + 1) for axis in zip(*corners, strict=True)]
        return (c for c in board.cells if all(map(range.__contains__, spans, board.coordinates[c])))
    line = word.strip("*")
    on_line = [cell for cell in board.cells if line != word and line in board.file_and_rank(cell)]
    return on_line or board.named(word)


def _check_depth(board: Board, depth: int) -> None:
    if not 1 <= depth <= len(board.rows):
        raise InvalidDefinition(f"a zone is 1 to {len(board.rows)} ranks deep, not {depth}")
    spend(len(board.cells) * (depth + 8) // 128)


def _pawn_steps(board: Board, facing: int) -> list[tuple[int, int]]:
    return [
        (cell, ahead)
        for cell in board.cells
        for vector in board.vectors(PAWN_STEP)
        for ahead, _ in board.step(cell, board.orient(vector, facing, cell))
    ]


def _last_ranks(board: Board, facing: int, depth: int) -> frozenset[int]:
    """The last cells, and those up to so many pawn's steps short of them."""
    _check_depth(board, depth)
    zone, own_end = board.last_cells(facing), board.last_cells(board.opposite(facing))
    steps = _pawn_steps(board, facing) if depth > 1 else []
    for _ in range(depth - 1):
        zone |= {cell for cell, ahead in steps if ahead in zone and cell not in own_end}
    return zone


def _ranks(board: Board, facing: int, near: int, far: int) -> frozenset[int]:
    """A board without ranks of its own has one for each pawn's step from the back cells."""
    near, far = sorted((near, far))
    for depth in (near, far):
        _check_depth(board, depth)
    if rank := getattr(board, "rank", None):
        return frozenset(cell for number in range(near, far + 1) for cell in rank(number, facing))
    steps = _pawn_steps(board, facing)
    back = set(board.cells) - {ahead for _, ahead in steps}
    depths = dict.fromkeys(back or board.home_row(facing), 1)
    for depth in range(1, far):
        depths = {ahead: depth + 1 for cell, ahead in steps if depths.get(cell) == depth} | depths
    return frozenset(cell for cell, depth in depths.items() if depth >= near)
