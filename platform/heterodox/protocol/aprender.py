"""Reads the shape of a board, and what stands on it, from APRender JSON."""

from math import dist

from heterodox.protocol.contract import Click, Json

#: What a click on a freespace board reports as its `piece`, if it hits none.
FIELD = "_field"


def row_lengths(board: Json) -> list[int] | None:
    """The number of cells in each row from the top, or None for a style that we do not know."""
    style = board.get("style", "")
    if style.startswith(("squares", "vertex", "hex-odd", "hex-even", "hex-slanted")):
        return [board["width"]] * int(board["height"])
    if style.startswith("hex-of-"):
        half = list(range(board["minWidth"], board["maxWidth"]))
        if style == "hex-of-tri-f":
            return [2 * width - 1 for width in half + half[::-1]]
        return [*half, board["maxWidth"], *half[::-1]]
    return None


def blocked(board: Json) -> set[tuple[float, float]]:
    return {(cell["row"], cell["col"]) for cell in board.get("blocked", ())}


def stacks(render: Json) -> list[list[list[str]]]:
    """The legend keys by row and column, bottom first. Rows may be short; not for freespace."""
    pieces = render["pieces"] or []
    if not isinstance(pieces, str):
        return pieces
    rows = [row.split(",") if "," in pieces else list(row) for row in pieces.split("\n")]
    split = list if render.get("renderer") == "stacking-offset" else lambda cell: [cell]
    return [[[] if cell in ("-", "_", "") else split(cell) for cell in row] for row in rows]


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
