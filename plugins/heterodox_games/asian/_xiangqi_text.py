"""What xiangqi players write besides coordinates: `r` for Red, ICCS, WXF and Chinese moves."""

import re
import unicodedata
from collections import Counter

from fairykit import Position, Step
from fairykit.notation.fen import Fen
from fairykit.notation.moves import Notation
from heterodox_games.asian._xiangqi_board import WIDTH, rank_of

_RED = re.compile(r"^(\s*\S+\s+)r(?=\s|$)")
_ICCS = re.compile(r"([A-I])(\d)(-?)([A-I])(\d)")
_WXF = re.compile(r"([A-Z1-9a-e+=-]{2,3})([+=-])([1-9])")
#: WinBoard writes a soldier's move as a pawn's.
_NO_LETTER = r"(?:[a-i]x?|x)?[a-i]\d\d?\+?"
_NUMERALS = "一二三四五六七八九"
#: Each man's character for Red and for Black, and then any others.
_CHARACTERS = {"K": "帅将帥將", "A": "仕士", "E": "相象", "H": "马马馬傌㐷", "R": "车车車俥伡"}
_CHARACTERS |= {"C": "炮炮砲包", "P": "兵卒"}
_FROM_CHINESE = str.maketrans(_NUMERALS + "前中后後进進平退.", "123456789+=--++=-=") | {
    ord(character): letter for letter, all_ in _CHARACTERS.items() for character in all_
}
_WIDE = "１２３４５６７８９"


class XiangqiFen(Fen):
    def read(self, text: str) -> Position:
        return super().read(_RED.sub(r"\1w", text))


class Wxf(Notation):
    """A letter, the man's file from its own right, a direction, and a file or a distance: `C2=5`.

    Of like men on one file `+` is the front one, `=` the middle and `-` the rear: `C+=5`, `+7=8`.
    Soldiers may be counted from the front instead: `27=8`. Chinese says the same in characters.
    """

    def readings(self, position: Position, text: str) -> list[Step]:
        bare = "".join(unicodedata.normalize("NFKC", text).split()).rstrip("!?#")
        if coordinates := self._from_iccs(position, bare):
            return super().readings(position, coordinates)
        if re.fullmatch(_NO_LETTER, bare):
            return super().readings(position, "P" + bare)
        if not (match := _WXF.fullmatch(bare.translate(_FROM_CHINESE).upper())):
            return super().readings(position, text)
        who, way = match[1], match[2] + match[3]
        return [
            step
            for origin in position.men(position.seat)
            if who in self._callings(position, origin)
            for step in self.judge.reach(position, origin)
            if self._way(position.seat, origin, step) == way
        ] or super().readings(position, text)

    def spell(self, position: Position, step: Step, name: str) -> str:
        """Its notations are `iccs`, `wxf` and `chinese`."""
        assert step.origin is not None and step.piece is not None
        if name == "iccs":
            cells = re.findall(r"([a-i])(\d+)", step.text)
            return "-".join(f"{file.upper()}{int(rank) - 1}" for file, rank in cells)
        if name not in ("wxf", "chinese"):
            return super().spell(position, step, name)
        kind, seat = step.piece.kind, position.seat
        letter, way = (*kind.aliases, kind.letter)[0], self._way(seat, step.origin, step)
        file, place, count = self._tandem(position, step.origin)
        stacked = self._stacked(position, step.origin)
        # Guards and elephants on one file never go the same way.
        if count == 1 or letter in "AE":
            who = f"{letter}{file}"
        elif name == "wxf":
            who = letter + "+-"[place - 1] if len(stacked) == 2 else f"{place}{file}"
        elif len(stacked) <= 3:
            who = ("+=-" if count == 3 else "+-")[place - 1] + letter
        else:
            who = f"{stacked.index(step.origin) + 1}{letter}"
        return who + way if name == "wxf" else _in_chinese(who, way, seat)

    def _from_iccs(self, position: Position, text: str) -> str | None:
        """ICCS counts ranks from 0. It shows by a rank 0, or by capitals and a hyphen."""
        if not (match := _ICCS.fullmatch(text.upper())):
            return None
        origin, target = (f"{match[n].lower()}{int(match[n + 1]) + 1}" for n in (1, 4))
        is_own = self.judge.board.index.get(origin) in position.men(position.seat)
        return origin + target if "0" in text or (match[3] and text.isupper() and is_own) else None

    def _file(self, seat: int, cell: int) -> int:
        x = self.judge.board.coordinates[cell][0]
        return x + 1 if seat else WIDTH - x

    def _stacked(self, position: Position, origin: int) -> list[int]:
        """The like men that share a file with another, from the right and then from the front."""
        seat, board = position.seat, self.judge.board
        alike = [cell for cell in position.men(seat) if position[cell] is position[origin]]
        files = Counter(self._file(seat, cell) for cell in alike)
        stacked = (cell for cell in alike if files[self._file(seat, cell)] > 1)
        return sorted(stacked, key=lambda c: (self._file(seat, c), -rank_of(board, seat, c)))

    def _tandem(self, position: Position, origin: int) -> tuple[int, int, int]:
        """The man's file, its place there from the front, and how many like men stand on it."""
        file = self._file(position.seat, origin)
        stacked = self._stacked(position, origin)
        men = [cell for cell in stacked if self._file(position.seat, cell) == file] or [origin]
        return file, men.index(origin) + 1, len(men)

    def _callings(self, position: Position, origin: int) -> set[str]:
        """All that may stand before a move's direction to mean this man."""
        kind, (file, place, count) = position[origin].kind, self._tandem(position, origin)
        letters = (kind.letter, *kind.aliases)
        found = {f"{letter}{file}" for letter in letters}
        if count == 1:
            return found
        mark = "+" if place == 1 else "-" if place == count else "="
        for letter in letters:
            found |= {letter + mark, mark + letter, f"{mark}{letter}{file}"}
        if kind.letter == "P":
            number = self._stacked(position, origin).index(origin) + 1
            found |= {f"{mark}{file}", f"{place}{file}", f"{number}P", f"P{chr(64 + number)}"}
        return found

    def _way(self, seat: int, origin: int, step: Step) -> str:
        assert step.target is not None
        board, file = self.judge.board, self._file(seat, step.target)
        advance = rank_of(board, seat, step.target) - rank_of(board, seat, origin)
        direction = "+" if advance > 0 else "-" if advance else "="
        return f"{direction}{abs(advance) if file == self._file(seat, origin) else file}"


def _in_chinese(who: str, way: str, seat: int) -> str:
    """Red counts in characters and Black in figures, except for a soldier's number."""
    numbers = _WIDE if seat else _NUMERALS
    men = {ord(letter): characters[seat] for letter, characters in _CHARACTERS.items()}
    first = who[0].translate(str.maketrans("12345+=-", "一二三四五前中后"))
    rest = (who[1:] + way).translate(str.maketrans("123456789+=-", numbers + "进平退"))
    return (first + rest).translate(men)
