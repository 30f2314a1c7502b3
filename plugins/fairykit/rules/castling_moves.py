"""Where king and rook go when they castle, and how that is written."""

from collections.abc import Sequence
from typing import NamedTuple

from fairykit.core.pieces import Piece, Step
from fairykit.rules.castling_rights import Rights

#: Where on its rank a king lands, on the short side and on the long.
Landings = tuple[int | None, int | None]


class Castle(NamedTuple):
    step: Step
    #: The cells that must be empty, and those that the king must safely leave or cross.
    clear: tuple[int, ...]
    path: tuple[int, ...]


def plan(
    rights: Rights, landings: Sequence[Landings], men: tuple[int, Piece, int, Piece]
) -> Castle | None:
    """From the king's cell, the king, the rook's cell and the rook."""
    king_cell, king, rook_cell, rook = men
    row, names = rights.rows[king.owner], rights.rule.board.names
    k, r = row.index(king_cell), row.index(rook_cell)
    landing, san = landings[king.owner][r < k], "O-O" if r > k else "O-O-O"
    if landing is None:
        return None
    k_to = landing % len(row)
    r_to = k_to - 1 if r > k else k_to + 1
    clear = {row[i] for i in (*_from_to(k, k_to), *_from_to(r, r_to))} - {king_cell, rook_cell}
    # A king that could go there by itself would read as making a plain move.
    distinct = k != k_to and row[k_to] not in king.placements[king_cell].steps
    named = row[k_to] if distinct and not rights.shuffled else rook_cell
    aliases = [names[king_cell] + names[rook_cell]]
    if distinct:
        aliases += [names[king_cell] + names[row[k_to]]]
    edits = ((king_cell, None), (rook_cell, None), (row[k_to], king), (row[r_to], rook))
    step = Step(
        names[king_cell] + names[named],
        king,
        king_cell,
        row[k_to],
        edits,
        (king_cell, named),
        tag=rights.rule.name,
        san=san,
        aliases=(*aliases, *(king.kind.letter + alias for alias in aliases)),
    )
    path = [row[i] for i in _from_to(k, k_to)]
    return Castle(step, tuple(clear), tuple(path[:-1] or path))


def _from_to(start: int, end: int) -> range:
    return range(start, end + 1) if start <= end else range(start, end - 1, -1)
