"""What xiangqi players write besides coordinates: `r` for Red, and WXF moves such as `C2=5`."""

import re

from fairykit import Position, Step
from fairykit.notation.fen import Fen
from fairykit.notation.moves import Notation
from heterodox_games.asian._xiangqi_board import WIDTH, rank_of

_RED = re.compile(r"^(\s*\S+\s+)r(?=\s|$)")
_WXF = re.compile(r"([+-]?)([KAEBHNRCP])([1-9+-]?)([+=.-])([1-9])")


class XiangqiFen(Fen):
    def read(self, text: str) -> Position:
        return super().read(_RED.sub(r"\1w", text))


class Wxf(Notation):
    """A letter, the man's file from its own right, a direction, and a file or a distance.

    Of like men on one file, `+` in place of the file is the front one and `-` the rear.
    """

    def readings(self, position: Position, text: str) -> list[Step]:
        match = _WXF.fullmatch(text.upper())
        if match is None or bool(match[1]) == bool(match[3]):
            return super().readings(position, text)
        first, letter, second, direction, number = match.groups()
        moves = (
            (origin, step)
            for origin in position.men(position.seat)
            if letter in (position[origin].kind.letter, *position[origin].kind.aliases)
            and (first or second) in self._starts(position, origin)
            for step in self.judge.reach(position, origin)
        )
        way = direction.replace(".", "=") + number
        return [step for origin, step in moves if self._way(position.seat, origin, step) == way]

    def _file(self, seat: int, cell: int) -> int:
        x = self.judge.board.coordinates[cell][0]
        return x + 1 if seat else WIDTH - x

    def _starts(self, position: Position, origin: int) -> set[str]:
        seat, board = position.seat, self.judge.board
        file = self._file(seat, origin)
        alike = [
            cell
            for cell in position.men(seat)
            if position[cell] is position[origin] and self._file(seat, cell) == file
        ]
        alike.sort(key=lambda cell: rank_of(board, seat, cell))
        ends = {alike[0]: "-", alike[-1]: "+"} if len(alike) > 1 else {}
        return {str(file), ends.get(origin, str(file))}

    def _way(self, seat: int, origin: int, step: Step) -> str:
        assert step.target is not None
        board, file = self.judge.board, self._file(seat, step.target)
        advance = rank_of(board, seat, step.target) - rank_of(board, seat, origin)
        direction = "+" if advance > 0 else "-" if advance else "="
        return f"{direction}{abs(advance) if file == self._file(seat, origin) else file}"
