"""Alice's two boards. No cell is occupied on both, so they are one, and a mark tells them apart."""

import re

from boardkit.drawing.layout import Layout, areas
from boardkit.drawing.scene import Scene
from fairykit import Piece, Position
from fairykit.boards.rectangle import Rectangle
from fairykit.notation.fen import Fen
from fairykit.several.tiles import Tiles
from heterodox import Click
from heterodox.protocol import Json

#: The mark of a man on the second board.
BEYOND = "beyond"
_TITLES = ("Board A", "Board B")
_BARRED = re.compile(r"\|(\([A-Za-z]+\)|[A-Za-z])")
_MARKED = re.compile(rf"(\([A-Za-z]+\)|[A-Za-z])\{{{BEYOND}\}}")


def is_beyond(piece: Piece) -> bool:
    return BEYOND in piece.marks


class BarredFen(Fen):
    """A bar before a letter puts that man on the second board: `4|P3`."""

    def rows_of(self, placement: str) -> list[str]:
        return super().rows_of(_BARRED.sub(lambda man: f"{man[1]}{{{BEYOND}}}", placement))

    def placement(self, position: Position) -> str:
        return _MARKED.sub(lambda man: f"|{man[1]}", super().placement(position))


class LookingGlass(Rectangle):
    """There are two such boards, and each man stands on one of them."""

    def lay_out(self) -> Layout:
        return _TwoBoards(Rectangle(self.width, self.height))


def _tile(key: str) -> int:
    """The board of the man with this legend key."""
    return int(BEYOND in key.split("_"))


class _TwoBoards(Layout):
    """Side by side. A click on a cell means the same on either board."""

    def __init__(self, one: Rectangle) -> None:
        super().__init__(one.layout.points, one.layout.widths, one.layout.frame)
        self.tiles = Tiles(one, _TITLES, across=len(_TITLES))

    def click(self, cell: int, key: str, viewer: int | None) -> Click:
        return self.tiles.outer(_tile(key), super().click(cell, key, viewer))

    def read(self, click: Click, viewer: int | None) -> int | str:
        tile, inner = self.tiles.inner(click)
        return click.piece if tile is None else super().read(inner, viewer)

    def draw(self, scene: Scene) -> Json:
        halves = [Scene(len(scene.stacks), scene.viewer, scene.display) for _ in _TITLES]
        tiles = [_tile(stack[-1]) if stack else 0 for stack in scene.stacks]
        for cell, stack in enumerate(scene.stacks):
            halves[tiles[cell]].stacks[cell] = stack
        # A move is shown on the board where it was made, which its man has since left.
        for path in scene.paths:
            tiles[path[0]] = 1 - tiles[path[-1]]
            halves[tiles[path[0]]].paths.append(path)
        for colour, cells in scene.floods.items():
            for cell in cells:
                halves[tiles[cell]].flood(colour, cell)
        active = halves[tiles[scene.selected[0]] if scene.selected else 0]
        active.selected, active.targets, active.exits = scene.selected, scene.targets, scene.exits
        halves[0].legend = scene.legend
        picture = self.tiles.draw(halves, _TITLES, scene.viewer)
        # Trays and buttons belong to both boards.
        return picture | ({"areas": found} if (found := areas(scene)) else {})
