"""A layout for boards that APRender has no style for: each cell is an outline that we draw."""

from cmath import rect
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import radians

from boardkit.drawing.layout import ARROW_COLOUR, HINT_COLOUR, Layout, areas, legend, tints
from boardkit.drawing.scene import BUTTON_PREFIX, Scene
from boardkit.lazy import Lazy
from heterodox import Click
from heterodox.protocol import Json

#: Corners in order, as x + yj from the middle of the board with y downwards. A man is 50 wide.
Outline = Sequence[complex]
_SHADES = ("#c99a62", "#f5e6c8")
_MARGIN = 16
_STACK_OFFSET = 7
_SHELF_PITCH = 60
_STAND_IN = "vacant"


class _View:
    """The board as one seat sees it. APRender does not turn a freespace board by itself."""

    def __init__(self, layout: "Freespace", degrees: int) -> None:
        turn = rect(1, radians(degrees))
        labels = [(text, at * turn) for text, at in layout.labels]
        extent = [corner * turn for outline in layout.outlines for corner in outline]
        extent += [at for _, at in labels]
        middle = complex(
            round(max(abs(at.real) for at in extent)) + _MARGIN,
            round(max(abs(at.imag) for at in extent)) + _MARGIN,
        )
        self.size = {"width": int(2 * middle.real), "height": int(2 * middle.imag)}
        self.outlines = [[at * turn + middle for at in outline] for outline in layout.outlines]
        centres = (sum(outline) / len(outline) for outline in self.outlines)
        self.centres = [complex(round(at.real), round(at.imag)) for at in centres]
        self.paths = [f"{_polyline(outline)}Z" for outline in self.outlines]
        self.labels = [(text, at + middle) for text, at in labels]

    def fill(self, cells: Iterable[int], colour: str, **style: float | str) -> Json:
        path = "".join(self.paths[cell] for cell in cells)
        return {"type": "path", "path": path, "fill": colour, "stroke": "#5c4426", **style}


class Freespace(Layout):
    """Each cell holds a man or an invisible stand-in, whose id is the cell's name."""

    def __init__(
        self,
        names: Sequence[str],
        outlines: Sequence[Outline],
        shades: Sequence[int],
        labels: Sequence[tuple[str, complex]],
        rotations: Sequence[int],
    ) -> None:
        super().__init__((), (), {}, rotations=rotations)
        self.names, self.outlines, self.shades, self.labels = names, outlines, shades, labels
        self._index = {name: cell for cell, name in enumerate(names)}
        self._views: Lazy[int | None, _View] = Lazy(lambda seat: _View(self, self.rotation(seat)))

    def click(self, cell: int, key: str, viewer: int | None) -> Click:
        centre = self._views[viewer].centres[cell]
        return Click(int(centre.imag), int(centre.real), self.names[cell])

    def read(self, click: Click, viewer: int | None) -> int | str:
        if click.piece not in ("_field", ""):
            return self._index.get(click.piece, click.piece)
        pointer, outlines = complex(click.col, click.row), self._views[viewer].outlines
        hits = (cell for cell, outline in enumerate(outlines) if _holds(outline, pointer))
        return next(hits, click.piece)

    def draw(self, scene: Scene) -> Json:
        view = self._views[scene.viewer]
        markers = [*self._ground(view), *_tints(view, scene), *_dots(view, scene)]
        stand_in = {"name": "piece-square-borderless", "opacity": 0}
        picture: Json = {
            "renderer": "freespace",
            "board": view.size | {"markers": markers},
            "legend": legend(scene) | {_STAND_IN: stand_in},
            "pieces": [
                {"glyph": key, "id": name, **_xy(centre - 1j * _STACK_OFFSET * height)}
                for name, centre, stack in zip(self.names, view.centres, scene.stacks, strict=True)
                for height, key in enumerate(stack or [_STAND_IN])
            ],
        }
        _shelve(picture, scene)
        annotations = [_arrow([view.centres[cell] for cell in path]) for path in scene.paths]
        annotations += [
            view.fill([cell], ARROW_COLOUR, fillOpacity=0, stroke=ARROW_COLOUR, strokeWidth=3)
            | {"dashed": [4, 5]}
            for cell in dict.fromkeys(scene.exits)
        ]
        trays = [area for area in areas(scene) if area["type"] == "pieces"]
        extras = {"areas": trays, "annotations": annotations}
        return picture | {name: value for name, value in extras.items() if value}

    def _ground(self, view: _View) -> list[Json]:
        return [
            view.fill((cell for cell, own in enumerate(self.shades) if own == shade), colour)
            for shade, colour in enumerate(_SHADES)
        ] + [_label(text, at) for text, at in view.labels]


