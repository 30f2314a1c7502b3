"""Figures for men that chess does not have."""

from boardkit.drawing.glyphs import Glyph, Layers, Look
from fairykit.men.tiles import LATIN


def _figure(name: str, scale: float = 1) -> Glyph:
    return lambda look: [
        {"name": name, "colour": look.colour, "scale": scale, "orientation": "vertical"}
    ]


FIGURES = {
    "elephant": _figure("arimaa-elephant"),
    "cannon": _figure("cannon-piece"),
    "eagle": _figure("phoenix"),
    "yurt": _figure("house", 0.9),
    "stone": _figure("piece", 0.9),
}


def counter(letter: str, writing: str) -> Glyph:
    """A wooden disc with a character in its side's colour. Two characters are one for each side."""

    def draw(look: Look) -> Layers:
        # White would not show on the wood.
        ink = "#c00000" if look.colour == "#ffffff" else look.colour
        text = letter if look.display == LATIN else writing[look.seat % len(writing)]
        return [
            {"name": "piece", "colour": "#f7e3b5", "scale": 0.95},
            {"text": text, "colour": ink, "scale": 0.65},
        ]

    return draw
