"""The board and the wedge-shaped tiles of the Japanese games."""

from collections.abc import Sequence
from string import ascii_lowercase

from boardkit.drawing.glyphs import Layers, Look
from fairykit import Kind
from fairykit.boards.rectangle import Rectangle
from fairykit.core.pieces import Movement
from heterodox.protocol import Json

SEATS = ("Sente", "Gote")
COLOURS = ("#222222", "#ffffff")
LATIN = "latin"
#: Begins a promoted man's letter, and ends the text of a move that promotes.
PLUS = "+"


class Shogiban(Rectangle):
    """Files are numbered from the first seat's right, and ranks lettered from the far side."""

    def __init__(self, size: int, zone_ranks: int) -> None:
        super().__init__(size, size, pawn_rank=None)
        #: Where each facing promotes.
        self.zones = [
            frozenset(cell for n in range(zone_ranks) for cell in self.rank(size - n, facing))
            for facing in range(self.seats)
        ]

    def name(self, x: int, y: int) -> str:
        return f"{self.width - x}{ascii_lowercase[self.height - 1 - y]}"

    def frame(self) -> Json:
        return super().frame() | {
            "style": "squares",
            "columnLabels": [str(self.width - x) for x in range(self.width)],
            "rowLabels": list(reversed(ascii_lowercase[: self.height])),
        }


def tile(letter: str, name: str, moves: str | Sequence[Movement], kanji: str) -> Kind:
    """A man whose tile points at the enemy. Once promoted, it is written in red."""

    def draw(look: Look) -> Layers:
        turned = {"rotate": 180} if look.seat else {}
        wedge = {"name": "piece-pentagon", "colour": "#f0d49a", "scale": 1.1}
        ink = {"colour": "#c00000" if letter.startswith(PLUS) else "#000000", "scale": 0.6}
        if look.display == LATIN:
            # Letters stay upright to be read, so the second seat's tiles are darker as well.
            shade = {"colour": "#c9a25e"} if look.seat else {}
            return [wedge | shade | turned, ink | {"text": letter}]
        return [wedge | turned, ink | {"text": kanji, "orientation": "fluid"} | turned]

    return Kind(letter, name, moves, draw)
