"""The picture's palette, and APRender colours checked and reduced to `#rrggbb`."""

import colorsys
import math
import re
from typing import Any

from heterodox_site.pictures.markup import Undrawable

INK = "#26211c"
PAPER = "#fffaf0"
LIGHT = "#f0dcb8"
DARK = "#bd9264"
WOOD = "#dfb87c"
LINE = "#6b4f30"
#: Text beside the board: a grey that reads on both white and black.
CAPTION = "#80786c"

_HEX = re.compile("#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})")
_PLAYERS = (
    *("#d93a35", "#2f78bd", "#3a9d46", "#f3dd62", "#7a4aa8", "#f08a24"),
    *("#a3602f", "#f2a0a6", "#a3cde6", "#b3dc8e", "#f7c37a", "#c9b3da"),
)
_CONTEXT = {
    "_context_background": PAPER,
    "_context_board": WOOD,
    "_context_labels": CAPTION,
    "_context_annotations": INK,
    "_context_borders": INK,
    "_context_fill": INK,
    "_context_strokes": INK,
}


def colour(value: Any, default: str = INK) -> str:
    match value:
        case None:
            return default
        case int() if value >= 1:
            return _PLAYERS[(value - 1) % len(_PLAYERS)]
        case str() if value.rstrip("_") in _CONTEXT:
            return _CONTEXT[value.rstrip("_")]
        case str() if _HEX.fullmatch(value):
            return value if len(value) == 7 else "#" + "".join(2 * digit for digit in value[1:])
        case {"func": "custom", "default": chosen}:
            return colour(chosen)
        case {"func": "flatten", "fg": front, "bg": back, "opacity": opacity}:
            return mixed(colour(front), colour(back), opacity)
        case {"func": "lighten", "colour": base, "ds": saturation, "dl": lightness}:
            return _lightened(colour(base), saturation, lightness)
        case {"func": "bestContrast", "bg": back, "fg": [*fronts]}:
            behind = _brightness(colour(back))
            return max(map(colour, fronts), key=lambda front: abs(_brightness(front) - behind))
        case {"stops": [first, *_, last]}:
            # A gradient is drawn as the colour half-way along it.
            return mixed(colour(first["colour"]), colour(last["colour"]), 0.5)
    raise Undrawable(f"{value!r:.60} is not a colour: use #rgb, #rrggbb or a player's number")


def mixed(front: str, back: str, opacity: float) -> str:
    pairs = zip(bytes.fromhex(front[1:]), bytes.fromhex(back[1:]), strict=True)
    return "#" + bytes(round(under + opacity * (over - under)) for over, under in pairs).hex()


def _lightened(base: str, more_saturation: float, more_lightness: float) -> str:
    def raised(share: float, by: float) -> float:
        """`by` is added to the logarithm of the odds, so the share stays between 0 and 1."""
        share = min(0.999, max(0.001, share))
        return 1 / (1 + (1 - share) / share * math.exp(-by))

    hue, lightness, saturation = colorsys.rgb_to_hls(*(n / 255 for n in bytes.fromhex(base[1:])))
    channels = colorsys.hls_to_rgb(
        hue, raised(lightness, more_lightness), raised(saturation, more_saturation)
    )
    return "#" + bytes(round(255 * channel) for channel in channels).hex()


def _brightness(fill: str) -> float:
    red, green, blue = bytes.fromhex(fill[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue


def legible_on(background: str) -> str:
    return INK if _brightness(background) > 125 else PAPER


def hides_ink(fill: str) -> bool:
    """Whether a dark line would be lost on this colour."""
    return max(bytes.fromhex(fill[1:])) < 110
