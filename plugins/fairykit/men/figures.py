"""Figures for men that chess does not have."""

from boardkit.drawing.glyphs import Glyph, Layers, Look, placed
from fairykit.men.tiles import LATIN


def _figure(name: str, scale: float = 1) -> Glyph:
    return lambda look: [
        {"name": name, "colour": look.colour, "scale": scale, "orientation": "vertical"}
    ]


def _cannon(look: Look) -> Layers:
    """A barrel on a wheel. Abstract Play's `cannon-piece` is a soldier's character."""
    barrel = {"name": "piece-triangle", "colour": look.colour, "rotate": 62}
    wheel = {"name": "piece-chariot", "colour": look.colour}
    return placed([barrel], 1.05, -45, -25) + placed([wheel], 0.62, -70, 150)


FIGURES = {
    "elephant": _figure("arimaa-elephant"),
    "cannon": _cannon,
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
