"""Problems without an opponent's resistance: helpmates and series."""

from collections.abc import Iterator
from typing import Any

from fairykit.problems.aims import Aim
from fairykit.problems.stipulation import Stipulation
from heterodox import spend
from heterodox.search import Table

#: Each move that leads on to the aim, with the ways on from there. Lines share their ends.
Ways = tuple[tuple[str, "Ways"], ...]


class Helping:
    def __init__(self, aim: Aim, stipulation: Stipulation) -> None:
        self._aim, self._known = aim, Table[Ways]()
        helps = stipulation.kind == "help"
        self.plies = stipulation.moves + helps if stipulation.series else 2 * stipulation.moves
        #: The mover goes again while more than so many plies are left after its move.
        self._series_ends = int(helps) if stipulation.series else self.plies

    def is_in_series(self, plies_left: int) -> bool:
        return plies_left > self._series_ends

    def lines(self, text: str, after: Any) -> Iterator[list[str]]:
        """Each solution of exactly the stipulated length that begins with this move."""
        if self.plies == 1:
            return iter([[text]] if self._aim.is_reached(after) else [])
        ways = self._after(after, self.plies - 1)
        return _spelt_out([text], ways) if ways else iter(())

    def _after(self, node: Any, plies: int) -> Ways:
        if self.is_in_series(plies) and (node := self._aim.passed(node)) is None:
            return ()
        key = self._aim.key(node), plies
        if key not in self._known:
            return self._known.keep(key, self._ways(node, plies))
        return self._known[key]

    def _ways(self, node: Any, plies: int) -> Ways:
        if plies == 1:
            return tuple((text, ()) for text in self._aim.finishes(node))
        onward = ((text, self._after(after, plies - 1)) for text, after in self._aim.turns(node))
        return tuple(way for way in onward if way[1])


def _spelt_out(line: list[str], ways: Ways) -> Iterator[list[str]]:
    if not ways:
        # Moves that can come in any order make solutions past counting.
        spend(10 * len(line))
        yield line
    for text, onward in ways:
        yield from _spelt_out([*line, text], onward)
