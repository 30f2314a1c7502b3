"""A whole picture."""

from heterodox.protocol import Json
from heterodox_site.pictures.areas import draw_areas
from heterodox_site.pictures.canvas import Canvas
from heterodox_site.pictures.colours import CAPTION
from heterodox_site.pictures.freespace import draw_freespace
from heterodox_site.pictures.grid import draw_grid
from heterodox_site.pictures.legend import Legend
from heterodox_site.pictures.markup import Undrawable, element, pair
from heterodox_site.pictures.men import RENDERERS

MAX_MARKS = 1024
_MARGIN = 4 + 4j


def svg(render: Json, *, clickable: bool = True) -> str:
    """Draw APRender, or raise `Undrawable`. A picture that takes no clicks is much smaller."""
    try:
        return _draw(render, clickable)
    except Undrawable:
        raise
    except KeyError as error:
        raise Undrawable(f"the APRender lacks {error}") from error
    except (ArithmeticError, AttributeError, IndexError, TypeError, ValueError) as error:
        raise Undrawable(f"the APRender is malformed: {error}") from error


def _draw(render: Json, clickable: bool) -> str:
    board, renderer = render["board"], render.get("renderer") or "default"
    if renderer not in (*RENDERERS, "freespace"):
        raise Undrawable(f"the renderer {renderer!r:.60} is not drawn")
    if board is None:
        raise Undrawable("a glyph with no board is not drawn")
    if len(board.get("markers", ())) + len(render.get("annotations", ())) > MAX_MARKS:
        raise Undrawable(f"a picture may have at most {MAX_MARKS} markers and annotations")
    free = renderer == "freespace"
    rotation = 0 if free else board.get("rotate", 0)
    canvas = Canvas(Legend(render, rotation), rotation)
    (draw_freespace if free else draw_grid)(canvas, render, clickable)
    draw_areas(canvas, render, clickable)

    corner = complex(canvas.left, canvas.top) - _MARGIN
    size = complex(canvas.right, canvas.bottom) + _MARGIN - corner
    return element(
        "svg",
        canvas.legend.definitions() + "".join(canvas.parts),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"{pair(corner)} {pair(size)}",
        width=round(size.real),
        height=round(size.imag),
        color=CAPTION,
        font_family="sans-serif",
        text_anchor="middle",
        stroke_linejoin="round",
        stroke_linecap="round",
    )
