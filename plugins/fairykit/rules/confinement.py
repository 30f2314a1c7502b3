"""Moves that depend on where a man is: a region that it may not leave, or one where it gains."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from fairykit.boards.regions import Region
from fairykit.core.betza import betza
from fairykit.core.board import Board
from fairykit.core.movement import Line
from fairykit.core.pieces import Movement, Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.settings import (
    Sided,
    cells_by_kind,
    cells_by_seat,
    letters_of,
    regions_in_words,
)


class _Into(NamedTuple):
    """It may pass over other cells, but stops only on these."""

    movement: Movement
    cells: frozenset[int]

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        for line in self.movement.lines(board, piece, origin):
            passed = line.clear
            for inside, run in groupby(line.cells, self.cells.__contains__):
                cells = tuple(run)
                if inside:
                    yield line._replace(cells=cells, clear=passed)
                passed += cells


class _From(NamedTuple):
    gained: Movement
    cells: frozenset[int]

    def describe(self) -> str:
        return "It has more moves in some places."

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        if origin in self.cells:
            yield from self.gained.lines(board, piece, origin)


class Confinement(Rule):
    """Some men move, attack and are dropped only within a region."""

    name = "confinement"
    # After the rules that give a man further moves.
    order = 2

    def __init__(self, regions: Mapping[str, Sided[Region]]) -> None:
        """`regions` gives each kind's cells, as in `{"K A" = "first 3 ranks"}`."""
        self.regions = regions

    def bind(self) -> None:
        self._cells = cells_by_kind(self, self.regions)

    def allows(self, piece: Piece, cell: int) -> bool:
        regions = self._cells.get(piece.kind.letter)
        return regions is None or cell in regions[max(piece.owner, 0)]

    def equip(self, piece: Piece) -> None:
        if regions := self._cells.get(piece.kind.letter):
            cells = regions[max(piece.owner, 0)]
            piece.movements = tuple(_Into(movement, cells) for movement in piece.movements)

    def narrow(self, position: Position, step: Step) -> str | None:
        """For the moves that other rules lend it."""
        man, cell = step.piece, step.target
        if man and cell is not None and step.tag != "castling" and not self.allows(man, cell):
            return f"the {man.kind.name} may not go to {self.board.names[cell]}"
        return None

    def describe(self) -> str:
        return " ".join(
            f"The {self.army.kinds[letter].name} may go only to {regions_in_words(self, regions)}."
            for letter, regions in self._cells.items()
        )

    def describe_man(self, piece: Piece) -> str:
        regions = self._cells.get(piece.kind.letter)
        return f"It may go only to {regions_in_words(self, regions)}." if regions else ""


class ExtraMoves(Rule):
    """Some men have further moves while they stand in a region."""

    name = "extra-moves"

    def __init__(self, moves: Mapping[str, str], region: Sided[Region] = "all") -> None:
        """`moves` gives each kind's as a Betza string, which it has while it is in the `region`."""
        self.moves, self.region = moves, region

    def bind(self) -> None:
        self._cells = cells_by_seat(self, self.region)
        self._moves = {
            letter: moves for men, moves in self.moves.items() for letter in letters_of(self, men)
        }
        for moves in self._moves.values():
            for term in betza(moves):
                term.vectors(self.board)
        # A pawn that gains a move may be able to come back.
        self.undoes_progress = True

    def equip(self, piece: Piece) -> None:
        terms, cells = (
            betza(self._moves.get(piece.kind.letter, "")),
            self._cells[max(piece.owner, 0)],
        )
        piece.movements += tuple(_From(term, cells) for term in terms)

    def describe(self) -> str:
        where = regions_in_words(self, self._cells)
        return " ".join(
            f"From {where}, the {self.army.kinds[letter].name} also moves as {moves} (Betza)."
            for letter, moves in self._moves.items()
        )

    def describe_man(self, piece: Piece) -> str:
        where = regions_in_words(self, self._cells)
        return f"Those places are {where}." if piece.kind.letter in self._moves else ""
