"""A definition in the making, and the words in which our language says the format's values."""

from collections.abc import Iterable, Sequence
from typing import Any

from boardkit.errors import InvalidDefinition
from fairykit.files.ini.keys import SIDES
from fairykit.files.ini.piece_types import TYPES, region_key
from fairykit.files.ini.settings import Settings
from fairykit.files.ini.start import Start
from fairykit.files.ini.values import ANY, FILES, Cells
from heterodox.protocol import Json


def refusal(key: str, reason: str) -> InvalidDefinition:
    return InvalidDefinition(f"{key}: {reason}")


def sided(values: Sequence[Any]) -> Any:
    """One value if both sides have it, and else a table."""
    white, black = values
    return white if white == black else {"white": white, "black": black}


class Draft:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.width: int = settings["maxFile"]
        self.height: int = settings["maxRank"]
        self.cells = frozenset(
            (x, y) for x in range(1, self.width + 1) for y in range(1, self.height + 1)
        )
        #: What each type turns into, if it promotes as in shogi. The king never does.
        self.promoted: dict[str, str] = {
            name: target
            for name, target in settings["promotedPieceType"].items()
            if target and name in settings.letters and name != "king"
        }
        #: The type of each of our kinds. A promoted man is a kind of its own, such as +P.
        self.types = {settings.letters[name]: name for name in TYPES if name in settings.letters}
        self.types |= {f"+{settings.letters[name]}": to for name, to in self.promoted.items()}
        self.start = Start(settings, self.types)
        self.keys: Json = {}
        self.rules: Json = {}
        self.without: list[str] = []
        #: For each of our keys and rules, the key of the format that calls for it.
        self.causes = {"array": "startFen", "board": "maxFile"}

    def __getitem__(self, key: str) -> Any:
        return self.settings[key]

    def add(self, cause: str, rule: str, **settings: Any) -> None:
        """Settings that are None keep their defaults."""
        self.causes[rule] = cause
        self.rules[rule] = {key: each for key, each in settings.items() if each is not None} or True

    def has(self, piece_type: str) -> bool:
        return piece_type in self.settings.letters

    def may_have(self, side: int, piece_type: str) -> bool:
        """Whether the side could ever have a man of the type on the board."""
        if self["capturesToHand"] or self["flipEnclosedPieces"] != "none":
            return True
        own = {*self.start.owned(side).values(), *self.start.held(side)}
        own |= set(self.settings.sides("promotionPieceTypes")[side])
        return piece_type in own | {self.promoted.get(name) for name in own}

    def letters(self, types: Iterable[str]) -> list[str]:
        """Our kinds of these types, the promoted ones among them."""
        return [
            letter
            for wanted in dict.fromkeys(types)
            for letter, name in self.types.items()
            if wanted in (name, ANY)
        ]

    def men(self, *types: str) -> str:
        return " ".join(self.letters(types))

    def groups(self, types: Iterable[str]) -> str:
        """Each type's kinds count as one."""
        return " ".join(ANY if name == ANY else "/".join(self.letters([name])) for name in types)

    def mobility(self, piece_type: str) -> list[Cells]:
        """Where each side's men of a type may go."""
        regions = (self.settings.values.get(region_key(piece_type, side)) for side in SIDES)
        return [region & self.cells if region else self.cells for region in regions]

    def regions(self, regions: Sequence[Cells]) -> Any:
        white, black = (cells & self.cells for cells in regions)
        if white == black:
            return self.region(white)
        if black == {(x, self.height + 1 - y) for x, y in white}:
            ranks = sorted({y for _, y in white})
            first, last = ranks[0], ranks[-1]
            if len(white) == self.width * (last - first + 1):
                depth = "rank" if first == last else f"{len(ranks)} ranks"
                if first == 1 or last == self.height:
                    return f"{'first' if first == 1 else 'last'} {depth}"
                return f"rank {first}" if first == last else f"ranks {first}-{last}"
        return sided([self.region(white), self.region(black)])

    def region(self, cells: Cells) -> str:
        """Whole ranks, and then the largest blocks that what is left begins with."""
        left, words = set(cells & self.cells), []
        if len(left) in (0, len(self.cells)):
            return "all" if left else "none"
        for y in range(1, self.height + 1):
            if (rank := {(x, y) for x in range(1, self.width + 1)}) <= left:
                left -= rank
                words.append(f"*{y}")
        while left:
            x, y = right, top = min(left)
            while (right + 1, y) in left:
                right += 1
            while all((each, top + 1) in left for each in range(x, right + 1)):
                top += 1
            left -= {(a, b) for a in range(x, right + 1) for b in range(y, top + 1)}
            corners = dict.fromkeys((f"{FILES[x - 1]}{y}", f"{FILES[right - 1]}{top}"))
            words.append("-".join(corners))
        return " ".join(words)
