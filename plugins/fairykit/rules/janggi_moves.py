"""The cannon that shuns other cannons, and the diagonal lines of a palace."""

from collections.abc import Iterator
from typing import NamedTuple

from fairykit.core.board import Board
from fairykit.core.movement import Line, Term, is_open
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.bearings import DIAGONAL, ORTHOGONAL
from fairykit.rules.groups import any_of
from fairykit.rules.settings import Letters, Region, cells_by_seat, letters_of, names_of


class JanggiCannon(Rule):
    """A cannon may neither hop nor capture another cannon."""

    name = "janggi-cannon"
    only_hinders = True

    def __init__(self, men: Letters = "C") -> None:
        """`men` are the hoppers that count as cannons."""
        self.men = men

    def bind(self) -> None:
        self._cannons = letters_of(self, self.men)

    def describe(self) -> str:
        return f"A {names_of(self, self._cannons)} may neither hop nor capture another."

    def _is_cannon(self, man: Piece | None) -> bool:
        return man is not None and man.kind.letter in self._cannons

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        if not self._is_cannon(position.cells[origin]):
            return steps
        return [
            s for s in steps if s.target is None or not self._is_barred(position, origin, s.target)
        ]

    def _is_barred(self, position: Position, origin: int, target: int) -> bool:
        cells = position.cells
        ways = position[origin].table.ways_to(origin, target)
        screens = [line.screen for line, gate in ways if is_open(gate, cells)]
        hopped = [any(self._is_cannon(cells[cell]) for cell in screen) for screen in screens]
        return self._is_cannon(cells[target]) or (bool(hopped) and all(hopped))

    def explain(self, position: Position, text: str) -> str | None:
        names = self.board.names
        for origin in position.men(position.seat):
            man = position[origin]
            for step in man.table.steps(origin, position.cells) if self._is_cannon(man) else ():
                assert step.target is not None
                is_meant = text in (step.text, man.kind.letter + names[step.target])
                if is_meant and self._is_barred(position, origin, step.target):
                    return f"a {man.kind.name} may neither hop nor capture another"
        return None

    def describe_man(self, piece: Piece) -> str:
        return "It may neither hop nor capture another of its kind." * self._is_cannon(piece)


class _AlongLines(NamedTuple):
    """A diagonal move that begins and ends on the marked cells."""

    term: Term
    cells: frozenset[int]

    def describe(self) -> str:
        return "It also follows the diagonal lines of a palace."

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        for line in self.term.lines(board, piece, origin) if origin in self.cells else ():
            for i, cell in enumerate(line.cells):
                if cell in self.cells:
                    yield line._replace(cells=(cell,), clear=line.clear + line.cells[:i])


class PalaceLines(Rule):
    """Men that move along ranks and files may also follow the diagonals between certain cells."""

    name = "palace-lines"
    # Its moves must be there before another rule confines them.
    order = -1

    def __init__(self, cells: Region, men: Letters = "*") -> None:
        """`cells` are those on the diagonals, and `men` those that may follow them."""
        self.cells, self.men = cells, men

    def bind(self) -> None:
        self._cells = frozenset().union(*cells_by_seat(self, self.cells))
        self._men = any_of(self, self.men)

    def describe(self) -> str:
        kinds = self.army.kinds
        men = [it for it in self._men if any(map(_turned, kinds[it].movements))]
        cells = " ".join(sorted(self.board.names[cell] for cell in self._cells))
        return f"A {names_of(self, men)} may also move diagonally between the cells {cells}."

    def equip(self, piece: Piece) -> None:
        if piece.kind.letter in self._men:
            terms = filter(None, map(_turned, piece.kind.movements))
            piece.movements += tuple(_AlongLines(term, self._cells) for term in terms)


def _turned(term: object) -> Term | None:
    """An orthogonal move on the diagonals: forward if it goes forward, back if it goes back."""
    if not isinstance(term, Term) or term.atom not in (ORTHOGONAL, ORTHOGONAL[::-1]):
        return None
    if term.directions is None:
        return term._replace(atom=DIAGONAL)
    slants = frozenset((x, y) for _, y in term.directions if y for x in (-1, 1))
    return term._replace(atom=DIAGONAL, directions=slants) if slants else None
