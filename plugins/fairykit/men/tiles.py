"""The tiles of the Japanese games, which face the enemy."""

from collections.abc import Iterable

from boardkit.drawing.glyphs import Glyph, Layers, Look, placed

#: The display in which a tile bears its letter.
LATIN = "latin"


def wedge(letter: str, writing: str) -> Glyph:
    """A promoted man's is written in red."""

    def draw(look: Look) -> Layers:
        turned = {"rotate": 180} if look.seat % 2 else {}
        wood = {"name": "piece-pentagon", "colour": "#f0d49a", "scale": 1.1}
        if look.seat > 1:
            wood["colour"] = look.colour
        ink = {"colour": "#c00000" if letter.startswith("+") else "#000000", "scale": 0.6}
        if look.display == LATIN:
            # Letters stay upright to be read, so the second seat's tiles are darker as well.
            shade = {"colour": "#c9a25e"} if look.seat == 1 else {}
            return [wood | shade | turned, ink | {"text": letter}]
        return [wood | turned, ink | {"text": writing, "orientation": "fluid"} | turned]

    return draw


def block(letter: str, writing: str, steps: Iterable[tuple[int, ...]]) -> Glyph:
    """A square tile with a dot for each (right, forward) in which its man steps."""
    dot = [{"name": "piece", "colour": "#c00000"}]
    bearings = sorted(steps)

    def draw(look: Look) -> Layers:
        text, sense = letter if look.display == LATIN else writing, -1 if look.seat % 2 else 1
        layers: Layers = [{"name": "piece-square", "colour": look.colour, "scale": 0.92}]
        for right, forward in bearings:
            layers += placed(dot, 0.13, 1400 * right * sense, -1400 * forward * sense)
        ink = {"text": text, "colour": "#000000", "scale": 0.6, "orientation": "fluid"}
        return [*layers, ink | ({"rotate": 180} if sense < 0 and text == writing else {})]

    return draw
