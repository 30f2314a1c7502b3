"""Stones on a board, and the steps that change them."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import compress, count
from typing import Any, ClassVar, Generic, TypeVar

from boardkit.drawing.scene import BUTTON_PREFIX
from boardkit.geometry.lattice import Lattice
from boardkit.stones import text
from boardkit.stones.text import SEATS, Fields
from heterodox import Click, Game, InvalidPosition, Sampler, spend
from heterodox.protocol.ruleset import PASS

#: The cells that a player clicks, in order, or else the word on a button.
Step = tuple[int, ...] | str
B = TypeVar("B", bound=Lattice)


class Position(Game, Generic[B]):
    #: Set it, or write `board_for`.
    board: B
    #: For each seat, the cells on which its stones begin. Or write `setup`.
    array: ClassVar[tuple[str, ...]] = ()
    #: The small letters of any stones that belong to no seat. Those of the seats are A, B, C...
    neutral: ClassVar[str] = ""
    #: The most stones that a cell can hold; up to 99.
    tallest: ClassVar[int] = 1
    #: Each cell's stones, from the bottom up.
    cells: Sequence[str]
    #: The mover.
    seat: int
    #: The letter of the mover's stones.
    own: str
    #: The number of the turn, from 1.
    turn: int
    #: The dice that are still to be played.
    dice: Sequence[int]
    #: A word for the game's own use, as it was given to `after`.
    note: str

    @classmethod
    def board_for(cls, options: Mapping[str, Any]) -> B:
        """The board under these options. It is asked for often, so keep what you make."""
        return cls.board

    @abstractmethod
    def legal(self) -> Iterable[Step]:
        """The mover's steps. With none, and no verdict, it is offered `pass`."""

    def apply(self, step: Any) -> str:
        """The position after a step. By default one cell places a stone, and two move one."""
        return self.after({step[0]: self.own} if len(step) == 1 else self.moved(step[0], step[-1]))

    def name(self, cells: tuple[int, ...]) -> str:
        """How a step is written: `c3`, or `c3-d4`."""
        return "-".join(map(self.board.names.__getitem__, cells))

    @classmethod
    def opening(
        cls, options: Mapping[str, Any], cells: Mapping[int, str], seat: int = 0, *dice: int
    ) -> str:
        """The text of a first position with these piles, for `setup` to return."""
        board = cls.board_for(options)
        return text.write(board, Fields([cells.get(n, "") for n in board.cells], seat, 1, dice, ""))

    def after(
        self,
        changes: Mapping[int, str] | None = None,
        *,
        again: bool = False,
        dice: Sequence[int] = (),
        note: str = "",
    ) -> str:
        """The text with these cells changed, and the next seat to move unless it is `again`."""
        cells = list(self.cells)
        for cell, pile in (changes or {}).items():
            cells[cell] = pile
        seat = self.seat if again else (self.seat + 1) % self.info.seats
        return text.write(self.board, Fields(cells, seat, self.turn + (not again), dice, note))

    def moved(self, source: int, target: int) -> dict[int, str]:
        """The changes by which a pile's top stone takes the place of whatever is on the target."""
        return {source: self.cells[source][:-1], target: self.cells[source][-1]}

    def held_by(self, seat: int) -> list[int]:
        """The cells with one of the seat's stones on top."""
        stone, cells = SEATS[seat], self.cells
        return [cell for cell in compress(count(), cells) if cells[cell][-1] == stone]

    def empty(self) -> list[int]:
        """The cells with no stone."""
        return [cell for cell, pile in enumerate(self.cells) if not pile]

    @cached_property
    def stuck(self) -> bool:
        """Whether the mover has no step."""
        return next(iter(self.legal()), None) is None

    @classmethod
    def setup(cls, options: Mapping[str, Any], sampler: Sampler) -> str:
        board, cells = cls.board_for(options), dict[int, str]()
        for stone, names in zip(SEATS, cls.array, strict=False):
            for cell in board.named(names):
                cells[cell] = cells.get(cell, "") + stone
        return cls.opening(options, cells)

    def read(self, position: str) -> None:
        self.board = self.board_for(self.options)
        spend(len(self.board.cells) / 50)
        self.cells, self.seat, self.turn, self.dice, self.note = text.read(self.board, position)
        self.own = SEATS[self.seat]
        seats = SEATS[: self.info.seats]
        if self.own not in seats:
            raise InvalidPosition(f"the seat to move is one of {', '.join(seats)}")
        if strange := set("".join(self.cells)).difference(seats, self.neutral):
            raise InvalidPosition(f"{self.info.name} has no stone {min(strange)}")
        if max(map(len, self.cells)) > self.tallest:
            raise InvalidPosition(f"a cell holds no more than {self.tallest} of the stones")
        if self.dice and not self.info.chance:
            raise InvalidPosition(f"{self.info.name} has no dice")

    def mover(self) -> int:
        return self.seat

    def steps(self) -> Mapping[str, Sequence[Click]]:
        return _Clicks(self._named or {PASS: PASS}, self.board.layout.points)

    def play(self, step: str) -> str:
        return self.apply(self._named[step]) if self._named else self.after()

    def play_absent(self) -> str:
        """A seat that has left loses its turn, and its stones stay."""
        return self.after()

    def _goes_on(self, seat: int) -> bool:
        return seat == self._seat_on_turn and super()._goes_on(seat)  # The quick test first.

    @cached_property
    def _named(self) -> dict[str, Step]:
        named = {step if isinstance(step, str) else self.name(step): step for step in self.legal()}
        spend(len(named) / 20)
        return named


class _Clicks(Mapping[str, Sequence[Click]]):
    """Each step's clicks, made when they are asked for: a move needs only the names."""

    def __init__(self, named: Mapping[str, Step], points: Sequence[tuple[int, int]]) -> None:
        self._named, self._points = named, points

    def __getitem__(self, name: str) -> list[Click]:
        if isinstance(step := self._named[name], str):
            return [Click(-1, -1, BUTTON_PREFIX + step)]
        return [Click(*self._points[cell]) for cell in step]

    def __iter__(self) -> Iterator[str]:
        return iter(self._named)

    def __len__(self) -> int:
        return len(self._named)
