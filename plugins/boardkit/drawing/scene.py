"""Everything that a picture shows, in terms of cells rather than rows and columns."""

from typing import NamedTuple

from boardkit.drawing.glyphs import Layers
from heterodox.protocol import Json

#: Begins what a click on a labelled button reports as its `piece`.
BUTTON_PREFIX = "_btn_"
CHECK_COLOUR = "#e02020"
LAST_MOVE_COLOUR = "#f5c518"


class Tray(NamedTuple):
    """Men beside the board, by legend key."""

    label: str
    keys: list[str]
    colour: str | None = None


class Scene:
    def __init__(self, size: int, viewer: int | None, display: str | None) -> None:
        self.viewer, self.display = viewer, display
        self.legend: dict[str, Layers] = {}
        #: Each cell's legend keys, bottom first.
        self.stacks: list[tuple[str, ...]] = [()] * size
        #: Cells to tint, by colour.
        self.floods: dict[str, list[int]] = {}
        self.selected: list[int] = []
        self.targets: list[int] = []
        #: Cells that a man has just been removed from, and the cells along each move.
        self.exits: list[int] = []
        self.paths: list[list[int]] = []
        self.trays: list[Tray] = []
        #: (value, label) of each button.
        self.buttons: list[tuple[str, str]] = []
        #: Further fields for APRender's `board`.
        self.board: Json = {}

    def flood(self, colour: str, *cells: int) -> None:
        if cells:
            tinted = self.floods.setdefault(colour, [])
            tinted[:] = dict.fromkeys((*tinted, *cells))

    def overlay(self, cell: int, name: str, layers: Layers) -> None:
        """Draw more on a cell, over its man if it has one. `name` is part of a legend key."""
        *lower, top = self.stacks[cell] or ("x",)
        self.stacks[cell] = (*lower, key := f"{top}_{name}")
        self.legend[key] = self.legend.get(top, []) + layers
