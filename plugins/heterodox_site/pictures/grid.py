"""A board of rows and columns, with its pieces and marks."""

from heterodox.protocol import Json, aprender
from heterodox_site.pictures.canvas import Canvas, target
from heterodox_site.pictures.layout import CELL, Layout
from heterodox_site.pictures.marks import draw_mark
from heterodox_site.pictures.surface import draw_buffers, fill_cells, rule_lines, write_coordinates

#: A stack is pressed down to this many cells, so that the cell behind it can still be clicked.
_TALLEST = 0.5


def draw_grid(canvas: Canvas, render: Json, clickable: bool) -> None:
    layout = Layout(render["board"])
    markers = layout.board.get("markers", ())
    stacked = render.get("renderer") == "stacking-offset"
    stacks = {
        (row, col): keys
        for row, line in enumerate(aprender.stacks(render))
        for col, keys in enumerate(line)
        if keys
    }

    fill_cells(canvas, layout)
    for marker in markers:
        if marker["type"] == "flood":
            draw_mark(canvas, layout, marker)
    rule_lines(canvas, layout)
    draw_buffers(canvas, layout, clickable)
    for marker in markers:
        if marker["type"] != "flood":
            draw_mark(canvas, layout, marker)
    write_coordinates(canvas, layout, render.get("options", ()))

    # Stacks rise towards the top of the picture, however the board is turned.
    upwards = -1j / canvas.spin * CELL
    offset = layout.board.get("stackOffset", 0.13) if stacked else 0
    men = [
        (cell, height, key, cell.centre + height * min(offset, _TALLEST / len(stack)) * upwards)
        for cell in sorted(layout.cells, key=lambda cell: round((cell.centre * canvas.spin).imag))
        if (stack := stacks.get((cell.row, cell.col)))
        for height, key in enumerate(stack)
    ]
    for _, _, key, centre in men:
        canvas.glyph(key, centre, layout.piece_width)
    for annotation in render.get("annotations", ()):
        draw_mark(canvas, layout, annotation)

    if clickable:
        for cell in layout.cells:
            top = "" if stacked else stacks.get((cell.row, cell.col), [""])[-1]
            canvas.shapes([cell.corners], **target(cell.row, cell.col, top))
        for cell, height, _, centre in men if stacked else ():
            canvas.circle(centre, layout.piece_width / 2, **target(cell.row, cell.col, str(height)))
