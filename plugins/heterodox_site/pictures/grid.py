"""A board of rows and columns, with its pieces and marks."""

from heterodox.protocol import Json
from heterodox_site.pictures.annotations import draw_annotation
from heterodox_site.pictures.canvas import Canvas
from heterodox_site.pictures.clicks import take_clicks
from heterodox_site.pictures.coordinates import write_coordinates
from heterodox_site.pictures.layout import Layout
from heterodox_site.pictures.marks import draw_marker
from heterodox_site.pictures.men import draw_men
from heterodox_site.pictures.rim import draw_buffers
from heterodox_site.pictures.surface import fill_cells, rule_lines


def draw_grid(canvas: Canvas, render: Json, clickable: bool) -> None:
    layout = Layout(render)

    def draw_markers(below_lines: bool) -> None:
        for marker in layout.board.get("markers", ()):
            if bool(marker.get("belowGrid", marker["type"] == "flood")) == below_lines:
                draw_marker(canvas, layout, marker)

    fill_cells(canvas, layout)
    draw_markers(below_lines=True)
    rule_lines(canvas, layout)
    draw_buffers(canvas, layout)
    draw_markers(below_lines=False)
    write_coordinates(canvas, layout, render)
    men = draw_men(canvas, layout, render)
    occupied = {man.cell.centre for man in men}
    for annotation in render.get("annotations", ()):
        draw_annotation(canvas, layout, annotation, occupied)
    if clickable:
        take_clicks(canvas, layout, men)
