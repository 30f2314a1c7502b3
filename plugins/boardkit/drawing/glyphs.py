"""How men look, as layers of APRender glyphs, bottom first."""

from collections.abc import Callable
from typing import NamedTuple

from heterodox.protocol import Json

Layers = list[Json]


class Look(NamedTuple):
    """Whose man is to be drawn, and in which display."""

    seat: int
    colour: str
    display: str | None = None

    @property
    def dark(self) -> bool:
        red, green, blue = bytes.fromhex(self.colour[1:])
        return 3 * red + 6 * green + blue < 1100


Glyph = Callable[[Look], Layers]


def chessman(name: str) -> Glyph:
    """One of the six orthodox figures."""

    def draw(look: Look) -> Layers:
        style, lines = ("solid", {"colour2": "#ffffff"}) if look.dark else ("outline", {})
        figure = f"chess-{name}-{style}-traditional"
        return [{"name": figure, "colour": look.colour, **lines, "orientation": "vertical"}]

    return draw


def disc(letters: str) -> Glyph:
    def draw(look: Look) -> Layers:
        ink = "#ffffff" if look.dark else "#000000"
        size = 0.7 if len(letters) == 1 else 0.6
        return [
            {"name": "piece", "colour": look.colour, "scale": 0.9},
            {"text": letters, "colour": ink, "scale": size},
        ]

    return draw


def pair(left: Glyph, right: Glyph) -> Glyph:
    """Two figures side by side, for a man that moves as both. There is room above for marks."""
    return lambda look: placed(left(look), 0.76, -122, 72) + placed(right(look), 0.76, 115, 72)


def inverted(glyph: Glyph) -> Glyph:
    return lambda look: [layer | {"rotate": 180} for layer in glyph(look)]


def placed(layers: Layers, scale: float, dx: int, dy: int) -> Layers:
    """The layers made smaller and moved, in units of which a glyph is 500 wide before scaling."""
    return [
        layer
        | {
            "scale": round(scale * (own := layer.get("scale", 1)), 3),
            "nudge": {
                "dx": round(layer.get("nudge", {}).get("dx", 0) + dx / own),
                "dy": round(layer.get("nudge", {}).get("dy", 0) + dy / own),
            },
            "orientation": "vertical",
        }
        for layer in layers
    ]


def badge(text: str, colour: str = "#c01818") -> Layers:
    """A small lettered disc in the top right corner."""
    return placed(disc(text)(Look(0, colour)), 0.45, 330, -330)
