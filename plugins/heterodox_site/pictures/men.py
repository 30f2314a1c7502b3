"""What stands on the cells, as each of the renderers shows it."""

import cmath
import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from heterodox.protocol import Json, aprender
from heterodox_site.pictures.canvas import Canvas
from heterodox_site.pictures.cells import CELL, Cell
from heterodox_site.pictures.colours import INK, PAPER, colour
from heterodox_site.pictures.layout import Layout
from heterodox_site.pictures.markup import Undrawable

#: Unless the board sets `stackOffset`, a stack is pressed down to this many cells, so that the
#: cell behind it can still be clicked.
_TALLEST = 0.78
#: More seeds than this cannot be counted at a glance, or even told apart.
_MOST_PIPS = 30
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


class Man(NamedTuple):
    cell: Cell
    #: The `piece` of a click on it.
    reports: str
    stacked: bool = False
    centre: complex = 0
    radius: float = 0
    #: Its corners, unless it is round.
    outline: Sequence[complex] = ()


def draw_men(canvas: Canvas, layout: Layout, render: Json) -> list[Man]:
    draw = RENDERERS[render.get("renderer") or "default"]
    stacks = [
        (cell, stack)
        for cells, line in zip(layout.places, aprender.stacks(render), strict=False)
        for cell, stack in zip(cells, line, strict=False)
        if stack
    ]
    if draw is _offset:
        # Nearer stacks hide those behind them.
        stacks.sort(key=lambda each: round((each[0].centre * canvas.spin).imag))
    return [man for cell, stack in stacks for man in draw(canvas, layout, cell, stack)]


def _place(canvas: Canvas, layout: Layout, key: str, centre: complex) -> float:
    """Draw a man, and give its radius."""
    canvas.glyph(key, centre, layout.piece_width)
    return canvas.legend.scale(key) * layout.piece_width / 2


def _overlaid(canvas: Canvas, layout: Layout, cell: Cell, keys: list[str]) -> Iterator[Man]:
    for key in keys:
        yield Man(cell, key, False, cell.centre, _place(canvas, layout, key, cell.centre))


def _offset(canvas: Canvas, layout: Layout, cell: Cell, keys: list[str]) -> Iterator[Man]:
    """Stacks rise towards the top of the picture, however the board is turned."""
    rise = layout.board.get("stackOffset", min(0.13, _TALLEST / len(keys))) * CELL
    for height, key in enumerate(keys):
        centre = cell.centre - 1j * height * rise / canvas.spin
        yield Man(cell, str(height), True, centre, _place(canvas, layout, key, centre))


def _tiles(canvas: Canvas, layout: Layout, cell: Cell, players: list[str]) -> Iterator[Man]:
    """A stack seen from the side. A click reports how many tiles it would lift."""
    most = layout.board.get("stackMax", 8)
    shown, width = players[-most:], 0.84 * CELL
    for height, player in enumerate(shown):
        low, high = (1j * width * (0.5 - level / most) for level in (height, height + 1))
        corners = (high - width / 2, high + width / 2, low + width / 2, low - width / 2)
        outline = [cell.centre + corner / canvas.spin for corner in corners]
        if height == 0 and len(players) > most:
            canvas.shapes([outline], fill="none", stroke=INK, stroke_dasharray="3 3")
        else:
            canvas.shapes([outline], fill=colour(_count(player)), stroke=PAPER)
            yield Man(cell, str(len(shown) - height), True, outline=outline)


def _numerals(canvas: Canvas, _: Layout, cell: Cell, counts: list[str]) -> Iterator[Man]:
    text = str(_count(counts[-1]))
    canvas.text(cell.centre, text, 22 if len(text) < 3 else 17, fill=INK, font_weight=600)
    yield Man(cell, "")


def _pips(canvas: Canvas, layout: Layout, cell: Cell, counts: list[str]) -> Iterator[Man]:
    count = _count(counts[-1])
    if count > _MOST_PIPS:
        yield from _numerals(canvas, layout, cell, counts)
        return
    radius = min(4.6, 14.5 / math.sqrt(max(count, 1)))
    seeds = [cell.centre + radius * offset for offset in _heap(count)]
    canvas.discs(seeds, radius, fill=PAPER, stroke=INK, stroke_width=0.8)
    yield Man(cell, "")


def _heap(count: int) -> list[complex]:
    """Where seeds of radius 1 lie: a few in a ring, and more as they do in a sunflower."""
    if count > 8:
        return [cmath.rect(1.25 * math.sqrt(n + 0.4), n * _GOLDEN_ANGLE) for n in range(count)]
    ring = count - (count in (1, 7, 8))
    reach = 1.12 / math.sin(math.pi / max(ring, 2))
    around = [cmath.rect(reach, math.tau * (n + 0.5) / ring + math.pi / 2) for n in range(ring)]
    return around + [0j] * (count - ring)


def _count(text: str) -> int:
    if not str(text).isdecimal():
        raise Undrawable(f"this renderer's pieces are numbers, not {text!r:.60}")
    return int(text)


RENDERERS: dict[str, Callable[[Canvas, Layout, Cell, list[str]], Iterator[Man]]] = {
    "default": _overlaid,
    "sowing-numerals": _numerals,
    "sowing-pips": _pips,
    "stacking-offset": _offset,
    "stacking-tiles": _tiles,
}
