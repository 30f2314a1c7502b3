"""A few characters for each piece of an APRender legend."""

import re
from collections.abc import Collection

from rich.text import Text

from heterodox.protocol import Json
from heterodox.protocol.aprender import layers
from heterodox.system.text import printable

_CHESSMAN = re.compile("chess-(king|queen|rook|bishop|knight|pawn)-(outline|solid)")
_DIE = re.compile(r"d6-(\d+)")
_ONE_LETTER = re.compile(r"[^\s\d]")
_PLAYER_COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")


def labels(render: Json, keys: Collection[str]) -> dict[str, Text]:
    """Capitals for light men, small letters for dark; if two look alike, the legend's keys."""
    found = {key: _label(key, layers(render, key)) for key in keys}
    # Bare text is writing on the board, which needs no owner.
    writing = {key for key in keys if all("text" in glyph for glyph in layers(render, key))}
    numbered = {key for key in keys if found[key].plain.isdecimal()} - writing
    if numbered and not _distinct(found):
        # Cards and piles: the number matters, and the key's first letter tells whose they are.
        found |= {key: Text(printable(key[0]), found[key].style) + found[key] for key in numbered}
    captions = {key for key in writing if not _ONE_LETTER.fullmatch(found[key].plain)}
    if _distinct({key: label for key, label in found.items() if key not in captions}):
        return found
    return found | {
        key: Text(printable(key), label.style)
        for key, label in found.items()
        if label and key not in captions
    }


def _distinct(labels: dict[str, Text]) -> bool:
    visible = [label.plain for label in labels.values() if label]
    return len(set(visible)) == len(visible)


def _label(key: str, glyphs: list[Json]) -> Text:
    shown = [glyph for glyph in glyphs if glyph.get("opacity") != 0]
    if not shown:
        return Text()
    if len(shown) == 1 and (die := _DIE.fullmatch(shown[0].get("name", ""))):
        return Text(f"[{die[1]}]", f"bold {_tint(shown[0].get('colour'))}")
    written = [glyph for glyph in shown if "text" in glyph or _CHESSMAN.match(glyph["name"])]
    text = "".join(map(_letters, written))
    colours = [glyph.get("colour") for glyph in shown]
    if "name" in shown[0] and _channels(colours[0]):
        text = text.lower() if max(_channels(colours[0])) < 128 else text.upper()
    turned = any(glyph.get("rotate") == 180 for glyph in written)
    tint = next(filter(None, map(_tint, reversed(colours))), "")
    shape = key if len(key) <= 2 else "*"
    return Text(printable("v" * turned + text if text else shape), f"bold {tint}")


def _letters(glyph: Json) -> str:
    man = _CHESSMAN.match(glyph.get("name", ""))
    if not man:
        return str(glyph["text"])
    letter = "n" if man[1] == "knight" else man[1][0]
    return letter.upper() if man[2] == "outline" else letter


def _channels(colour: object) -> bytes:
    if not (isinstance(colour, str) and colour.startswith("#")):
        return b""
    return bytes.fromhex(colour[1:] if len(colour) == 7 else re.sub("(.)", r"\1\1", colour[1:]))


def _tint(colour: object) -> str:
    """Only strong colours are kept: black or white might be the terminal's background."""
    if isinstance(colour, int):
        return _PLAYER_COLOURS[(colour - 1) % len(_PLAYER_COLOURS)]
    channels = _channels(colour)
    return f"#{channels.hex()}" if channels and max(channels) - min(channels) > 96 else ""
