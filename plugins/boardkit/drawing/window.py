"""Part of a large grid, so that a diagram of a few cells can be read."""

from collections.abc import Sequence
from string import ascii_lowercase

from boardkit.drawing.layout import Layout
from boardkit.drawing.scene import Scene

#: A board up to this wide and tall is shown whole.
_LEGIBLE = 11
_MARGIN = 2
_PLAIN_FRAME = {"style", "width", "height", "markers", "columnLabels", "rowLabels"}


def around(layout: Layout, scene: Scene, cells: Sequence[int]) -> tuple[Layout, list[int]]:
    """A layout of these cells, the men and a margin, and the cells that it has.

    Only a grid with no features of its own can be cut.
    """
    frame = layout.frame
    plain = frame.keys() <= _PLAIN_FRAME and not frame.get("markers")
    grid = plain and frame.get("style") in ("squares", "squares-checkered")
    if not grid or not _LEGIBLE < max(frame["width"], frame["height"]) <= len(ascii_lowercase):
        return layout, list(range(len(scene.stacks)))
    wanted = [*cells, *(cell for cell, stack in enumerate(scene.stacks) if stack)]
    rows, cols = (
        range(max(min(axis) - _MARGIN, 0), min(max(axis) + _MARGIN + 1, frame[size]))
        for axis, size in zip(
            zip(*(layout.points[cell] for cell in wanted), strict=True),
            ("height", "width"),
            strict=True,
        )
    )
    files = frame.get("columnLabels", list(ascii_lowercase))
    ranks = frame.get("rowLabels", [str(rank + 1) for rank in range(frame["height"])])
    window = {
        "style": frame["style"],
        "width": len(cols),
        "height": len(rows),
        "columnLabels": files[cols.start : cols.stop],
        "rowLabels": ranks[frame["height"] - rows.stop : frame["height"] - rows.start],
    }
    kept = [cell for cell, (row, col) in enumerate(layout.points) if row in rows and col in cols]
    points = [layout.points[cell] for cell in kept]
    moved = [(row - rows.start, col - cols.start) for row, col in points]
    return Layout(moved, [len(cols)] * len(rows), window, rotations=layout.rotations), kept
