"""A slow, plain referee for the great shogis, driven by the data files of Debian's shogivar-data.

It shares nothing with the toolkit. A board maps (x, y), from Sente's left corner, to the number of
a kind, which is negative for Gote.
"""

from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

from tests.support.outside import missing

FILES = {
    "dai-shogi": "Dai",
    "dai-dai-shogi": "DaiDai",
    "maka-dai-dai-shogi": "Maka",
    "tai-shogi": "Tai",
}
_DIRECTIONS = ((0, 1), (0, -1), (-1, 0), (1, 0), (-1, 1), (1, 1), (-1, -1), (1, -1))
_SLIDE, _LEAP, _BOTH, _LION_LINE, _KNIGHT, _HOOK = 64, 128, 192, 512, 1024, 2048
_CATCHING = {
    "Deva": "Teaching King",
    "Teaching King": "Teaching King",
    "Dark Spirit": "Buddhist Spirit",
    "Buddhist Spirit": "Buddhist Spirit",
}


class Man(NamedTuple):
    name: str
    form: int
    moves: tuple[int, ...]
    trait: str

    @property
    def royal(self):
        return self.name == "King" or self.trait in ("E", "C")


@cache
def _line(side, cell, way):
    cells = ((cell[0] + n * way[0], cell[1] + n * way[1]) for n in range(1, side))
    return [each for each in cells if min(each) >= 0 and max(each) < side]


class PlainShogi:
    def __init__(self, game_id):
        path = Path(f"/usr/share/games/shogivar/{FILES[game_id]}.dat")
        if not path.exists():
            missing("needs Debian's shogivar-data")
        heading, _, array = path.read_text("latin-1").partition("\n-")
        sizes, *men = (line.split(",") for line in heading.splitlines()[2:])
        self.side, self.zone = int(sizes[1]), int(sizes[3])
        self.men = {int(f[0]): Man(f[1], int(f[5]), tuple(map(int, f[8:16])), f[16]) for f in men}
        self.cells = [(x, y) for y in reversed(range(self.side)) for x in range(self.side)]
        numbers = ",".join(f"-{array}".splitlines()).split(",")
        self.start = {cell: int(n) for cell, n in zip(self.cells, numbers, strict=False) if int(n)}
        starting = {abs(number) for number in self.start.values()}
        # Dai's file has a copper turn into the side mover of the array, which would promote again.
        for number in starting:
            if (form := self.men[number].form) in starting:
                self.men[1000 + form] = self.men[form]._replace(form=0)
                self.men[number] = self.men[number]._replace(form=1000 + form)

    def name(self, cell):
        return f"{self.side - cell[0]}{ascii_lowercase[self.side - 1 - cell[1]]}"

    def _line(self, cell, way, most=99):
        return _line(self.side, cell, way)[:most]

    def _slide(self, board, cell, way, most=99):
        for each in self._line(cell, way, most):
            yield each
            if each in board:
                return

    def _routes(self, board, origin):
        """Each (end,) or (middle, end), whoever stands there."""
        man, sign = self.men[abs(board[origin])], 1 if board[origin] > 0 else -1
        if man.trait == "E":
            yield from ((cell,) for cell in self.cells)
        for first in _DIRECTIONS if man.trait == "L" else ():
            for middle in self._line(origin, first, 1):
                yield (middle,)
                for end in (end for way in _DIRECTIONS for end in self._line(middle, way, 1)):
                    yield from ((end,), (middle, end))
        for (x, y), code in zip(_DIRECTIONS, man.moves, strict=True):
            way = x * sign, y * sign
            two = self._line(origin, way, 2)
            if code in (1, 2, 3, 5, _SLIDE, _BOTH, _HOOK):
                for cell in self._slide(board, origin, way, code):
                    yield (cell,)
                    if code == _HOOK and cell not in board:
                        for turn in ((way[1], -way[0]), (-way[1], way[0])):
                            yield from ((end,) for end in self._slide(board, cell, turn))
            if code in (_LEAP, _BOTH):
                yield from ((cell,) for cell in two[1:])
            if code == _LION_LINE and two:
                yield from ((two[0],), (two[-1],), tuple(two), (two[0], origin))
            if code == _KNIGHT:
                yield from ((c,) for dx in (1, -1) for c in self._line(origin, (dx, 2 * sign), 1))

    def _is_protected(self, board, origin, cell):
        after = {each: man for each, man in board.items() if each != origin} | {cell: board[origin]}
        enemies = [each for each, man in after.items() if man * board[origin] < 0]
        return any(self.men[abs(after[each])].trait == "E" for each in enemies) or any(
            route[-1] == cell for each in enemies for route in self._routes(after, each)
        )

    def moves(self, board, sign):
        """Each move's text, with what it puts on each cell; 0 empties it."""
        found = {}
        for origin in [cell for cell, man in board.items() if man * sign > 0]:
            for route in set(self._routes(board, origin)):
                if len(route) == 2 and board.get(route[0], 0) * sign >= 0:
                    if route[1] == origin and route[0] not in board:
                        found["pass"] = {}
                elif board.get(route[-1], 0) * sign <= 0 or route[1:] == (origin,):
                    found |= self._outcomes(board, origin, route, sign)
        return found

    def _outcomes(self, board, origin, route, sign):
        number, end = abs(board[origin]), route[-1]
        man = self.men[number]
        victims = [self.men[abs(board[c])].name for c in route if c in board and c != origin]
        if man.trait == "E" and victims and self._is_protected(board, origin, end):
            return {}
        if self.zone:
            faces = {"": number}
            if man.form and self._may_promote(man, origin, end, sign, victims):
                faces["+"] = man.form
        else:
            faces = {"+": man.form} if man.form and victims else {"": number}
        caught = [_CATCHING[victim] for victim in victims if victim in _CATCHING]
        if caught and not man.royal:
            becomes = next(n for n, each in self.men.items() if each.name == caught[-1])
            faces = dict.fromkeys(faces, becomes)
        text, emptied = "".join(map(self.name, (origin, *route))), (origin, *route)
        return {
            text + mark: dict.fromkeys(emptied, 0) | {end: face * sign}
            for mark, face in faces.items()
        }

    def _may_promote(self, man, origin, end, sign, victims):
        before, after = (self.side - y if sign > 0 else y + 1 for _, y in (origin, end))
        if victims:
            return min(before, after) <= self.zone
        return after <= self.zone < before or (man.trait.isdigit() and after <= int(man.trait))
