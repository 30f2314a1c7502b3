"""The bare board: its cells, hollows and lines."""

from collections import Counter
from collections.abc import Iterable, Iterator

from heterodox_site.pictures.canvas import Canvas
from heterodox_site.pictures.cells import CELL, Cell
from heterodox_site.pictures.colours import DARK, LIGHT, LINE, WOOD, colour, mixed
from heterodox_site.pictures.layout import Layout

Segment = tuple[complex, ...]


def fill_cells(canvas: Canvas, layout: Layout) -> None:
    pale = layout.style == "squares-checkered" or (layout.hexagonal and not layout.on_points)
    fill = LIGHT if pale else WOOD
    if back := layout.board.get("backFill"):
        fill = mixed(colour(back.get("colour"), fill), fill, back.get("opacity", 1))
    cells = layout.cells + layout.end_pits
    shapes = [list(cell.corners) for cell in cells] if layout.hexagonal else _runs(cells)
    # The stroke closes the hairline cracks between neighbouring shapes.
    canvas.shapes(shapes, fill=fill, stroke=fill, stroke_width=2)
    if layout.style == "squares-checkered":
        start_light = layout.board.get("startLight", len(layout.rows) % 2 == 0)
        dark = [cell for cell in cells if (cell.row + cell.col) % 2 == start_light]
        canvas.shapes((cell.corners for cell in dark), fill=DARK)
    if layout.hollow:
        floor = LINE if layout.style == "pegboard" else mixed(LINE, fill, 0.22)
        angular = [cell for cell in cells if layout.style == "sowing" and layout.is_angular(cell)]
        canvas.shapes(map(_trough, angular), fill=floor, stroke=floor, stroke_width=14)
        canvas.discs((c.centre for c in cells if c not in angular), layout.hollow, fill=floor)


def _trough(pit: Cell) -> list[complex]:
    """A pit with straight sides, less the stroke that rounds its corners."""
    inwards = (1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j)
    return [corner + 11 * step for corner, step in zip(pit.corners, inwards, strict=True)]


def _runs(cells: list[Cell]) -> list[list[complex]]:
    """Squares that touch along a row, joined into rectangles."""
    runs: list[list[complex]] = []
    for cell in cells:
        if runs and runs[-1][1:3] == [cell.corners[0], cell.corners[3]]:
            runs[-1][1:3] = cell.corners[1:3]
        else:
            runs.append(list(cell.corners))
    return runs


def rule_lines(canvas: Canvas, layout: Layout) -> None:
    board = layout.board
    stroke, opacity = colour(board.get("strokeColour"), LINE), board.get("strokeOpacity")

    def rule(segments: Iterable[Segment], weight: float) -> None:
        width = weight * board.get("strokeWeight", 1)
        canvas.lines(_joined(segments), stroke=stroke, stroke_width=width, opacity=opacity)

    if layout.on_points:
        rule(_links(layout), 1)
        rule(_diagonals(layout), 0.6)
        canvas.discs(_star_points(layout), 3.5, fill=stroke, opacity=opacity)
    else:
        cells = layout.cells + layout.end_pits
        sides = Counter(ordered(*side) for cell in cells for side in cell.sides)
        if layout.style != "squares-checkered" and not layout.hollow:
            inner = (side for side, count in sides.items() if count > 1)
            rule(inner, 0.25 if layout.style == "squares-beveled" else 0.8)
        if layout.style != "sowing":
            rule((side for side, count in sides.items() if count == 1), 2)
    if not (layout.hexagonal or board.get("tileSpacing")):
        rule(_seams(layout), board.get("tileLineMult", 3))


def ordered(*ends: complex) -> Segment:
    """A segment as it is known from either end, and from the cell on either side."""
    rounded = sorted((round(end.real + 1e-4, 1), round(end.imag + 1e-4, 1)) for end in ends)
    return tuple(complex(*end) for end in rounded)


def _joined(segments: Iterable[Segment]) -> list[list[complex]]:
    """The segments, with those that continue each other in a straight line made one."""
    lines: dict[tuple[complex, float], list[complex]] = {}
    for start, end in sorted(segments, key=lambda each: (each[0].real, each[0].imag)):
        slope = round((end - start).imag / abs(end - start), 1)
        lines[end, slope] = [lines.pop((start, slope), [start])[0], end]
    return list(lines.values())


def _steps(layout: Layout, cells: Iterable[Cell], steps: Iterable[complex]) -> Iterator[Segment]:
    """The lines from points to their neighbours, which stop at holes and at gaps between tiles."""
    present = {ordered(cell.centre) for cell in layout.cells}
    for cell in cells:
        for step in steps:
            if ordered(neighbour := cell.centre + step * CELL) in present:
                yield ordered(cell.centre, neighbour)


def _links(layout: Layout) -> Iterable[Segment]:
    if layout.hexagonal:
        return _steps(layout, layout.cells, (1, 1j ** (2 / 3), 1j ** (4 / 3)))
    across = down = layout.cells
    if "no-border" in layout.options:
        across = [cell for cell in across if 0 < cell.row < len(layout.rows) - 1]
        down = [cell for cell in down if 0 < cell.col < len(layout.rows[0]) - 1]
    return [*_steps(layout, across, [1]), *_steps(layout, down, [1j])]


def _diagonals(layout: Layout) -> Iterable[Segment]:
    every = {"vertex-cross": 1, "vertex-fanorona": 2}.get(layout.style)
    starts = [cell for cell in layout.cells if every and (cell.row + cell.col) % every == 0]
    return _steps(layout, starts, (1 + 1j, -1 + 1j))


def _star_points(layout: Layout) -> list[complex]:
    """The handicap points of a whole, square Go board."""
    size, board = len(layout.rows), layout.board
    whole = len(layout.cells) == size * size == len(layout.rows[0]) ** 2
    plain = layout.style == "vertex" and not board.get("tileSpacing")
    if not (whole and plain) or "hide-star-points" in layout.options:
        return []
    inset, middle, odd = (2 if size <= 12 else 3), size // 2, size % 2
    lines = [inset, size - 1 - inset] * (size >= 7) + [middle] * (odd and size >= 15)
    points = {(row, col) for row in lines for col in lines}
    if odd and size >= 5 and size != 7:
        points.add((middle, middle))
    return [layout.rows[row][col].centre for row, col in sorted(points)]


def _seams(layout: Layout) -> Iterator[Segment]:
    """The heavier lines between tiles that have no gap."""
    rows, across, down = layout.rows, layout.board.get("tileWidth"), layout.board.get("tileHeight")

    def between(first: Cell, last: Cell, corner: int) -> Segment:
        if layout.on_points:
            return ordered(first.centre, last.centre)
        return ordered(first.corners[0], last.corners[corner])

    seams = [between(row[0], row[-1], 1) for row in rows[down::down]] if down else []
    for col in range(across, len(rows[0]), across) if across else ():
        seams.append(between(rows[0][col], rows[-1][col], 3))
    return (seam for seam in seams if seam[0] != seam[1])
