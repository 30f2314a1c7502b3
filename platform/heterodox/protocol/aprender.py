"""Reads the shape of a board, and what stands on it, from APRender JSON."""

from itertools import pairwise
from math import dist

from heterodox.protocol.contract import Click, Json

#: What a click on a freespace board reports as its `piece`, if it hits none.
FIELD = "_field"
#: What a click on the left and on the right end pit reports. The compass is Abstract Play's.
END_PITS = ("_east", "_west")
#: Renderers whose `pieces` are not legend keys but counts of seeds, or players' numbers.
WITHOUT_LEGEND = ("sowing-numerals", "sowing-pips", "stacking-tiles")

_HEXAGONAL = ("hex-of-hex", "hex-of-tri", "hex-of-tri-f", "hex-of-cir")
_RECTANGULAR = (
    *("squares", "squares-checkered", "squares-beveled", "squares-stacked", "pegboard", "sowing"),
    *("vertex", "vertex-cross", "vertex-fanorona"),
    *("hex-slanted", "hex-odd-p", "hex-odd-f", "hex-even-p", "hex-even-f"),
)


def row_lengths(board: Json) -> list[int] | None:
    """The number of cells in each row from the top, or None for a style that we do not know.

    The two end pits of a sowing board make a further row, and each layer of a pyramid adds its own.
    """
    style = board.get("style", "")
    if style in _HEXAGONAL:
        widths = _widening_rows(board)
        return [a + b - 2 for a, b in pairwise(widths)] if style == "hex-of-tri-f" else widths
    if style not in _RECTANGULAR:
        return None
    width, height = int(board["width"]), int(board["height"])
    if style == "squares-stacked":
        return [width - layer for layer in range(min(width, height)) for _ in range(height - layer)]
    return [width] * height + [2] * (style == "sowing" and board.get("showEndPits") is not False)


def _widening_rows(board: Json) -> list[int]:
    least, most = int(board["minWidth"]), int(board["maxWidth"])
    upper = list(range(least, most + 1))
    if half := board.get("half"):
        return upper if half == "top" else upper[::-1]
    last = len(upper) if board.get("alternatingSymmetry") else least
    return [*upper, *range(most - 1, last - 1, -1)]


def half_steps(board: Json) -> list[list[tuple[int, int]]]:
    """Each cell's (x, y), by row and column, where neighbouring rows or columns are 2 apart."""
    style, lengths = board["style"], row_lengths(board) or []
    if style == "squares-stacked":
        width, height = lengths[0], int(board["height"])
        return [
            [(2 * col + layer, 2 * row + layer) for col in range(width - layer)]
            for layer in range(min(width, height))
            for row in range(height - layer)
        ]
    widest, shove = max(lengths, default=0), {"hex-odd": 1, "hex-even": -1}.get(style[:-2], 0)

    def place(row: int, col: int) -> tuple[int, int]:
        if style in _HEXAGONAL:
            return 2 * col + widest - lengths[row], 2 * row
        if style == "hex-slanted":
            return 2 * col + row, 2 * row
        if style == "sowing" and row == board["height"]:
            return (2 * lengths[0] if col else -2), row - 1
        if style.endswith("-f"):
            return 2 * col, 2 * row + shove * (col % 2)
        return 2 * col + shove * (row % 2), 2 * row

    return [[place(row, col) for col in range(length)] for row, length in enumerate(lengths)]


def coordinates(render: Json) -> tuple[list[str], list[str]]:
    """The names of the columns from the left, and of the rows from the top.

    On `hex-of-*` boards no column has a name, as each row numbers its own cells.
    """
    board, options = render["board"], render.get("options", ())
    style = board["style"]
    turn_letters = -1 if "reverse-letters" in options else 1
    turn_numbers = -1 if "reverse-numbers" in options else 1

    def letters(count: int) -> list[str]:
        return list(board.get("columnLabels", map(_letter, range(count))))

    def numbers(count: int) -> list[str]:
        return list(board.get("rowLabels", map(str, range(1, count + 1))))

    if style in _HEXAGONAL:
        height = len(row_lengths(board) or ())
        return [], [*letters(height)[::turn_letters], *[""] * height][:height][::-1]
    width, height = int(board["width"]), int(board["height"])
    if style == "squares-stacked":
        width, height = 2 * width - 1, 2 * height - 1
    if style.startswith(("hex-odd", "hex-even")):
        columns, rows = numbers(width)[::turn_numbers], letters(height)[::-turn_letters]
    elif style == "hex-slanted":
        # Here Abstract Play's two options each reverse the other's labels.
        columns, rows = letters(width)[::turn_numbers], numbers(height)[::-turn_letters]
    else:
        columns, rows = letters(width)[::turn_letters], numbers(height)[::-turn_numbers]
    swapped = "swap-labels" in options and style != "sowing"
    return (rows[::-1], columns[::-1]) if swapped else (columns, rows)


def _letter(index: int) -> str:
    return (_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("a") + index % 26)


def blocked(board: Json) -> set[tuple[float, float]]:
    return {(cell["row"], cell["col"]) for cell in board.get("blocked", ())}


def stacks(render: Json) -> list[list[list[str]]]:
    """The legend keys by row and column, bottom first. Rows may be short; not for freespace."""
    pieces, renderer = render["pieces"] or [], render.get("renderer")
    if isinstance(pieces, str):
        rows = [row.split(",") if "," in pieces else list(row) for row in pieces.split("\n")]
        pieces = [[[cell] for cell in row] for row in rows]
        if renderer == "stacking-offset":
            pieces = rows
    if renderer == "stacking-tiles":
        pieces = [["".join(cell) for cell in row] for row in pieces]
    nothing = ("-", "_", "", None, *(["0"] if renderer in WITHOUT_LEGEND else []))
    return [[[key for key in cell if key not in nothing] for cell in row] for row in pieces]


def on_nearest_piece(render: Json, click: Click) -> Click:
    """A click on a freespace field as one on a piece, whose id is the same from every side."""
    if render.get("renderer") != "freespace" or not render["pieces"]:
        return click
    pointer = click.row, click.col
    nearest = min(render["pieces"], key=lambda piece: dist((piece["y"], piece["x"]), pointer))
    return Click(nearest["y"], nearest["x"], nearest.get("id", nearest["glyph"]))


def layers(render: Json, key: str) -> list[Json]:
    """The glyphs of a legend entry, bottom first."""
    entry = render["legend"][key]
    listed = entry if isinstance(entry, list) else [entry]
    return [{"name": glyph} if isinstance(glyph, str) else glyph for glyph in listed]
