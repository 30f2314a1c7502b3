"""A game of stones: its pictures, its sidebar, and what it remembers of the past."""

from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import Any, ClassVar, NamedTuple, Self

from attrs import evolve

from boardkit.drawing.glyphs import Layers
from boardkit.drawing.layout import HINT_COLOUR, point
from boardkit.drawing.scene import LAST_MOVE_COLOUR, Scene, Tray
from boardkit.stones.position import B, Position
from boardkit.stones.text import SEATS
from heterodox import Click, Draft, InvalidState, Outcome, Status
from heterodox.protocol import Json

#: A seat that is not named for one of these takes them in order.
COLOURS = {
    "White": "#ffffff",
    "Black": "#262626",
    "Red": "#d93025",
    "Blue": "#1f6fd6",
    "Green": "#1e9447",
    "Yellow": "#f7d117",
    "Purple": "#8e44ad",
    "Orange": "#f08a1c",
}
_NEUTRAL = "#8a8a8a"


class Specimen(NamedTuple):
    """A kind of piece, and a position in which the game's own legal steps show it."""

    name: str
    text: str
    caption: str
    #: Position text; by default, the start.
    position: str | None = None
    #: The cell whose steps are shown. Without one, the cells that the mover may choose.
    cell: str | None = None
    stone: str = "A"
    #: "choice" where those cells are not drawn empty.
    mark: str = "move"


class Stones(Position[B]):
    """Set `info` and `board`, and write `legal` and `verdict`."""

    #: What the game's guide shows of its pieces.
    specimens: ClassVar[tuple[Specimen, ...]] = ()
    #: The cells that the last turn changed, and the digests of positions that could come again.
    _changed: tuple[int, ...] = ()
    _seen: tuple[str, ...] = ()

    def look(self, stone: str, cell: int) -> Layers:
        """A stone as APRender's glyphs. By default it is a disc of its `colour`."""
        return [{"name": "piece", "colour": self.colour(stone)}]

    def colour(self, stone: str) -> str:
        """That of the stone's seat, going by its name, or grey."""
        if stone not in SEATS:
            return _NEUTRAL
        seat, palette = SEATS.index(stone), list(COLOURS.values())
        return COLOURS.get(self.info.seat_names[seat], palette[seat % len(palette)])

    def sidebar(self) -> Iterable[tuple[str, object]]:
        """Labelled lines to show beside the board."""
        return ()

    def key(self) -> object:
        """If a repetition ends the game: what must come again, as plain data."""
        return None

    def progress(self) -> object:
        """What never returns to an earlier value, so that keys from before can be forgotten."""
        return sum(map(len, self.cells))

    def repeated(self) -> Outcome:
        """How the game ends when a key comes again, unless `auto_draw` is off."""
        return Outcome.draw(self.info, "repetition")

    @property
    def status(self) -> Status:
        status = super().status
        lines = tuple((label, str(value)) for label, value in self.sidebar())
        return evolve(status, lines=lines + status.lines) if lines else status

    def move(self, text: str, seat: int | None = None) -> Self:
        game = super().move(_with_commas(text), seat)
        if changed := [cell for cell in self.board.cells if self.cells[cell] != game.cells[cell]]:
            game._changed = tuple(changed)
        if self.dice and game._last:  # The next position will not show them.
            thrown = f"{self.info.seat_names[game._last.seat]} threw {_listed(self.dice)}"
            game._last = evolve(game._last, announcements=(thrown, *game._last.announcements))
        if not self.options["auto_draw"] or self.key() is None or game.cells is self.cells:
            return game
        if game.progress() == self.progress():
            game._seen = (*self._seen, self._digest())
        if game._digest() in game._seen and not game.verdict():
            return game._end(game._by_seat(game.repeated()))
        return game

    def _digest(self) -> str:
        return blake2b(repr(self.key()).encode(), digest_size=6).hexdigest()

    def dump(self) -> Json:
        return super().dump() | {"changed": list(self._changed), "seen": " ".join(self._seen)}

    @classmethod
    def load(cls, state: Mapping[str, Any]) -> Self:
        game, changed, seen = super().load(state), state.get("changed", []), state.get("seen", "")
        listed = isinstance(changed, list) and all(type(cell) is int for cell in changed)
        if not (listed and isinstance(seen, str) and set(changed) <= set(game.board.cells)):
            raise InvalidState("the state's changed must list cells, and its seen must be text")
        game._changed, game._seen = tuple(changed), tuple(seen.split())
        return game

    def compose(
        self, draft: str = "", seat: int | None = None, click: Click | None = None
    ) -> Draft:
        layout = self.board.layout
        if click and isinstance(cell := layout.read(click, seat), int):
            click = layout.click(cell, click.piece, seat)
        return super().compose(_with_commas(draft), seat, click)

    def render(
        self, viewer: int | None = None, draft: str = "", display: str | None = None
    ) -> Json:
        draft = _with_commas(draft)
        picture = super().render(viewer, draft, display)
        if not draft or self.info.simultaneous:
            return picture
        clicks = (step.clicks[0] for step in self.compose(draft).next)
        if targets := [point(*at) for at in {(c.row, c.col): None for c in clicks if c.row >= 0}]:
            dots = {"type": "dots", "targets": targets, "colour": HINT_COLOUR, "size": 0.3}
            picture["annotations"] = [*picture.get("annotations", ()), dots]
        return picture

    def draw(self, viewer: int | None, display: str | None) -> Json:
        return self.board.layout.draw(self.scene(viewer, display))

    def scene(self, viewer: int | None, display: str | None) -> Scene:
        """The picture, before the board's layout turns it into APRender."""
        scene = Scene(len(self.cells), viewer, display)
        for cell, pile in enumerate(self.cells):
            scene.stacks[cell] = tuple(_key(scene, each, self.look(each, cell)) for each in pile)
        if self.board.layout.frame.get("style") == "vertex":  # Points cannot be flooded.
            scene.exits += self._changed
        else:
            scene.flood(LAST_MOVE_COLOUR, *self._changed)
        if not (self._ended or self.verdict()):
            if self.dice:
                dice = [_key(scene, f"die{pips}", [{"name": f"d6-{pips}"}]) for pips in self.dice]
                scene.trays.append(Tray(f"{self.info.seat_names[self.seat]}'s dice", dice))
            if self._goes_on(self._seat_on_turn):
                words = (name for name, clicks in self.steps().items() if clicks[0].row < 0)
                scene.buttons = [(word, word.capitalize()) for word in words]
        return scene


def _key(scene: Scene, name: str, layers: Layers) -> str:
    """The legend key of these glyphs, which is `name` unless that has another look."""
    key, count = name, 0
    while scene.legend.setdefault(key, layers) != layers:
        count += 1
        key = f"{name}_{count}"
    return key


def _with_commas(text: str) -> str:
    """People also put spaces between the steps of a turn."""
    return ",".join(text.replace(",", " ").split()) or text


def _listed(dice: Iterable[int]) -> str:
    return "-".join(map(str, dice))
