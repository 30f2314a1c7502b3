"""Choices that are made at once have one canonical order, but may be written in any."""

import re

from fairykit.core.board import Board

_CELL = re.compile(r"[a-z]+[0-9]+")


def in_cell_order(board: Board, text: str, part: str) -> str:
    """Sort each run of matches of the pattern `part` by the first cell that they name."""

    def place(written: str) -> int:
        cell = _CELL.search(written)
        return board.index.get(cell[0], -1) if cell else -1

    return re.sub(
        f"(?:{part}){{2,}}", lambda run: "".join(sorted(re.findall(part, run[0]), key=place)), text
    )
