"""Several rectangular boards side by side in one picture."""

from collections.abc import Sequence

from boardkit.drawing.layout import Layout, point
from boardkit.drawing.scene import BUTTON_PREFIX, Scene, Tray
from fairykit.boards.rectangle import Rectangle
from heterodox import Click
from heterodox.protocol import Json


class Tiles:
    """Keys of men in trays get their tile's number, since a click does not name its tray."""

    def __init__(
        self,
        board: Rectangle,
        titles: Sequence[str],
        *,
        across: int,
        turned: Sequence[int] = (),
        rotations: Sequence[int] = (0, 180),
    ) -> None:
        """`turned` lists the tiles that lie with their far side nearest."""
        self.board, self.titles, self.across, self.turned = board, titles, across, turned
        self.size = len(board.cells)
        self._down = down = -(-len(titles) // across)
        points = [self._point(tile, cell) for tile in range(len(titles)) for cell in board.cells]
        width, height = across * board.width, down * board.height
        files = [board.file_and_rank(cell)[0] for cell in board.rank(1)]
        frame: Json = {
            "style": "squares-checkered",
            "width": width,
            "height": height,
            "tileWidth": board.width,
            "tileHeight": board.height,
            # A caption between two rows must be plainly nearer to its own board.
            "tileSpacing": 1 if down == 1 else 1.6,
            "columnLabels": [
                file for tile in range(across) for file in files[:: -1 if tile in turned else 1]
            ],
            "rowLabels": [str(rank + 1) for rank in range(board.height)] * down,
        }
        if unused := sorted({(r, c) for r in range(height) for c in range(width)} - set(points)):
            frame["blocked"] = [point(*at) for at in unused]
        self.layout = Layout(
            points, [width] * height, frame, rotations=rotations, options=["hide-labels-half"]
        )

    def _slot(self, tile: int) -> tuple[int, int]:
        """A short row of tiles comes first, as the files are named below the last."""
        spare = self._down * self.across - len(self.titles)
        return divmod(tile + spare * (tile >= self.across - spare), self.across)

    def _point(self, tile: int, cell: int) -> tuple[int, int]:
        board = self.board
        row, col = board.layout.points[cell]
        if tile in self.turned:
            row, col = board.height - 1 - row, board.width - 1 - col
        down, along = self._slot(tile)
        return down * board.height + row, along * board.width + col

    def outer(self, tile: int, click: Click) -> Click:
        """A click on one board as a click on the picture."""
        target = self.board.layout.read(click, None)
        if isinstance(target, int):
            return Click(*self._point(tile, target), click.piece)
        return Click(-1, -1, target if target.startswith(BUTTON_PREFIX) else _key(tile, target))

    def inner(self, click: Click) -> tuple[int | None, Click]:
        """The tile that was clicked, if any, and the click as its board would report it."""
        target = self.layout.read(click, None)
        if isinstance(target, int):
            tile, cell = divmod(target, self.size)
            return tile, self.board.layout.click(cell, click.piece, None)
        for tile in range(len(self.titles)):
            if target.startswith(prefix := _key(tile, "")):
                return tile, Click(-1, -1, target.removeprefix(prefix))
        return None, Click(-1, -1, target)

    def draw(self, scenes: Sequence[Scene], captions: Sequence[str], viewer: int | None) -> Json:
        whole = Scene(0, viewer, None)
        for tile, scene in enumerate(scenes):
            self._add(whole, tile, scene)
        whole.board["markers"] = self._labels(captions)
        return self.layout.draw(whole)

    def _add(self, whole: Scene, tile: int, scene: Scene) -> None:
        def placed(cells: Sequence[int]) -> list[int]:
            return [tile * self.size + cell for cell in cells]

        in_trays = {key for tray in scene.trays for key in tray.keys}
        for key, layers in scene.legend.items():
            whole.legend[_key(tile, key) if key in in_trays else key] = layers
        for label, keys, colour in scene.trays:
            keys = [_key(tile, key) for key in keys]
            whole.trays.append(Tray(f"{self.titles[tile]}: {label}", keys, colour))
        for colour, cells in scene.floods.items():
            whole.flood(colour, *placed(cells))
        whole.stacks += scene.stacks
        whole.selected += placed(scene.selected)
        whole.targets += placed(scene.targets)
        whole.exits += placed(scene.exits)
        whole.paths += map(placed, scene.paths)
        whole.buttons += scene.buttons

    def _labels(self, captions: Sequence[str]) -> list[Json]:
        """Each tile's caption, and the ranks of a turned tile, which the row labels belie."""
        size, lift = (17, 0.7) if self._down == 1 else (22, 0.72)
        labels = [
            self._label(tile, text, 0, -lift) | {"size": size} for tile, text in enumerate(captions)
        ]
        beside = self.board.width / 2 + 0.5
        return labels + [
            self._label(tile, str(rank + 1), beside, rank + 0.3)
            for tile in self.turned
            for rank in range(self.board.height)
        ]

    def _label(self, tile: int, text: str, dx: float, dy: float) -> Json:
        row, col = self._slot(tile)
        ends = [{"tileRow": row, "tileCol": col, "corner": corner} for corner in ("nw", "ne")]
        return {"type": "label", "label": text, "points": ends, "nudge": {"dx": dx, "dy": dy}}


def _key(tile: int, key: str) -> str:
    return f"t{tile}_{key}"
