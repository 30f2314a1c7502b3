"""Layouts for cells that hold many stones: pits with a number in them, and columns."""

from collections.abc import Collection, Sequence

from boardkit.drawing.layout import Layout, point, tints
from boardkit.drawing.scene import Scene
from heterodox.protocol import Json

#: The stones that a column has room for. If there are more, the last one bears their number.
_SHOWN = 5
_HEIGHT = 2 * _SHOWN + 3
_STRIPES, _APART = ("#8c3b2a", "#fff6e0"), "#3b2a1a"


class PitLayout(Layout):
    """APRender's `sowing` board. The last two cells are its end pits, which take no marks."""

    def __init__(self, width: int) -> None:
        points = [divmod(cell, width) for cell in range(2 * width)] + [(2, 0), (2, 1)]
        super().__init__(
            points, [width, width, 2], {"style": "sowing", "width": width, "height": 2}
        )

    def _markers(self, scene: Scene) -> list[Json]:
        """A pit cannot be flooded."""
        return [
            {"type": "outline", "colour": colour, "points": self._points(pits)}
            for colour, cells in tints(scene)
            if (pits := [cell for cell in cells if cell < len(self.points) - 2])
        ]

    def _pieces(self, scene: Scene) -> Json:
        counts = iter(map(len, scene.stacks))
        rows = (",".join(str(next(counts)) for _ in range(width)) for width in self.widths)
        return {"renderer": "sowing-numerals", "pieces": "\n".join(rows)}


class ColumnLayout(Layout):
    """Each cell is a run of squares from its caption towards the middle; any takes its click."""

    def __init__(self, width: int, apart: Collection[int], captions: Sequence[Sequence[str]]):
        spans = range(_SHOWN + 1), range(_HEIGHT - 1, _SHOWN + 1, -1)
        self._runs = [[(row, col) for row in rows] for rows in spans for col in range(width)]
        self._captions = captions
        striped = [cell for cell in range(2 * width) if cell not in apart]
        shades: dict[str, list[int]] = {colour: [] for colour in _STRIPES} | {_APART: [*apart]}
        for row in (0, 1):
            for count, cell in enumerate(cell for cell in striped if cell // width == row):
                shades[_STRIPES[(count + row) % 2]].append(cell)
        floods = [
            {"type": "flood", "colour": colour, "opacity": 0.55, "points": self._squares(cells)}
            for colour, cells in shades.items()
            if cells
        ]
        size = {"width": width, "height": _HEIGHT}
        frame = {"style": "squares", **size, "strokeOpacity": 0, "markers": floods}
        points = [run[1] for run in self._runs]
        super().__init__(points, [width] * _HEIGHT, frame, options=["hide-labels"])
        self._cells = {at: cell for cell, run in enumerate(self._runs) for at in run}

    def _squares(self, cells: Sequence[int]) -> list[Json]:
        return [point(*at) for cell in cells for at in self._runs[cell][1:]]

    def _points(self, cells: Sequence[int]) -> list[Json]:
        """A mark goes on the caption, where no stone covers it."""
        return [point(*self._runs[cell][0]) for cell in cells]

    def draw(self, scene: Scene) -> Json:
        for cell, caption in enumerate(self._captions[(scene.viewer or 0) % len(self._captions)]):
            stack, key = scene.stacks[cell], f"caption{cell}"
            if len(stack) > _SHOWN:
                count = str(len(stack))
                scene.stacks[cell] = stack[:_SHOWN]
                scene.overlay(cell, count, [{"text": count, "scale": 0.6}])
            scene.legend[key] = [{"text": caption, "scale": 0.5, "colour": _APART}]
            scene.stacks[cell] = (key, *scene.stacks[cell])
        return super().draw(scene)

    def _pieces(self, scene: Scene) -> Json:
        rows = [["-"] * width for width in self.widths]
        for run, stack in zip(self._runs, scene.stacks, strict=True):
            for (row, col), key in zip(run, stack, strict=False):
                rows[row][col] = key
        return {"pieces": "\n".join(map(",".join, rows))}
