"""What a player is told of one kind of piece: a sentence, and diagrams with a key."""

from typing import NamedTuple

from boardkit.drawing.glyphs import Layers
from boardkit.drawing.layout import Layout
from boardkit.drawing.scene import CHECK_COLOUR, LAST_MOVE_COLOUR, Scene
from boardkit.drawing.window import around
from heterodox.protocol import Json

#: What each mark means, in the order of a key.
MEANINGS = {
    "piece": "The piece.",
    "move": "It can go here.",
    "choice": "You can choose this.",
    "capture": "It can capture an enemy that stands here.",
    "affect": "It moves or changes what stands here.",
    "freeze": "It keeps this piece from moving.",
    "example": "The move that the caption describes.",
    "last": "The move just made.",
}
_TINTS = {
    "capture": CHECK_COLOUR,
    "affect": "#0a6fd6",
    "freeze": "#8e24aa",
    "last": LAST_MOVE_COLOUR,
}
#: The cells of each mark. Those of `example` are a path.
Marks = dict[str, list[int]]


class Diagram(NamedTuple):
    caption: str
    render: Json
    #: The marks that it bears.
    marks: list[str]


class Lesson(NamedTuple):
    #: As position text has it.
    letter: str
    name: str
    text: str
    look: Layers


def diagram(layout: Layout, scene: Scene, marks: Marks, caption: str) -> Diagram:
    window, kept = around(layout, scene, [cell for cells in marks.values() for cell in cells])
    if window is not layout:
        number = {cell: index for index, cell in enumerate(kept)}
        marks = {mark: [number[cell] for cell in cells] for mark, cells in marks.items()}
        part = Scene(0, scene.viewer, scene.display)
        part.legend, part.stacks = scene.legend, [scene.stacks[cell] for cell in kept]
        layout, scene = window, part
    scene.selected = marks.get("piece", [])
    scene.targets = marks.get("move") or marks.get("choice", [])
    for mark, colour in _TINTS.items():
        scene.flood(colour, *marks.get(mark, ()))
    if marks.get("example"):
        scene.paths.append(marks["example"])
    return Diagram(caption, layout.draw(scene), [mark for mark in MEANINGS if marks.get(mark)])


def swatch(mark: str) -> Json:
    """A mark alone, as APRender."""
    cells = [0, 1] if mark == "example" else [0]
    blank = [{"name": "piece", "colour": "#ffffff", "scale": 0.6}]
    return diagram(*_strip(len(cells), blank if mark == "choice" else []), {mark: cells}, "").render


def portrait(look: Layers) -> Json:
    """A piece alone, as APRender."""
    layout, scene = _strip(1, look)
    return layout.draw(scene)


def _strip(width: int, look: Layers) -> tuple[Layout, Scene]:
    """A board of one row, with any piece on its first cell."""
    scene = Scene(width, None, None)
    if look:
        scene.legend["A"], scene.stacks[0] = look, ("A",)
    frame = {"style": "squares", "width": width, "height": 1}
    points = [(0, col) for col in range(width)]
    return Layout(points, [width], frame, options=["hide-labels"]), scene
