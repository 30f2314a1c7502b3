"""Marks around a figure that tell which further moves a compound man has."""

from math import cos, radians, sin

from boardkit.drawing.glyphs import Glyph, Layers, Look, placed

RIDER_COLOUR = "#e0402a"
KING_STEP_COLOUR = "#f2b705"
LEAP_COLOUR = "#0a6fd6"
#: Bearings in degrees, clockwise from straight up the picture.
ORTHOGONAL = (0, 90, 180, 270)
DIAGONAL = (45, 135, 225, 315)


def riding(glyph: Glyph) -> Glyph:
    """With a red cross at the top right: its knight's leap repeats."""
    cross = placed([{"name": "cross-diag", "colour": RIDER_COLOUR}], 0.3, 640, -660)
    return lambda look: glyph(look) + cross


def stepping(glyph: Glyph) -> Glyph:
    """With a gold disc at the top left: it also steps as a king does."""
    spot = placed([{"name": "piece", "colour": KING_STEP_COLOUR}], 0.32, -600, -620)
    return lambda look: glyph(look) + spot


def leaping(glyph: Glyph, bearings: tuple[int, ...]) -> Glyph:
    """Ringed by a blue dot for each direction in which it leaps two cells."""

    def draw(look: Look) -> Layers:
        layers = placed(glyph(look), 0.78, 0, 0)
        for bearing in bearings:
            # The square has more room in its corners than at its sides.
            reach = 1050 if bearing in ORTHOGONAL else 1380
            dx, dy = round(reach * sin(radians(bearing))), round(-reach * cos(radians(bearing)))
            layers += placed([{"name": "piece", "colour": LEAP_COLOUR}], 0.2, dx, dy)
        return layers

    return draw
