"""A rectangle whose men stand where lines cross, perhaps with palaces and a river."""

from boardkit.drawing.layout import Layout, point
from boardkit.drawing.scene import Scene
from boardkit.errors import InvalidDefinition
from fairykit.boards.rectangle import Rectangle
from heterodox.protocol import Json

_PALACE = 3


class Intersections(Rectangle):
    def __init__(
        self, width: int = 9, height: int = 10, *, palaces: bool = True, river: bool = False
    ) -> None:
        """It is `width` by `height` points. `palaces` draws crossed lines at each end, and `river`
        a gap across the middle; it takes a rule to make them matter.
        """
        super().__init__(width, height, pawn_rank=None)
        if palaces and (width % 2 == 0 or width < _PALACE or height < 2 * _PALACE):
            raise InvalidDefinition("palaces need an odd width from 3, and a height from 6")
        if river and height % 2:
            raise InvalidDefinition("a river needs an even height")
        self.palaces, self.river = palaces, river

    def lay_out(self) -> Layout:
        width, height = self.width, self.height
        frame: Json = {"style": "vertex", "width": width, "height": height}
        lines = [
            ((top, col), (top + 2, width - 1 - col))
            for top in (0, height - _PALACE)
            for col in (width // 2 - 1, width // 2 + 1)
            if self.palaces
        ]
        if self.river:
            # Two tiles, barely apart, leave the river without lines.
            frame |= {"tileWidth": width, "tileHeight": height // 2, "tileSpacing": 0.01}
            lines += [((height // 2 - 1, col), (height // 2, col)) for col in (0, width - 1)]
        frame["markers"] = [
            {"type": "line", "points": [point(*start), point(*end)], "opacity": 1}
            for start, end in lines
        ]
        points = [divmod(cell, width) for cell in self.cells]
        return _PointLayout(points, [width] * height, frame, options=["hide-star-points"])


class _PointLayout(Layout):
    def _markers(self, scene: Scene) -> list[Json]:
        """A point has no area to tint, so it gets a halo that is wider than its man."""
        return [flood | {"type": "dots", "size": 1.15} for flood in super()._markers(scene)]
