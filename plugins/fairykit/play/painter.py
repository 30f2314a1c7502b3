"""Puts a game's men, trays and last move into a scene."""

from collections import Counter
from collections.abc import Iterable

import orjson

from boardkit.drawing.glyphs import Layers, Look, badge, disc
from boardkit.drawing.scene import BUTTON_PREFIX, LAST_MOVE_COLOUR, Scene, Tray
from boardkit.lazy import Lazy
from fairykit.core.judge import Judge
from fairykit.core.movement import is_open
from fairykit.core.pieces import NEUTRAL, Button, Piece
from fairykit.core.position import Position, Trail
from heterodox import InvalidOptions

_NEUTRAL_COLOUR = "#f5c518"


class Painter:
    def __init__(self, judge: Judge, colours: tuple[str, ...]) -> None:
        self.judge, self._colours = judge, colours
        self._decorating, self._showing = map(judge.rulebook.using, ("decorate", "show"))
        self._drawn = Lazy(self._draw, limit=1024)

    def colour(self, owner: int) -> str:
        return _NEUTRAL_COLOUR if owner == NEUTRAL else self._colours[owner]

    def layers(self, piece: Piece, display: str | None = None) -> Layers:
        """Each picture gets its own copy to change."""
        drawn = self._drawn[piece, display]
        return orjson.loads(drawn) if isinstance(drawn, bytes) else [*map(dict.copy, drawn)]

    def _draw(self, key: tuple[Piece, str | None]) -> Layers | bytes:
        """As JSON, if a shallow copy of each layer would not do."""
        piece, display = key
        glyph = piece.kind.glyph or disc(piece.kind.letter)
        owner = NEUTRAL if piece.shared else piece.owner
        layers = glyph(Look(owner, self.colour(owner), display))
        for rule in self._decorating:
            layers = rule.decorate(piece, layers)
        if all(isinstance(part, str | float | int) for layer in layers for part in layer.values()):
            return layers
        # What orjson returns keeps a buffer many times its length.
        return bytes(memoryview(orjson.dumps(layers)))

    def scene(self, position: Position, viewer: int | None, display: str | None) -> Scene:
        info = self.judge.info
        if display is not None and display not in info.displays:
            known = ", ".join(info.displays) or "only the usual one"
            raise InvalidOptions(f"{info.id} has no display {display!r:.40}; it has {known}")
        scene = Scene(0, viewer, display)
        scene.stacks = [() if top is None else top._pile for top in position.cells]
        for top in dict.fromkeys(filter(None, position.cells)):
            for man in (*reversed(top.under), top) if top.under else (top,):
                scene.legend[man.key] = self.layers(man, display)
        for rule in self._showing:
            rule.show(position, scene)
        return scene

    def add_tray(self, scene: Scene, label: str, owner: int, buttons: Iterable[Button]) -> None:
        """Show men beside the board. A button that is listed several times gets a count."""
        counts = Counter(buttons)
        for button, count in counts.items():
            assert button.piece is not None
            layers = self.layers(button.piece, scene.display)
            scene.legend[button.key] = layers + badge(str(count)) if count > 1 else layers
        if counts:
            scene.trays.append(Tray(label, [button.key for button in counts], self.colour(owner)))

    def offer(self, scene: Scene, button: Button) -> None:
        """Make sure that the scene has something to click for this button."""
        if button.piece and button.key not in scene.legend:
            scene.legend[button.key] = self.layers(button.piece, scene.display)
            if not scene.trays or scene.trays[-1].label != button.label:
                scene.trays.append(Tray(button.label, []))
            scene.trays[-1].keys.append(button.key)
        elif button.key.startswith(BUTTON_PREFIX):
            entry = button.key.removeprefix(BUTTON_PREFIX), button.label
            if entry not in scene.buttons:
                scene.buttons.append(entry)

    def add_trail(self, scene: Scene, position: Position, trail: Trail) -> None:
        for origin, target in trail:
            scene.flood(LAST_MOVE_COLOUR, *[cell for cell in (origin, target) if cell is not None])
            if origin is not None and target is None:
                scene.exits.append(origin)
            elif origin is not None and target is not None and origin != target:
                scene.paths.append([origin, *self._way(position, origin, target), target])

    def _way(self, position: Position, origin: int, target: int) -> tuple[int, ...]:
        """The cells that a slide passed through: the shortest way that is still open."""
        if not (self.judge.board.layout.shows_ways and (piece := position.cells[target])):
            return ()
        ways = []
        for line, gate in piece.table.ways_to(origin, target):
            if is_open(gate, position.cells):
                ways.append(line.cells[: line.cells.index(target)])
        return min(ways, key=len) if ways else ()
