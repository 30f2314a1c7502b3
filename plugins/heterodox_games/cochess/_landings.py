"""Whether lifted men can all be put down with the king safe, found without listing the ways."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from fairykit import Piece
from fairykit.core.movement import Cells, is_open
from heterodox import spend

T = TypeVar("T")


class Lifted(NamedTuple):
    piece: Piece
    origin: int
    #: The cells that it may not be put on, empty or not.
    barred: frozenset[int]
    #: Where it began, if it could still castle.
    home: int | None


class Landings:
    """A search on a board of its own. `guarded` are the cells that no enemy may attack."""

    def __init__(self, cells: Sequence[Piece | None], seat: int, guarded: Sequence[int]) -> None:
        self.cells, self.seat, self.guarded = list(cells), seat, guarded
        self._tried: set[object] = set()

    def exist(self, men: tuple[Lifted, ...]) -> bool:
        spend(1 + len(men))
        ways = None
        for guard in self.guarded:
            lines = [
                line
                for cell, piece in enumerate(self.cells)
                if piece and guard in piece.placements[cell].attacks
                for line in self._lines(piece, cell, guard)
            ]
            if lines:
                blocks = [list(self._blocks(men, line, guard)) for line in lines]
                # Every open line needs a man to itself.
                if not _matched([[men.index(man) for man, _ in each] for each in blocks], iter):
                    return False
                ways = blocks[0]
        if ways is None:
            if _matched(men, self._harmless_cells):
                return True
            # On a crowded board, one lifted man may have to stand behind another.
            if not _matched(men, self._shieldable_cells):
                return False
            ways = [way for guard in self.guarded for way in self._shields(men, guard)]
        return any(self._exist_after(men, man, cell) for man, cell in ways)

    def _exist_after(self, men: tuple[Lifted, ...], man: Lifted, cell: int) -> bool:
        self.cells[cell] = man.piece
        rest = tuple(other for other in men if other is not man)
        key = tuple(self.cells), rest
        found = key not in self._tried and self.exist(rest)
        self._tried.add(key)
        self.cells[cell] = None
        return found

    def _lines(self, piece: Piece, cell: int, guard: int) -> list[Cells]:
        """The empty cells along each way in which a man on a cell attacks a guarded one."""
        gates = piece.placements[cell].attacks.get(guard, ()) if self.seat in piece.prey else ()
        return [gate[0] for gate in gates if is_open(gate, self.cells)]

    def _blocks(
        self, men: tuple[Lifted, ...], line: Cells, guard: int
    ) -> Iterator[tuple[Lifted, int]]:
        for man in men:
            for cell in line:
                if cell not in man.barred and not self._lines(man.piece, cell, guard):
                    yield man, cell

    def _shields(self, men: tuple[Lifted, ...], guard: int) -> Iterator[tuple[Lifted, int]]:
        """The ways to close a line on which one of the men would otherwise attack."""
        spend(2 * len(men))
        empty = [cell for cell, piece in enumerate(self.cells) if piece is None]
        lines = (line for man in men for at in empty for line in self._lines(man.piece, at, guard))
        return self._blocks(men, tuple({cell for line in lines for cell in line}), guard)

    def _options(self, man: Lifted) -> Iterator[tuple[int, list[Cells]]]:
        """Each cell that a man may be put on, with the attacks that it would make from there."""
        spend()
        for cell, piece in enumerate(self.cells):
            if piece is None and cell not in man.barred:
                guarded = self.guarded
                yield cell, [line for at in guarded for line in self._lines(man.piece, cell, at)]

    def _harmless_cells(self, man: Lifted) -> Iterator[int]:
        return (cell for cell, lines in self._options(man) if not lines)

    def _shieldable_cells(self, man: Lifted) -> Iterator[int]:
        return (cell for cell, lines in self._options(man) if all(lines))


def _matched(seekers: Sequence[T], wants: Callable[[T], Iterable[int]]) -> bool:
    """Whether each seeker can have something that it wants to itself, by augmenting paths."""
    holders: dict[int, T] = {}

    def settle(seeker: T, tried: set[int]) -> bool:
        taken = []
        for wanted in wants(seeker):
            if wanted not in holders:
                holders[wanted] = seeker
                return True
            taken.append(wanted)
        for wanted in taken:
            if wanted not in tried:
                tried.add(wanted)
                if settle(holders[wanted], tried):
                    holders[wanted] = seeker
                    return True
        return False

    return all(settle(seeker, set()) for seeker in seekers)
