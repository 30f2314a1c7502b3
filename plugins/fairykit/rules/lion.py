"""Lion power: two steps in one move, with a capture on either or both."""

from collections.abc import Iterator
from typing import NamedTuple

from boardkit.lazy import Lazy
from fairykit.core.betza import betza
from fairykit.core.board import Board
from fairykit.core.movement import Line
from fairykit.core.pieces import Button, Clicks, Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from heterodox import spend

#: For each cell that a first step reaches, where a second may end. That includes the origin.
Forks = dict[int, tuple[int, ...]]
PASS = Step("pass", None, None, None, (), (Button.labelled("pass", "Pass"),), tag="pass")


class TwoSteps(NamedTuple):
    """A leap to wherever one or two steps lead. Its man must bring the rule `LionPower`.

    `along` is a Betza string of steps such as `fF`, whose lines the man must keep to. Without it
    the man takes king's steps, and may turn between them.
    """

    along: str = ""

    def describe(self) -> str:
        lines = {"": "as a king", "fW": "straight forward", "fF": "along a forward diagonal"}
        how = lines.get(self.along, f"along a line of {self.along}")
        return f"Makes one or two steps {how} in one move, and may leap to wherever they lead."

    def forks(self, board: Board, piece: Piece, origin: int) -> Forks:
        if not self.along:
            return {middle: board.neighbours(middle) for middle in board.neighbours(origin)}
        return {
            middle: (origin, *(cell for cell, _ in board.step(middle, onward)))
            for term in betza(self.along)
            for vector in term.vectors(board)
            for middle, onward in board.step(origin, board.orient(vector, piece.facing, origin))
        }

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        forks = self.forks(board, piece, origin)
        cells = dict.fromkeys(cell for middle, ends in forks.items() for cell in (middle, *ends))
        return (Line((cell,)) for cell in cells if cell != origin)


def _powers_of(piece: Piece) -> list[TwoSteps]:
    return [each for each in piece.movements if isinstance(each, TwoSteps)]


class LionPower(Rule):
    """A man with two steps may capture on its first and then go on, or go back.

    Such a move names all three cells. Stepping to an empty cell and back is written `pass`.
    """

    name = "lion-power"
    passes = True

    def bind(self) -> None:
        self._forks = Lazy(self._find_forks, limit=4096)
        self._powers = Lazy(_powers_of, limit=1024)

    def forks(self, piece: Piece, origin: int) -> Forks:
        return self._forks[piece, origin]

    def _find_forks(self, man: tuple[Piece, int]) -> Forks:
        powers = self._powers[man[0]]
        return {
            middle: ends for each in powers for middle, ends in each.forks(self.board, *man).items()
        }

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        may_pass, cells = False, position.cells
        for cell in self._lions(position) if origin is None else (origin,):
            if (piece := cells[cell]) and self._powers[piece] and piece.owner == position.seat:
                for middle, ends in self.forks(piece, cell).items():
                    if (victim := cells[middle]) is None:
                        may_pass = True
                    elif victim.camp in piece.prey:
                        yield from self._double_moves(position, cell, middle, ends)
        if may_pass:
            yield PASS

    def _lions(self, position: Position) -> list[int]:
        own, powers = position.placements[position.seat], self._powers
        spend(len(own) / 32)
        return [placed.cell for placed in own if powers[placed.piece]]

    def _double_moves(
        self, position: Position, origin: int, middle: int, ends: tuple[int, ...]
    ) -> Iterator[Step]:
        piece, names = position[origin], self.board.names
        for end in ends:
            second = None if end == origin else position.cells[end]
            if second is None or second.camp in piece.prey:
                sign = "x" if second else "-"
                yield Step(
                    names[origin] + names[middle] + names[end],
                    piece,
                    origin,
                    end,
                    edits=((origin, None), (middle, None), (end, piece)),
                    clicks=(origin, middle, end),
                    victims=(middle, end) if second else (middle,),
                    tag=self.name,
                    san=f"{piece.kind.letter}{names[origin]}x{names[middle]}{sign}{names[end]}",
                )

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == self.name:
            after.trail += ((step.victims[0], None),)

    def explain(self, position: Position, text: str) -> str | None:
        if text.lower() == PASS.text:
            return "only a man with lion power can pass, by stepping to an empty cell and back"
        return None

    def prompt(self, position: Position, selection: Clicks, steps: list[Step]) -> str | None:
        if len(selection) == 2 and any(step.tag == self.name for step in steps):
            return "Choose where its second step ends, or press the button to stop there."
        return None
