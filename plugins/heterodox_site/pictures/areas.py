"""What lies below the board: trays of pieces, keys and bars of buttons."""

import math

from heterodox.protocol import Json
from heterodox_site.pictures.canvas import Canvas, target
from heterodox_site.pictures.cells import CELL
from heterodox_site.pictures.colours import INK, LINE, PAPER, WOOD, colour, legible_on
from heterodox_site.pictures.layout import Layout
from heterodox_site.pictures.markup import Undrawable, ems

_GAP = 10


def draw_areas(canvas: Canvas, render: Json, clickable: bool) -> None:
    """A tray that is labelled `CAPTION: ...` goes below the tile that has that caption."""
    areas = render.get("areas", ())
    spans = _captioned_spans(canvas, render) if areas else {}
    # Areas stay upright, so from here on points are those of the picture.
    canvas.spin = 1
    shelves = {caption: _Shelf(canvas, clickable, span) for caption, span in spans.items()}
    others = []
    for area in areas:
        caption, colon, label = area.get("label", "").partition(": ")
        if area["type"] == "pieces" and colon and caption in shelves:
            shelves[caption].add(area | {"label": label})
        else:
            others.append(area)
    shelf = _Shelf(canvas, clickable)
    for area in others:
        shelf.add(area)


def _captioned_spans(canvas: Canvas, render: Json) -> dict[str, tuple[float, float]]:
    """The left and right edges, by caption, of tiles that lie side by side in the picture."""
    board = render["board"]
    in_a_row = board.get("tileSpacing") and board.get("tileHeight") == board.get("height")
    if not in_a_row or board.get("rotate", 0) % 180 or render.get("renderer") == "freespace":
        return {}
    layout, spans = Layout(render), {}
    for marker in board.get("markers", ()):
        if marker["type"] == "label" and all("corner" in end for end in marker["points"]):
            edges = [(layout.anchor(end) * canvas.spin).real for end in marker["points"]]
            spans[marker["label"]] = min(edges), max(edges)
    return spans


class _Shelf:
    """Lays things out below the board, or a span of it, like words on a page."""

    def __init__(
        self, canvas: Canvas, clickable: bool, span: tuple[float, float] | None = None
    ) -> None:
        self._canvas = canvas
        self._clickable = clickable
        left, right = span or (canvas.left, canvas.right)
        self._width = max(right - left, 4 * CELL)
        self._left = (left + right - self._width) / 2
        self._bottom = canvas.bottom
        self._next = complex(self._left, self._bottom + _GAP)
        # A big board is shown smaller, so what must be tapped below it is drawn larger.
        whole = max(canvas.right - canvas.left, 4 * CELL)
        self._slot = max(min(CELL, whole / 5.5), whole / 12)

    def add(self, area: Json) -> None:
        match area["type"]:
            case "pieces":
                self._tray(area)
            case "buttonBar":
                for button in area["buttons"]:
                    value = button.get("value", "".join(button["label"].split()))
                    self._button(
                        button["label"], f"_btn_{value}", colour(button.get("fill"), PAPER)
                    )
            case "key":
                for entry in area["list"]:
                    self._key_entry(entry, area.get("clickable", True))
            case "scrollBar":
                for level in range(area.get("min", 0), area["max"] + 1):
                    fill = WOOD if level == area.get("current", area["max"]) else PAPER
                    self._button(str(level), f"scroll_newval_{level}", fill)
            case other:
                raise Undrawable(f"areas of type {other!r:.60} are not drawn")

    def _reserve(self, size: complex) -> complex:
        corner = self._next
        if corner.real > self._left and corner.real + size.real > self._left + self._width:
            corner = complex(self._left, self._bottom + _GAP)
        self._next = corner + size.real + _GAP
        self._bottom = max(self._bottom, (corner + size).imag)
        return corner

    def _tray(self, area: Json) -> None:
        canvas, slot, keys = self._canvas, self._slot, area["pieces"]
        if not all(isinstance(key, str) for key in keys):
            raise Undrawable("dominoes in a tray are not drawn")
        across = max(1, min(len(keys), int((self._width - _GAP) // slot)))
        font = 0.27 * slot
        label_width = ems(label := area.get("label", "")) * font
        size = complex(
            max(across * slot, label_width + _GAP) + _GAP,
            math.ceil(len(keys) / across) * slot + 1.6 * font + _GAP / 2,
        )
        corner = self._reserve(size)
        fill = colour(area.get("background"), WOOD)
        canvas.box(corner, size, rx=6, fill=fill, stroke=LINE)
        if "ownerMark" in area:
            mark = colour(area["ownerMark"])
            canvas.box(corner + 6j - 2, complex(5, size.imag - 12), rx=2, fill=mark, stroke=INK)
        canvas.text(
            corner + complex(size.real / 2, 0.95 * font), label, font, fill=legible_on(fill)
        )
        first = corner + complex((size.real - across * slot) / 2, 1.6 * font)
        for index, key in enumerate(keys):
            at = first + complex(index % across, index // across) * slot
            canvas.glyph(key, at + complex(slot, slot) / 2, 0.9 * slot)
            if self._clickable:
                canvas.box(at, complex(slot, slot), **target(-1, -1, key))

    def _button(self, label: str, reports: str, fill: str) -> None:
        font = 0.32 * self._slot
        size = complex((ems(label) + 2) * font, 0.8 * self._slot)
        corner = self._reserve(size)
        self._canvas.box(corner, size, rx=6, fill=fill, stroke=LINE, stroke_width=1.5)
        self._canvas.text(corner + size / 2, label, font, fill=legible_on(fill))
        if self._clickable:
            self._canvas.box(corner, size, **target(-1, -1, reports))

    def _key_entry(self, entry: Json, clickable: bool) -> None:
        """A piece with its meaning beside it."""
        side, font = 0.8 * self._slot, 0.3 * self._slot
        words = (ems(entry["name"]) + 0.6) * font if entry["name"] else 0
        size = complex(side + words, side)
        corner = self._reserve(size)
        self._canvas.box(corner, size, rx=6, fill=WOOD)
        self._canvas.glyph(entry["piece"], corner + complex(side, side) / 2, 0.8 * side)
        self._canvas.text(corner + (side + size) / 2, entry["name"], font, fill=INK)
        if self._clickable and clickable:
            value = entry["value" if "value" in entry else "name"]
            self._canvas.box(corner, size, **target(-1, -1, value))
