"""Where a board's cells lie in APRender's rows and columns, and a scene as APRender JSON."""

from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter
from typing import Any

import orjson

from boardkit.drawing.scene import Scene
from heterodox import Click
from heterodox.protocol import Json

ARROW_COLOUR = "#0a6fd6"
HINT_COLOUR = "#1f9d55"
#: APRender's default size for a label, and a label's height in cells for each point of size.
_LABEL_SIZE, _HANG = 17, 0.022


def point(row: float, col: float) -> Json:
    return {"row": row, "col": col}


class Layout:
    #: Whether the cells that a move passed through can make a difference to its picture.
    shows_ways = True

    def __init__(
        self,
        points: Sequence[tuple[int, int]],
        widths: Sequence[int],
        frame: Json,
        *,
        rotations: Sequence[int] = (0, 180),
        options: Sequence[str] = (),
    ) -> None:
        """Take each cell's (row, col), each row's width, and APRender's `board` and `options`.

        `rotations` says for each seat how far to turn the board to bring its side nearest.
        """
        self.points, self.widths, self.frame = points, widths, frame
        self.rotations, self.options = rotations, options
        self._cells: dict[tuple[float, float], int] = {at: i for i, at in enumerate(points)}
        self._text_order = _text_order(points, widths)

    def rotation(self, viewer: int | None) -> int:
        """How far the board is turned for a viewer. Seats beyond its sides share them in turn."""
        return self.rotations[(viewer or 0) % len(self.rotations)]

    def click(self, cell: int, key: str, viewer: int | None) -> Click:
        """The click on a cell that holds the man with this legend key."""
        return Click(*self.points[cell], key)

    def read(self, click: Click, viewer: int | None) -> int | str:
        """The cell that was clicked or, off the board, the key of whatever was."""
        return self._cells.get((click.row, click.col), click.piece)

    def legs(self, path: Sequence[int]) -> list[list[int]]:
        """A move's path as the arrows that show it: one, unless it jumps across a seam."""
        legs = [[path[0]]]
        for cell, following in pairwise(path):
            if self.is_seam(cell, following):
                legs.append([])
            legs[-1].append(following)
        return legs

    def is_seam(self, cell: int, following: int) -> bool:
        """Whether a single step between these cells leaves the picture and comes back."""
        return False

    def draw(self, scene: Scene) -> Json:
        # A copy, so that a caller who edits one picture cannot spoil the next.
        board = orjson.loads(orjson.dumps(self.frame)) | scene.board
        if rotation := self.rotation(scene.viewer):
            board["rotate"] = rotation
        if markers := board.pop("markers", []) + self._markers(scene):
            board["markers"] = [_label(m, rotation) if m["type"] == "label" else m for m in markers]
        picture = {"board": board, "legend": legend(scene), **self._pieces(scene)}
        if self.options:
            picture["options"] = list(self.options)
        if scene.trays or scene.buttons:
            picture["areas"] = areas(scene)
        if annotations := self._annotations(scene):
            picture["annotations"] = annotations
        return picture

    def _points(self, cells: Sequence[int]) -> list[Json]:
        return [{"row": row, "col": col} for row, col in map(self.points.__getitem__, cells)]

    def _pieces(self, scene: Scene) -> Json:
        if (tallest := max(map(len, scene.stacks))) > 1:
            stacks: list[list[list[str]]] = [[[] for _ in range(width)] for width in self.widths]
            for (row, col), stack in zip(self.points, scene.stacks, strict=True):
                stacks[row][col] = list(stack)
            return {"renderer": "stacking-offset", "pieces": stacks}
        if not tallest:
            return {"pieces": None}
        texts = [stack[0] if stack else "-" for stack in scene.stacks]
        texts += "-", ",", "\n"
        return {"pieces": "".join(self._text_order(texts))[:-1]}

    def _markers(self, scene: Scene) -> list[Json]:
        return [
            {"type": "flood", "colour": colour, "opacity": 0.45, "points": self._points(cells)}
            for colour, cells in tints(scene)
        ]

    def _annotations(self, scene: Scene) -> list[Json]:
        found = [arrow for path in scene.paths for arrow in self._arrows(path)]
        if scene.exits:
            exits = self._points(list(dict.fromkeys(scene.exits)))
            found.append({"type": "exit", "targets": exits, "occlude": False})
        if scene.targets:
            dots = self._points(scene.targets)
            found.append({"type": "dots", "targets": dots, "colour": HINT_COLOUR, "size": 0.3})
        return found

    def _arrows(self, path: Sequence[int]) -> list[Json]:
        legs = self.legs(path)
        arrows = []
        for leg in legs:
            arrow: Json = {"type": "move", "colour": ARROW_COLOUR, "opacity": 0.7}
            if len(legs) > 1:
                arrow |= {"style": "dashed", "arrow": leg is legs[-1]}
            if leg[0] != leg[-1]:
                arrows.append(arrow | {"targets": self._points([leg[0], leg[-1]])})
            else:
                # A leg of one cell has no length, so the cell itself is marked.
                edge = {"type": "enter", "colour": ARROW_COLOUR, "occlude": False}
                arrows.append(edge | {"targets": self._points(leg[:1])})
        return arrows


def _text_order(points: Sequence[tuple[int, int]], widths: Sequence[int]) -> "itemgetter[Any]":
    """Picks the parts of `pieces` from the cells' texts, followed by a dash, comma and newline."""
    cells = {at: cell for cell, at in enumerate(points)}
    order = []
    for row, width in enumerate(widths):
        order += [part for col in range(width) for part in (-2, cells.get((row, col), -3))][1:]
        order.append(-1)
    return itemgetter(*order, *[-1] * (not order))


def _label(marker: Json, rotation: int) -> Json:
    """Labels turn with the board, so on one that is upside down they are written backwards."""
    # Abstract Play finds the middle of a board before it draws what is above the grid. A label
    # drawn later would move the middle, and clicks on a turned board would land a cell away.
    marker = marker | {"belowGrid": True}
    if rotation != 180:
        return marker
    # A label hangs below its line, which now runs the other way.
    nudge = marker.get("nudge", {"dx": 0, "dy": 0})
    dy = round(nudge["dy"] + marker.get("size", _LABEL_SIZE) * _HANG, 2)
    return marker | {"points": marker["points"][::-1], "nudge": nudge | {"dy": dy}}


def tints(scene: Scene) -> list[tuple[str, list[int]]]:
    """Each colour that tints some cells, with those cells."""
    floods = [*scene.floods.items(), (HINT_COLOUR, list(dict.fromkeys(scene.selected)))]
    return [(colour, cells) for colour, cells in floods if cells]


def legend(scene: Scene) -> Json:
    return {key: layers[0] if len(layers) == 1 else layers for key, layers in scene.legend.items()}


def areas(scene: Scene) -> list[Json]:
    found: list[Json] = [
        {"type": "pieces", "label": tray.label, "pieces": tray.keys, "spacing": 0.2, "width": 8}
        | ({"ownerMark": tray.colour} if tray.colour else {})
        for tray in scene.trays
    ]
    if scene.buttons:
        buttons = [{"label": label, "value": value} for value, label in scene.buttons]
        found.append({"type": "buttonBar", "position": "right", "buttons": buttons})
    return found
