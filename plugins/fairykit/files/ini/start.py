"""Reads `startFen`, whose fields the format lets an author leave out."""

import re
from collections.abc import Mapping

from boardkit.errors import InvalidDefinition
from fairykit.files.checking import at
from fairykit.files.ini.settings import Settings

WALL = "*"
_SQUARE = re.compile(r"([0-9]{1,2})|(\+?[A-Za-z]~?|\*)|(.)")
_FIELDS = re.compile(
    r"(?: (?P<side>[wb]))?(?: (?P<rights>[A-Za-z]+|-))?"
    r"(?: (?P<passed>(?:[a-l][0-9]+)+|-))?(?: (?P<checks>[0-9]\+[0-9]))?"
    r"(?P<counts>(?: [0-9]{1,6}){0,2})(?: \+(?P<given>[0-3]\+[0-3]))?"
)


class Start:
    def __init__(self, settings: Settings, types: Mapping[str, str]) -> None:
        self._types, self._has_hands = types, settings["pieceDrops"]
        self._others: dict[str, str] = {}
        if "other-letters" in settings.traits:
            for letter, name in (("H", "horse"), ("E", "elephant"), ("E", "janggiElephant")):
                if name in settings.letters and letter not in types:
                    self._others[letter] = settings.letters[name]
        #: The text of the man on each (file, rank).
        self.men: dict[tuple[int, int], str] = {}
        self.width, self.height = settings["maxFile"], settings["maxRank"]
        board, *fields = settings["startFen"].split()
        with at("startFen"):
            self._read_board(board)
            self._read_fields("".join(f" {field}" for field in fields))

    def _read_board(self, text: str) -> None:
        placement, bracket, hand = text.partition("[")
        rows = placement.split("/")
        if len(rows) == self.height + 1 and not bracket and self._has_hands:
            hand = rows.pop()
        if len(rows) != self.height:
            raise InvalidDefinition(f"it has {len(rows)} ranks, but maxRank is {self.height}")
        for rank, row in enumerate(reversed(rows), 1):
            file = 0
            for gap, man, stray in _SQUARE.findall(row):
                if stray:
                    raise InvalidDefinition(f"{stray!r} is not a man")
                file += int(gap or 1)
                if man:
                    self.men[file, rank] = self._known(man)
            if file != self.width:
                raise InvalidDefinition(
                    f"rank {rank} has {file} cells, but maxFile is {self.width}"
                )
        self.hand = "".join(map(self._known, hand.removesuffix("]").strip("-")))
        if WALL in self.hand:
            raise InvalidDefinition("a wall cannot be in hand")

    def _known(self, man: str) -> str:
        if other := self._others.get(man.upper()):
            return other if man.isupper() else other.lower()
        if man != WALL and man.upper().rstrip("~") not in self._types:
            raise InvalidDefinition(f"no piece has the letter {man!r}")
        return man

    def _read_fields(self, text: str) -> None:
        if not (fields := _FIELDS.fullmatch(text)):
            raise InvalidDefinition(f"{text.strip()!r:.60} is not what follows the board in a FEN")
        self.side = fields["side"] or "w"
        self.rights = (fields["rights"] or "").strip("-")
        self.passed = fields["passed"] or "-"
        #: The checks that each side has yet to give.
        self.checks = fields["checks"] or "1+1"
        if fields["given"]:
            self.checks = "+".join(str(3 - int(each)) for each in fields["given"].split("+"))
        counts = fields["counts"].split()
        self.counts = " ".join(counts + ["0", "1"][len(counts) :])

    def owned(self, side: int) -> dict[tuple[int, int], str]:
        """The type of each of a side's men on the board."""
        return {
            cell: self._types[man.upper().rstrip("~")]
            for cell, man in self.men.items()
            if man != WALL and man.islower() == bool(side)
        }

    def held(self, side: int) -> list[str]:
        return [self._types[man.upper()] for man in self.hand if man.islower() == bool(side)]

    def count(self, side: int, piece_type: str) -> int:
        return [*self.owned(side).values(), *self.held(side)].count(piece_type)

    def placement(self) -> str:
        rows = (
            "".join(self.men.get((file, rank), " ") for file in range(1, self.width + 1))
            for rank in range(self.height, 0, -1)
        )
        return re.sub(" +", lambda gap: str(len(gap[0])), "/".join(rows))