def _label(text: str, at: complex) -> Json:
    """A label hangs below its line, and is cut off where that ends."""
    ends = (at - 9j + side * 8 * len(text) for side in (-1, 1))
    return {"type": "label", "label": text, "points": list(map(_xy, ends))}


def _shelve(picture: Json, scene: Scene) -> None:
    """APRender draws no button bar in freespace, so the buttons stand below the board."""
    items = []
    for number, (value, label) in enumerate(scene.buttons):
        key = f"button{number}"
        face = {"name": "piece-square", "colour": "#eeeeee"}
        picture["legend"][key] = [face, {"text": label, "colour": "#000000", "scale": 0.9}]
        items.append((key, BUTTON_PREFIX + value))
    board = picture["board"]
    across = max(board["width"] // _SHELF_PITCH, 1)
    for first in range(0, len(items), across):
        row = items[first : first + across]
        left = complex(board["width"] - (len(row) - 1) * _SHELF_PITCH, _SHELF_PITCH) / 2
        picture["pieces"] += [
            {"glyph": key, "id": name, **_xy(left + i * _SHELF_PITCH + 1j * board["height"])}
            for i, (key, name) in enumerate(row)
        ]
        board["height"] += _SHELF_PITCH


def _tints(view: _View, scene: Scene) -> list[Json]:
    return [view.fill(cells, colour, fillOpacity=0.45) for colour, cells in tints(scene)]


def _dots(view: _View, scene: Scene) -> list[Json]:
    """These lie under the men, so as not to take their clicks; a man gets a disc to stand on."""
    discs = ""
    for cell in scene.targets:
        radius = 24 if scene.stacks[cell] else 8
        arc = f"a{radius} {radius} 0 1 0 "
        discs += (
            f"{_polyline([view.centres[cell] - radius])}{arc}{2 * radius} 0{arc}{-2 * radius} 0Z"
        )
    paint = {"fill": HINT_COLOUR, "fillOpacity": 0.8, "stroke": HINT_COLOUR}
    return [{"type": "path", "path": discs, **paint}] if discs else []


def _arrow(route: Sequence[complex]) -> Json:
    """A line through each cell of a move, which stops short of the man that made it."""
    along = (route[-1] - route[-2]) / abs(route[-1] - route[-2])
    tip = route[-1] - 16 * along
    head = [tip - along * (12 + 8j), tip, tip - along * (12 - 8j)]
    return {
        "type": "path",
        "path": _polyline([*route[:-1], tip]) + _polyline(head),
        "stroke": ARROW_COLOUR,
        "strokeWidth": 4,
        "strokeOpacity": 0.7,
        "fillOpacity": 0,
    }


def _xy(at: complex) -> Json:
    return {"x": round(at.real), "y": round(at.imag)}


def _polyline(points: Iterable[complex]) -> str:
    return "M" + " ".join(f"{round(at.real, 1):g} {round(at.imag, 1):g}" for at in points)


def _holds(outline: Outline, at: complex) -> bool:
    """Whether a line from the point to the left crosses the outline an odd number of times."""
    crossings = sum(
        a.real + (b.real - a.real) * (at.imag - a.imag) / (b.imag - a.imag) < at.real
        for a, b in pairwise([*outline, outline[0]])
        if (a.imag > at.imag) != (b.imag > at.imag)
    )
    return crossings % 2 == 1
