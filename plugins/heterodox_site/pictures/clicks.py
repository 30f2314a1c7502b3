"""The unseen shapes that take clicks on a board, and what each reports."""

import cmath
import math
from collections.abc import Iterable, Sequence
from itertools import product

from heterodox.protocol import Json
from heterodox.protocol.aprender import END_PITS
from heterodox_site.pictures.canvas import Canvas, target
from heterodox_site.pictures.cells import CELL, SQUARE
from heterodox_site.pictures.layout import Layout
from heterodox_site.pictures.marks import line_ends
from heterodox_site.pictures.men import Man
from heterodox_site.pictures.rim import buffers
from heterodox_site.pictures.surface import ordered

#: A row, a column, a piece and an outline. A later one lies over an earlier.
Targets = Iterable[tuple[int, int, str, Sequence[complex]]]

_COMPASS = ("E", "SE", "S", "SW", "W", "NW", "N", "NE")
_FARTHEST_BEYOND = 3


def take_clicks(canvas: Canvas, layout: Layout, men: list[Man]) -> None:
    def lay(targets: Targets) -> None:
        for row, col, piece, outline in targets:
            canvas.shapes([outline], **target(row, col, piece))

    if layout.style == "squares-stacked":
        lay(_half_steps(layout))
        return
    if "no-piece-click" in layout.options:
        men = []
    # A lone man lends its name to its whole cell, which is easier to hit.
    named = {man.cell: man.reports for man in men if not man.stacked}
    lay(_beyond(layout))
    buffer = layout.board.get("buffer", {})
    # A strip that is given a colour is only an ornament.
    if buffer.get("separated") or "colours" not in buffer:
        lay((-1, -1, name, outline) for _, name, outline in buffers(layout))
    lay((-1, -1, END_PITS[pit.col], pit.corners) for pit in layout.end_pits)
    cells = dict.fromkeys(layout.cells, "") | {cell: key for cell, key in named.items() if key}
    lay((cell.row, cell.col, piece, cell.corners) for cell, piece in cells.items())
    lay(_sides(layout))
    lay(lines := list(_lines(layout)))
    for man in men:
        # These lie over the lines, or reach over the cells around them.
        if man.stacked or (lines and man.radius) or man.radius > 0.7 * CELL:
            report = target(man.cell.row, man.cell.col, man.reports)
            if man.outline:
                canvas.shapes([man.outline], **report)
            else:
                canvas.circle(man.centre, man.radius, **report)


def _half_steps(layout: Layout) -> Targets:
    """A pyramid reports the spot as it is seen from above, whatever the layer."""
    first = layout.rows[0][0]
    for row, col in product(range(2 * len(layout.rows) - 1), range(2 * len(layout.rows[0]) - 1)):
        yield row, col, "", [at + complex(col, row) * CELL / 2 for at in first.shrunk(0.5)]


def _beyond(layout: Layout) -> Targets:
    """Unmarked cells around the board. Abstract Play reads `clickDeltaX` for both directions."""
    reach = min(int(layout.board.get("clickDeltaX", 0)), _FARTHEST_BEYOND)
    if reach <= 0 or layout.hexagonal:
        return
    height, width = len(layout.rows), len(layout.rows[0])
    for row, col in product(range(-reach, height + reach), range(-reach, width + reach)):
        if not (0 <= row < height and 0 <= col < width):
            centre = layout.rows[0][0].centre + complex(col, row) * CELL
            yield row, col, "", [centre + corner for corner in SQUARE]


def _sides(layout: Layout) -> Targets:
    """Each side belongs to the first cell that has it, and is named by the compass."""
    sided = layout.style.startswith(("squares", "pegboard", "hex-odd", "hex-even"))
    if not (sided and "clickable-edges" in layout.options):
        return
    seen = set()
    for cell in layout.cells:
        for start, end in cell.sides:
            if (side := ordered(start, end)) not in seen:
                seen.add(side)
                eighths = round(cmath.phase((start + end) / 2 - cell.centre) / math.tau * 8)
                yield cell.row, cell.col, _COMPASS[eighths], _lozenge(start, end)


def _lines(layout: Layout) -> Targets:
    def name(point: Json) -> str:
        fields = ("col", "row") if "row" in point else ("tileRow", "tileCol", "corner")
        return ",".join(str(point[field]) for field in fields)

    for mark in layout.board.get("markers", ()):
        if mark["type"] == "line" and mark.get("clickable"):
            yield -1, -1, "|".join(map(name, mark["points"])), _lozenge(*line_ends(layout, mark))


def _lozenge(start: complex, end: complex) -> list[complex]:
    """A line made wide enough to hit, with pointed ends so that lines that meet do not overlap."""
    step = 6 * (end - start) / (abs(end - start) or 1)
    ahead, aside = step, step * 1j
    return [
        *(start, start + ahead - aside, end - ahead - aside),
        *(end, end - ahead + aside, start + ahead + aside),
    ]
