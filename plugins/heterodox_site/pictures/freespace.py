"""A board that the game draws itself from paths, with pieces at any x and y."""

import re

from heterodox.protocol import Json
from heterodox_site.pictures.canvas import Canvas, target
from heterodox_site.pictures.cells import CELL
from heterodox_site.pictures.colours import PAPER, colour
from heterodox_site.pictures.marks import dashes, write_label
from heterodox_site.pictures.markup import Undrawable, element

_PATH_DATA = re.compile(r"[MmLlHhVvCcSsQqTtAaZz0-9eE.,+\s-]*")


def draw_freespace(canvas: Canvas, render: Json, clickable: bool) -> None:
    board, pieces = render["board"], render["pieces"] or ()
    origin, size = _point(board.get("origin", {})), complex(board["width"], board["height"])
    canvas.box(origin, size, fill=colour(board.get("backFill", {}).get("colour"), "none"))
    for marker in board.get("markers", ()):
        _draw_mark(canvas, marker)
    for piece in pieces:
        canvas.glyph(piece["glyph"], _point(piece), CELL, piece.get("orientation", 0))
    for annotation in render.get("annotations", ()):
        _draw_mark(canvas, annotation)
    if clickable:
        # The client reports a click on the field with the pointer's own y and x.
        canvas.box(origin, size, **target(-1, -1, "_field"))
        for piece in pieces:
            name = piece.get("id", piece["glyph"])
            canvas.circle(_point(piece), 0.4 * CELL, **target(piece["y"], piece["x"], name))


def _point(point: Json) -> complex:
    return complex(point.get("x", 0), point.get("y", 0))


def _draw_mark(canvas: Canvas, mark: Json) -> None:
    match mark["type"]:
        case "path" if _PATH_DATA.fullmatch(mark["path"]):
            canvas.parts.append(
                element(
                    "path",
                    d=mark["path"],
                    fill=colour(mark.get("fill"), PAPER),
                    fill_opacity=mark.get("fillOpacity"),
                    stroke=colour(mark.get("stroke")),
                    stroke_width=mark.get("strokeWidth"),
                    stroke_opacity=mark.get("strokeOpacity"),
                    stroke_dasharray=dashes(mark),
                )
            )
        case "path":
            raise Undrawable(f"{mark['path']!r:.60} is not SVG path data")
        case "label":
            start, end = map(_point, mark["points"])
            write_label(canvas, mark, start, end, "currentColor")
        case "glyph":
            for point in mark["points"]:
                canvas.glyph(mark["glyph"], _point(point), CELL, mark.get("orientation", 0))
        case other:
            raise Undrawable(f"freespace marks of type {other!r:.60} are not drawn")
