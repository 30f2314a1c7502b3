"""The edges of a board, and the buffer strips that lie beyond them."""

from collections.abc import Iterator, Sequence

from heterodox_site.pictures.canvas import Canvas
from heterodox_site.pictures.cells import CELL, Cell
from heterodox_site.pictures.colours import LINE, colour
from heterodox_site.pictures.layout import Layout
from heterodox_site.pictures.markup import Undrawable

OUTWARDS = {"N": -1j, "E": 1 + 0j, "S": 1j, "W": -1 + 0j}
_GAP = 0.1 * CELL


def edge(layout: Layout, side: str) -> list[complex]:
    """The line along one side of the board, clockwise."""
    if not layout.style.startswith(("hex-of", "hex-slanted")):
        if side not in OUTWARDS:
            raise _no_such_edge(layout, side)
        if layout.on_points:
            return _box_side([cell.centre for row in layout.rows for cell in row], side)
        return [end + 2 * OUTWARDS[side] for end in _outer_side(layout, side)]
    cells, corner = _hexagons_along(layout, side)
    if layout.on_points or layout.style == "hex-of-tri-f":
        return [cells[0].centre, cells[-1].centre]
    line = [cells[0].corners[corner - 1]]
    line += [cell.corners[(corner + turn) % 6] for cell in cells for turn in (0, 1)]
    # A corner cell shares one of its sides between two edges, except at a rhombus's sharp ends.
    if layout.style != "hex-slanted" or side in "EW":
        line[0] = (line[0] + line[1]) / 2
    if layout.style != "hex-slanted" or side in "NS":
        line[-1] = (line[-1] + line[-2]) / 2
    return line


def _hexagons_along(layout: Layout, side: str) -> tuple[list[Cell], int]:
    """The cells of an edge, and which of their corners points outwards."""
    rows = layout.rows
    left, right = [row[0] for row in rows], [row[-1] for row in rows]
    edges = {"N": (rows[0], 0), "S": (rows[-1][::-1], 3)}
    if layout.style == "hex-slanted":
        edges |= {"E": (right, 1), "W": (left[::-1], 4)}
    else:
        waist = rows.index(max(rows, key=len))
        edges |= {"NE": (right[: waist + 1], 1), "SE": (right[waist:], 2)}
        edges |= {"SW": (left[waist:][::-1], 4), "NW": (left[waist::-1], 5)}
    if side not in edges:
        raise _no_such_edge(layout, side)
    return edges[side]


def _no_such_edge(layout: Layout, side: str) -> Undrawable:
    return Undrawable(f"a {layout.style} board has no edge {side!r:.60}")


def _outer_side(layout: Layout, side: str) -> list[complex]:
    return _box_side([at for row in layout.rows for cell in row for at in cell.corners], side)


def _box_side(points: Sequence[complex], side: str) -> list[complex]:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    left, top, right, bottom = min(xs), min(ys) * 1j, max(xs), max(ys) * 1j
    corners = [left + top, right + top, right + bottom, left + bottom, left + top]
    index = list(OUTWARDS).index(side)
    return corners[index : index + 2]


def margin(layout: Layout, side: str) -> float:
    """How far the buffer on one side reaches beyond the board."""
    buffer = layout.board.get("buffer", {})
    shown = not layout.hexagonal and side in (buffer.get("show") or OUTWARDS)
    depth: float = buffer.get("width", 0) * CELL * shown
    return depth and depth + _GAP


def buffers(layout: Layout) -> Iterator[tuple[str, str, list[complex]]]:
    """Each strip's side, what a click on it reports, and its corners."""
    corners_drawn = set()
    for side, outwards in OUTWARDS.items():
        if not (depth := margin(layout, side)):
            continue
        start, end = _outer_side(layout, side)
        pieces = [(f"_buffer_{side}", start, end)]
        if layout.board["buffer"].get("separated"):
            pieces = list(_one_for_each_cell(layout, side, start, end, depth))
        for name, first, last in pieces:
            if name not in corners_drawn:
                corners_drawn.add(name)
                near, far = outwards * _GAP, outwards * depth
                yield side, name, [first + near, last + near, last + far, first + far]


def _one_for_each_cell(
    layout: Layout, side: str, start: complex, end: complex, depth: float
) -> Iterator[tuple[str, complex, complex]]:
    """Short strips and two corners, each named by the column and row that it would have."""
    rows, outwards = layout.rows, OUTWARDS[side]
    along = outwards * 1j
    lines = (rows[0], [row[-1] for row in rows], rows[-1][::-1], [row[0] for row in rows[::-1]])
    cells = lines[list(OUTWARDS).index(side)]

    def name(cell: Cell, step: complex) -> str:
        return f"{cell.col + round(step.real)},{cell.row + round(step.imag)}"

    yield name(cells[0], outwards - along), start - along * depth, start - along * _GAP
    for cell in cells:
        middle = cell.centre + outwards * CELL / 2
        yield name(cell, outwards), middle - 0.4 * CELL * along, middle + 0.4 * CELL * along
    yield name(cells[-1], outwards + along), end + along * _GAP, end + along * depth


def draw_buffers(canvas: Canvas, layout: Layout) -> None:
    colours = layout.board.get("buffer", {}).get("colours", ())
    fills = {each["side"]: each["colour"] for each in colours}
    for side, _, corners in buffers(layout):
        fill = colour(fills.get(side), "#8fb996")
        canvas.shapes([corners], fill=fill, stroke=LINE, stroke_dasharray="4 4")
