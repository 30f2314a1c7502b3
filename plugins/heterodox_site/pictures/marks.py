"""Markers, which lie under the pieces."""

import cmath
import math
from collections.abc import Callable

from heterodox.protocol import Json
from heterodox_site.pictures.canvas import Canvas
from heterodox_site.pictures.cells import CELL, polygon
from heterodox_site.pictures.colours import LINE, colour
from heterodox_site.pictures.layout import Layout
from heterodox_site.pictures.markup import Undrawable, number
from heterodox_site.pictures.rim import OUTWARDS, edge


def draw_marker(canvas: Canvas, layout: Layout, mark: Json) -> None:
    if mark["type"] not in _MARKERS:
        raise Undrawable(f"markers of type {mark['type']!r:.60} are not drawn")
    _MARKERS[mark["type"]](canvas, layout, mark)


def dashes(mark: Json, default: str = "6 6") -> str | None:
    if lengths := mark.get("dashed") or mark.get("dasharray"):
        return " ".join(map(number, lengths))
    return default if mark.get("style") == "dashed" else None


def write_label(
    canvas: Canvas, mark: Json, start: complex, end: complex, fill: str, scale: float = 1
) -> None:
    """A label hangs below the middle of its line, and is never left upside down."""
    size = mark.get("size", 17)
    along = direction(start, end)
    tilt = (round(math.degrees(cmath.phase(along * canvas.spin))) + 90) % 180 - 90
    canvas.text(
        (start + end) / 2 + along * 0.55j * size,
        mark["label"],
        size * scale,
        tilt if len(mark["label"]) > 3 else 0,
        fill=colour(mark.get("colour"), fill),
    )


def direction(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start) if start != end else 1


def draw_dots(canvas: Canvas, layout: Layout, mark: Json, points: list[Json]) -> None:
    paint, opacity = colour(mark.get("colour")), mark.get("opacity")
    centres = [layout.centre(point) for point in points]
    radius = mark.get("size", 0.2) * min(CELL, layout.piece_width / 0.72) / 2
    turn = cmath.rect(radius, math.radians(mark.get("rotation", 0)))
    match mark.get("dotShape", "circle"):
        case "circle":
            canvas.discs(centres, radius, fill=paint, opacity=opacity)
        case "ring" | "ring-large" as shape:
            radius *= 1.1 if shape == "ring-large" else 0.8
            canvas.discs(
                centres, radius, fill="none", stroke=paint, stroke_width=radius / 2, opacity=opacity
            )
        case "chevron":
            arms = (-0.7 + 0.4j, -0.4j, 0.7 + 0.4j)
            lines = ([at + turn * end for end in arms] for at in centres)
            canvas.lines(lines, stroke=paint, stroke_width=2, opacity=opacity)
        case "explosion":
            spikes = [tip * (0.5 if n % 2 else 1.2) for n, tip in enumerate(polygon(0, 1, 16))]
            stars = ([at + turn * tip for tip in spikes] for at in centres)
            canvas.shapes(stars, fill=paint, opacity=opacity)
        case other:
            raise Undrawable(f"dots of shape {other!r:.60} are not drawn")


def draw_glyphs(canvas: Canvas, layout: Layout, mark: Json, points: list[Json]) -> None:
    """Marks are drawn a little larger than pieces, so that on squares they fill the cell."""
    width = CELL if layout.piece_width == 0.9 * CELL else layout.piece_width / 0.85
    for point in points:
        canvas.glyph(mark["glyph"], layout.centre(point), width)


def line_ends(layout: Layout, mark: Json) -> tuple[complex, complex]:
    start, end = map(layout.centre if mark.get("centered") else layout.anchor, mark["points"])
    trim = (end - start) * mark.get("shorten", 0)
    return start + trim, end - trim


def _flood(canvas: Canvas, layout: Layout, mark: Json) -> None:
    paint = mark.get("colour")
    solid = isinstance(paint, dict) and paint.get("func", "flatten") == "flatten"
    canvas.shapes(
        (layout.face(layout.cell(point)) for point in mark["points"]),
        fill=colour(paint),
        opacity=mark.get("opacity", 1 if solid else 0.25),
    )


def _shading(canvas: Canvas, layout: Layout, mark: Json) -> None:
    corners = list(
        map(layout.corner if layout.style == "sowing" else layout.anchor, mark["points"])
    )
    canvas.shapes([corners], fill=colour(mark.get("colour")), opacity=mark.get("opacity", 0.25))


def _outline(canvas: Canvas, layout: Layout, mark: Json) -> None:
    cells = map(layout.cell, mark["points"])
    canvas.shapes(
        (layout.face(cell, 1 if layout.hollow else 0.92) for cell in cells),
        fill="none",
        stroke=colour(mark.get("colour")),
        stroke_width=3,
        stroke_dasharray=dashes(mark),
        opacity=mark.get("opacity"),
    )


def _line(canvas: Canvas, layout: Layout, mark: Json) -> None:
    canvas.lines(
        [line_ends(layout, mark)],
        stroke=colour(mark.get("colour"), LINE),
        stroke_width=mark.get("width", 1),
        stroke_dasharray=dashes(mark),
        opacity=mark.get("opacity"),
    )


def _label(canvas: Canvas, layout: Layout, mark: Json) -> None:
    nudge = mark.get("nudge", {})
    shift = complex(nudge.get("dx", 0), nudge.get("dy", 0)) * CELL
    start, end = (layout.anchor(point) + shift for point in mark["points"])
    centre = (start + end) / 2 + direction(start, end) * 0.55j * mark.get("size", 17)
    on_board = layout.covers(centre)
    write_label(canvas, mark, start, end, LINE if on_board else "currentColor", layout.text_scale)


def _edge(canvas: Canvas, layout: Layout, mark: Json) -> None:
    paint, opacity = colour(mark.get("colour")), mark.get("opacity")
    canvas.lines([edge(layout, mark["edge"])], stroke=paint, stroke_width=5, opacity=opacity)


def _fence(canvas: Canvas, layout: Layout, mark: Json) -> None:
    cell = layout.cell(mark["cell"])
    beyond = cell.centre + CELL * sum(OUTWARDS[letter] for letter in mark["side"])
    canvas.lines(
        [min(cell.sides, key=lambda side: abs(sum(side) / 2 - beyond))],
        stroke=colour(mark.get("colour")),
        stroke_width=mark.get("width", 6) * layout.board.get("strokeWeight", 1),
        stroke_dasharray=dashes(mark),
    )


def _fences(canvas: Canvas, layout: Layout, mark: Json) -> None:
    for fence in mark["sides"]:
        _fence(canvas, layout, fence)


_MARKERS: dict[str, Callable[[Canvas, Layout, Json], None]] = {
    "dots": lambda canvas, layout, mark: draw_dots(canvas, layout, mark, mark["points"]),
    "edge": _edge,
    "fence": _fence,
    "fences": _fences,
    "flood": _flood,
    "glyph": lambda canvas, layout, mark: draw_glyphs(canvas, layout, mark, mark["points"]),
    "label": _label,
    "line": _line,
    "outline": _outline,
    "shading": _shading,
}
