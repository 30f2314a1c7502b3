"""Tables for men that reach most of a large board, which hold far less than the usual ones.

A hook mover on 625 cells has a step and a gate for nearly every cell, and seldom returns to a cell
that it has left. So only its lines are kept, and all else is worked out when it is asked for.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from operator import attrgetter, itemgetter
from typing import Any, ClassVar, TypeVar

from boardkit.lazy import Lazy
from fairykit.core.movement import Gate, Line
from fairykit.core.pieces import Men, Piece, Placement, Step, Table, footprint
from fairykit.rule import Rule
from heterodox import spend

V = TypeVar("V")
#: Up to this many cells, the usual tables are small enough, and quicker.
_SMALL = 100
#: A turn asks several times for the moves of a few men, so this many answers are kept.
_ANSWERS = 8
_cells = attrgetter("cells")
#: A `look` that costs nothing, since `known` stays empty.
_FIRST = itemgetter(0)


class Sprawling(Rule):
    """The base of a rule whose men have a `movement` that covers the board."""

    movement: ClassVar[type]

    def bind(self) -> None:
        self.cells = set(self.board.cells)
        self.answers = Lazy(_moves_among, limit=_ANSWERS)

    def has_movement(self, piece: Piece) -> bool:
        return any(isinstance(each, self.movement) for each in piece.movements)

    def equip(self, piece: Piece) -> None:
        if len(self.cells) > _SMALL and self.has_movement(piece):
            piece.table = _Table(piece, self)
            piece.placements = piece.table.placements


class _Table(Table):
    def __init__(self, piece: Piece, rule: Sprawling) -> None:
        super().__init__(piece)
        self._rule = rule

    def _place(self, origin: int) -> Placement:
        return _Placement(self._piece, origin, self._rule)


class _Placement(Placement):
    __slots__ = ("_answers",)

    def __init__(self, piece: Piece, cell: int, rule: Sprawling) -> None:
        spend(1)
        self.piece, self.cell, self.watched = piece, cell, rule.cells
        self.effort = len(rule.cells) / 64
        # These stand in for the dicts, of which callers need no more than they give.
        unkept: Any = self
        unkept.attacks, unkept._steps = _ByCell(self, self._gates), _ByCell(self, self.arriving)
        self._answers, self._rays, self.known, self.look = rule.answers, (), {}, _FIRST
        self._moves_as_it_captures, self._beside = False, ()
        footprint.add(10)

    def __getattr__(self, name: str) -> tuple[Line, ...]:
        """Its `lines`, when they are first wanted: a search puts men where it never looks again."""
        if name != "lines":
            raise AttributeError(name)
        piece, board = self.piece, self.piece.army.board
        lines = [line for each in piece.movements for line in each.lines(board, piece, self.cell)]
        spend(len(lines) / 4)
        footprint.add(min(3 * len(lines), 300))
        self.lines = tuple(lines)
        return self.lines

    def moves(self, cells: Men) -> tuple[Step, ...]:
        return self._answers[self, tuple(cells)]

    def _gates(self, target: int) -> tuple[Gate, ...]:
        spend(len(self.lines) / 64)
        return tuple(
            (line.clear + line.cells[: line.cells.index(target)], line.screen)
            for line in self.lines
            if target in line.cells and line.captures
        )

    def arriving(self, target: int) -> tuple[Step, ...]:
        return self.piece.army.arrivals(Step.moving(self.piece, self.cell, target))


class _ByCell(Mapping[int, tuple[V, ...]]):
    """What a function gives for each cell on a man's lines, where that is anything."""

    def __init__(self, placed: Placement, find: Callable[[int], tuple[V, ...]]) -> None:
        self._placed, self._find = placed, find

    def __getitem__(self, cell: int) -> tuple[V, ...]:
        return self._find(cell)

    def __contains__(self, cell: object) -> bool:
        return cell in chain.from_iterable(map(_cells, self._placed.lines))

    def __iter__(self) -> Iterator[int]:
        return iter(dict.fromkeys(cell for line in self._placed.lines for cell in line.cells))

    def __len__(self) -> int:
        return sum(1 for _ in self)


def _moves_among(key: tuple[Placement, tuple[Any, ...]]) -> tuple[Step, ...]:
    placed, cells = key
    prey = placed.piece.prey
    return placed.walk(cells, lambda cell: cells[cell].owner in prey)
