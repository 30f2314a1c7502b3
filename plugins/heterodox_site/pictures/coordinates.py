"""The names of rows, columns and cells."""

from collections.abc import Iterator

from heterodox.protocol import Json, aprender
from heterodox_site.pictures.canvas import Canvas
from heterodox_site.pictures.cells import CELL, Cell
from heterodox_site.pictures.colours import LINE
from heterodox_site.pictures.layout import Layout
from heterodox_site.pictures.markup import ems
from heterodox_site.pictures.rim import OUTWARDS, margin

#: A point on the rim, the way outwards from it, and the text to write there.
Labels = Iterator[tuple[complex, complex, str]]


def write_coordinates(canvas: Canvas, layout: Layout, render: Json) -> None:
    if "hide-labels" in layout.options:
        return
    columns, rows = aprender.coordinates(render)
    staggered = layout.style.startswith(("hex-odd", "hex-even"))
    if staggered and layout.board.get("labelStyle", "internal") == "internal":
        _name_cells(canvas, layout, columns, rows)
        return
    if layout.style.startswith("hex-of"):
        size, labels = 12.0, _row_ends(layout, rows)
    else:
        size, labels = 14 * layout.text_scale, _margins(canvas, layout, columns, rows)
    for point, outwards, label in labels:
        turned = outwards * canvas.spin
        reach = (abs(turned.real) * ems(label) + abs(turned.imag)) * size / 2
        canvas.text(point + outwards * (reach + 7), label, size, fill="currentColor")


def _name_cells(canvas: Canvas, layout: Layout, columns: list[str], rows: list[str]) -> None:
    def at(names: list[str], index: int) -> str:
        return "".join(names[index : index + 1])

    given = layout.board.get("labelGrid")
    for cell in layout.cells:
        column, row = at(columns, cell.col), at(rows, cell.row)
        name = row + column if column.isdigit() else column + row
        if given is not None:
            name = at(given[cell.row], cell.col) if cell.row < len(given) else ""
        canvas.text(cell.centre - 0.56j * CELL / canvas.spin, name, 10, fill=LINE)


def _margins(canvas: Canvas, layout: Layout, files: list[str], ranks: list[str]) -> Labels:
    """Labels along two sides: those that end up below and on the left, unless told which."""
    spin = 1 if "hide-labels-half" in layout.options else canvas.spin
    for side, outwards in OUTWARDS.items():
        # The slight twist settles a board that is turned by 45 degrees.
        turned = outwards * spin * (1 + 0.001j)
        if turned.imag > turned.real:
            points = _rim_points(layout, side)
            for point, label in zip(points, files if side in "NS" else ranks, strict=False):
                if point is not None:
                    yield point + outwards * margin(layout, side), outwards, label


def _rim_points(layout: Layout, side: str) -> list[complex | None]:
    """Where each row or column meets one side of the board."""
    outwards = OUTWARDS[side]
    lines = [*map(list, zip(*layout.rows, strict=True))] if side in "NS" else layout.rows
    if layout.board.get("tileSpacing"):
        # Labels follow the edge of a missing tile, but keep to one line around a masked board.
        lines = [list(filter(layout.shows, line)) for line in lines]

    def beyond(cell: Cell) -> complex:
        reach = max(((corner - cell.centre) / outwards).real for corner in cell.corners)
        if layout.end_pits and side in "EW":
            reach += CELL
        # A slanted column is named where it would go on.
        slant = outwards.imag * 0.58 * (reach + 12) if layout.style == "hex-slanted" else 0
        return cell.centre + outwards * reach + slant

    points = [beyond(line[0 if side in "NW" else -1]) if line else None for line in lines]
    if layout.style == "squares-stacked" and (first := points[0]) is not None:
        # The hollows between the balls have names too.
        half = CELL / 2 * (1 if side in "NS" else 1j)
        return [first + step * half for step in range(2 * len(points) - 1)]
    return points


def _row_ends(layout: Layout, letters: list[str]) -> Labels:
    """On hexagons and triangles, the names of each row's first and last cells."""
    distance = CELL * {"hex-of-hex": 0.42, "hex-of-tri-f": 0.35}.get(layout.style, 0.48)
    for row, letter in zip(layout.rows, letters, strict=True):
        shown = list(filter(layout.shows, row))
        for cell, outwards in ((shown[0], -1), (shown[-1], 1)) if shown and letter else ():
            number = len(row) - cell.col if "reverse-numbers" in layout.options else cell.col + 1
            yield cell.centre + outwards * distance, outwards, f"{letter}{number}"
