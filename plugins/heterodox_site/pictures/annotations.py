"""Annotations, which lie over the pieces."""

from collections.abc import Callable, Sequence, Set

from heterodox.protocol import Json
from heterodox_site.pictures.canvas import Canvas
from heterodox_site.pictures.cells import CELL, SQUARE, polygon
from heterodox_site.pictures.colours import INK, PAPER, colour
from heterodox_site.pictures.layout import Layout
from heterodox_site.pictures.marks import dashes, direction, draw_dots, draw_glyphs
from heterodox_site.pictures.markup import Undrawable, ems

_ARROW = "#1f5fa8"
#: What may be drawn around a point that has no cell of its own.
_FRAMES = {
    "square": [0.92 * corner for corner in SQUARE],
    "circle": polygon(0, 0.54 * CELL, 24),
    "hexp": polygon(0, 0.6 * CELL, 6),
    "hexf": polygon(0, 0.6 * CELL, 6, 0),
}


def draw_annotation(canvas: Canvas, layout: Layout, note: Json, occupied: Set[complex]) -> None:
    """`occupied` has the centres of the cells that hold a piece."""
    if note["type"] == "dots" and note.get("dotShape", "circle") == "circle":
        note = _framing_pieces(canvas, layout, note, occupied)
    if note["type"] not in _ANNOTATIONS:
        raise Undrawable(f"annotations of type {note['type']!r:.60} are not drawn")
    _ANNOTATIONS[note["type"]](canvas, layout, note)


def _route(layout: Layout, note: Json) -> list[complex]:
    route = [layout.centre(point) for point in note["targets"]]
    if len(route) < 2:
        raise Undrawable(f"a {note['type']} annotation needs at least two targets")
    return route


def _frame(layout: Layout, point: Json, shape: str | None) -> Sequence[complex]:
    if layout.on_points or layout.style == "squares-stacked":
        shape = shape or ("circle" if layout.hexagonal else "square")
        return [layout.centre(point) + corner for corner in _FRAMES[shape]]
    return layout.face(layout.cell(point), 1 if layout.hollow else 0.9)


def _framing_pieces(canvas: Canvas, layout: Layout, dots: Json, occupied: Set[complex]) -> Json:
    """A dot would hide the face of a piece, so that gets a frame. Returns the other dots."""
    if framed := [point for point in dots["targets"] if layout.centre(point) in occupied]:
        canvas.shapes(
            (_frame(layout, point, "circle") for point in framed),
            fill="none",
            stroke=colour(dots.get("colour")),
            stroke_width=4,
            opacity=dots.get("opacity"),
        )
    return dots | {"targets": [p for p in dots["targets"] if layout.centre(p) not in occupied]}


def _enter_or_exit(canvas: Canvas, layout: Layout, note: Json) -> None:
    canvas.shapes(
        (_frame(layout, point, note.get("shape")) for point in note["targets"]),
        fill="none",
        stroke=colour(note.get("colour"), _ARROW),
        stroke_width=2,
        stroke_dasharray=dashes({"style": "dashed", **note}, "4 5"),
        opacity=note.get("opacity", 0.8),
    )


def _stroke(canvas: Canvas, layout: Layout, note: Json, route: list[complex], arrow: bool) -> None:
    paint, opacity = colour(note.get("colour"), _ARROW), note.get("opacity", 0.7)
    if note.get("arrow", arrow):
        # The arrow stops short of the centre, so that it does not hide the man that moved.
        unit = direction(route[-2], route[-1]) * layout.piece_width
        tip = route[-1] - min(0.36, abs(route[-1] - route[-2]) / layout.piece_width / 2.4) * unit
        route[-1] = tip - 0.3 * unit
        head = (tip, route[-1] + 0.17j * unit, route[-1] - 0.17j * unit)
        canvas.shapes([head], fill=paint, opacity=opacity)
    canvas.lines(
        [route],
        stroke=paint,
        stroke_width=max(note.get("strokeWidth", 0) * CELL, layout.piece_width / 12),
        stroke_dasharray=dashes(note),
        stroke_linecap="butt",
        opacity=opacity,
    )


def _move(canvas: Canvas, layout: Layout, note: Json) -> None:
    _stroke(canvas, layout, note, _route(layout, note), arrow=True)


def _line(canvas: Canvas, layout: Layout, note: Json) -> None:
    _stroke(canvas, layout, note, _route(layout, note), arrow=False)


def _eject(canvas: Canvas, layout: Layout, note: Json) -> None:
    """A throw: bowed, so that it is not taken for a move."""
    start, *_, end = _route(layout, note)
    bow = direction(start, end) * 1.4j * CELL
    shares = (0, 0.12, 0.25, 0.37, 0.5, 0.62, 1)
    route = [start + (end - start) * share - bow * share * (1 - share) for share in shares]
    _stroke(canvas, layout, {"style": "dashed", **note}, route, arrow=False)


def _outline(canvas: Canvas, layout: Layout, note: Json) -> None:
    canvas.shapes(
        [[layout.centre(point) for point in note["targets"]]],
        fill="none",
        stroke=colour(note.get("colour"), _ARROW),
        stroke_width=2.5,
        stroke_dasharray=dashes({"style": "dashed", **note}),
    )


def _deltas(canvas: Canvas, layout: Layout, note: Json) -> None:
    """How much each count has changed, at the top right of its cell."""
    for change in note["deltas"]:
        if change["delta"]:
            at = layout.centre(change) + (0.3 - 0.35j) * CELL / canvas.spin
            text = f"{change['delta']:+g}"
            canvas.circle(at, 2 + 4.5 * ems(text), fill=PAPER)
            canvas.text(at, text, 9, fill=INK)


_ANNOTATIONS: dict[str, Callable[[Canvas, Layout, Json], None]] = {
    "deltas": _deltas,
    "dots": lambda canvas, layout, note: draw_dots(canvas, layout, note, note["targets"]),
    "eject": _eject,
    "enter": _enter_or_exit,
    "exit": _enter_or_exit,
    "glyph": lambda canvas, layout, note: draw_glyphs(canvas, layout, note, note["targets"]),
    "line": _line,
    "move": _move,
    "outline": _outline,
}
