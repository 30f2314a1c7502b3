"""A drawing surface that turns points with the board, keeps text upright and knows its extent.

A point is a complex number: x is real, and y, which runs downwards, imaginary.
"""

import cmath
import math
from collections.abc import Iterable, Sequence

from heterodox_site.pictures.legend import GLYPH, Legend
from heterodox_site.pictures.markup import Undrawable, element, ems, escaped, number, pair

Attribute = str | float | None
#: Bounds the work of a picture: a full board of 32 by 32 takes about 7,500.
MAX_POINTS = 60_000


class Canvas:
    def __init__(self, legend: Legend, rotation: float) -> None:
        self.legend = legend
        self.spin = cmath.rect(1, math.radians(rotation))
        self.parts: list[str] = []
        self._points = 0
        self.left = self.top = math.inf
        self.right = self.bottom = -math.inf

    def place(self, point: complex, reach: complex = 0) -> complex:
        """Where a point of the board falls in the picture, which grows to `reach` around it."""
        self._points += 1
        if self._points > MAX_POINTS:
            raise Undrawable(f"a picture may have at most {MAX_POINTS} points")
        point *= self.spin
        self.left = min(self.left, point.real - reach.real)
        self.right = max(self.right, point.real + reach.real)
        self.top = min(self.top, point.imag - reach.imag)
        self.bottom = max(self.bottom, point.imag + reach.imag)
        return point

    def lines(self, lines: Iterable[Sequence[complex]], **attributes: Attribute) -> None:
        self._path("".join(map(self._trace, lines)), fill="none", **attributes)

    def shapes(self, shapes: Iterable[Sequence[complex]], **attributes: Attribute) -> None:
        self._path("".join(self._trace(corners) + "z" for corners in shapes), **attributes)

    def circle(self, centre: complex, radius: float, **attributes: Attribute) -> None:
        at = self.place(centre)
        self.parts.append(element("circle", cx=at.real, cy=at.imag, r=radius, **attributes))

    def discs(self, centres: Iterable[complex], radius: float, **attributes: Attribute) -> None:
        """Many circles as one element."""
        arcs = f"a{number(radius)} {number(radius)} 0 1 1 0 .01z"
        lefts = (self.place(centre, complex(radius, radius)) - radius for centre in centres)
        self._path(
            "".join(f"M{number(at.real)} {number(at.imag)}{arcs}" for at in lefts), **attributes
        )

    def box(self, corner: complex, size: complex, **attributes: Attribute) -> None:
        """An upright rectangle, for what does not turn with the board."""
        at = self.place(corner + size / 2, size / 2) - size / 2
        self.parts.append(
            element("rect", x=at.real, y=at.imag, width=size.real, height=size.imag, **attributes)
        )

    def text(
        self, centre: complex, text: str, size: float, tilt: float = 0, **attributes: Attribute
    ) -> None:
        if not text:
            return
        reach = complex(ems(text), 1) * size / 2
        at = self.place(centre, complex(reach.imag, reach.real) if abs(tilt) > 45 else reach)
        self.parts.append(
            element(
                "text",
                escaped(text),
                x=round(at.real, 1),
                y=round(at.imag + 0.36 * size, 1),
                font_size=size,
                transform=f"rotate({number(tilt)} {pair(at)})" if tilt else None,
                **attributes,
            )
        )

    def glyph(self, key: str, centre: complex, width: float, angle: float = 0) -> None:
        at = self.place(centre, complex(width, width) / 2)
        transform = f"translate({pair(at)}) scale({number(width / GLYPH)})"
        if angle:
            transform += f" rotate({number(angle)})"
        self.parts.append(element("use", href=self.legend.link(key), transform=transform))

    def _path(self, outline: str, **attributes: Attribute) -> None:
        if outline:
            self.parts.append(element("path", d=outline, **attributes))

    def _trace(self, points: Sequence[complex]) -> str:
        return "M" + " ".join(pair(self.place(point)) for point in points)


def target(row: float, col: float, piece: str) -> dict[str, Attribute]:
    """The attributes of an unseen shape that takes a click."""
    return {
        "fill": "none",
        "pointer_events": "all",
        "data_row": row,
        "data_col": col,
        "data_piece": piece,
    }
