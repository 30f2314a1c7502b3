"""A problem, and the solutions that have been found for it."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby, islice
from typing import Any, Self

from fairykit.problems.aims import aim_in
from fairykit.problems.forcing import Forcing
from fairykit.problems.helping import Helping
from fairykit.problems.stipulation import InvalidProblem, Stipulation
from fairykit.problems.writing import written
from heterodox import Rules, TooCostly, registry
from heterodox.protocol import Json, game_over

MAX_LINES = 20_000


class Problem:
    """The side to move in the position moves first. Moves are given in canonical text."""

    def __init__(
        self,
        game: str | Rules,
        stipulation: str,
        position: str | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self._asked = Stipulation.read(stipulation)
        rules = registry.find(game) if isinstance(game, str) else game
        # Problems know no draws by repetition, move count or material.
        self._game = rules.start(position, {**(options or {}), "auto_draw": False}, 0)
        info, status = self._game.info, self._game.status
        if status.outcome:
            raise InvalidProblem(game_over(status.outcome).message)
        if info.seats != 2 or info.hidden or len(status.to_move) != 1:
            raise InvalidProblem(
                f"a problem needs two seats that take turns and see everything, unlike {info.name}"
            )
        #: Each is a solution or, where an opponent resists, a variation of one.
        self._lines: list[list[str]] = []
        self.tried = self.first_moves = 0

    def solve(self, progress: Callable[[], object] = lambda: None) -> Self:
        """Try every first move, calling `progress` before each. If it is cut short, finds stay."""
        asked = self._asked
        aim, root = aim_in(self._game, stalemate=asked.stalemate)
        search = Forcing(aim, asked) if asked.is_opposed else Helping(aim, asked)
        may_begin = isinstance(search, Helping) or search.may_attack(root)
        turns = sorted(aim.turns(root), key=lambda turn: turn[0]) if may_begin else []
        self._lines, self.tried, self.first_moves = [], 0, len(turns)
        for text, after in turns:
            progress()
            room = MAX_LINES - len(self._lines)
            lines = sorted(islice(search.lines(text, after), room + 1))
            self._lines += lines[:room]
            if len(lines) > room:
                raise TooCostly(f"the solutions have over {MAX_LINES} lines")
            self.tried += 1
        return self

    @property
    def keys(self) -> list[str]:
        return sorted({line[0] for line in self._lines})

    @property
    def solutions(self) -> list[list[str]] | list[Json]:
        """Lines of help or series play; otherwise each key with its variations."""
        if not self._asked.is_opposed:
            return self._lines
        by_key = groupby(self._lines, key=lambda line: line[0])
        return [{"key": key, "variations": list(lines)} for key, lines in by_key]

    def written(self) -> Iterator[str]:
        """The solutions as problemists write them, a row at a time."""
        return written(self._game, self._asked, self._lines)

    def verdict(self) -> str:
        match len(self.solutions):
            case 0:
                return "There is no solution."
            case 1:
                return "There is one solution."
            case many:
                cooked = ": the problem is cooked" if self._asked.is_opposed else ""
                return f"There are {many} solutions{cooked}."
