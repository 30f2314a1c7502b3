"""The wedge-shaped tiles of the Japanese games, which point at the enemy."""

from boardkit.drawing.glyphs import Glyph, Layers, Look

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
