"""The board and the wedge-shaped tiles of the Japanese games."""

from collections.abc import Sequence
from string import ascii_lowercase

from fairykit import Kind
from fairykit.boards.rectangle import Rectangle
from fairykit.core.pieces import Movement
from fairykit.men.tiles import wedge
from heterodox.protocol import Json

SEATS = ("Sente", "Gote")
COLOURS = ("#222222", "#ffffff")


class Shogiban(Rectangle):
    """Files are numbered from the first seat's right, and ranks lettered from the far side."""

    def __init__(self, size: int) -> None:
        super().__init__(size, size, pawn_rank=None, checkered=False)

    def name(self, x: int, y: int) -> str:
        return f"{self.width - x}{ascii_lowercase[self.height - 1 - y]}"

    def frame(self) -> Json:
        return super().frame() | {
            "columnLabels": [str(self.width - x) for x in range(self.width)],
            "rowLabels": list(reversed(ascii_lowercase[: self.height])),
        }


def tile(letter: str, name: str, moves: str | Sequence[Movement], kanji: str) -> Kind:
    return Kind(letter, name, moves, wedge(letter, kanji))
