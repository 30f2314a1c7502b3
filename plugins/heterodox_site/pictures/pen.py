"""Strokes for the artwork, in a box that runs from 0 to 100.

A drawing inherits its glyph's colour as `fill` and a dark `stroke`. `currentColor` is the
second colour, for the lines within a figure.
"""

from heterodox_site.pictures.markup import element


def body(*outlines: str) -> str:
    return "".join(element("path", d=outline) for outline in outlines)


def plain(outline: str) -> str:
    return element("path", d=outline, stroke="none")


def lines(path: str, width: float | None = None) -> str:
    return element("path", d=path, fill="none", stroke="currentColor", stroke_width=width)


def spots(outline: str) -> str:
    return element("path", d=outline, fill="currentColor", stroke="none")


def disc(x: float, y: float, radius: float) -> str:
    return f"M{x - radius:g} {y:g}a{radius:g} {radius:g} 0 1 1 0 .01z"
