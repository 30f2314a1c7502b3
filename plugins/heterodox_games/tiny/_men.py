"""The further men that the inventor of the smallest games offers."""

from collections.abc import Iterator
from typing import NamedTuple

from fairykit import Kind, Piece, Position, Rule, Step
from fairykit.core.betza import betza
from fairykit.core.board import PAWN_CAPTURE, PAWN_STEP, Board
from fairykit.core.movement import Line, Term
from fairykit.notation.explain import man_on

_ROOK_STEP, _PAWN_STEP = Term((1, 0)), Term(PAWN_STEP)
_TRIAGONAL = Term((1, 1, 1), spelling="the unicorn")


def _two_steps(board: Board, piece: Piece, origin: int, step: Term) -> Iterator[tuple[int, int]]:
    """The middle and the end of each way. No three cells are in line, so each turns a corner."""
    for first in step.lines(board, piece, origin):
        for second in step.lines(board, piece, first.cells[0]):
            if second.cells[0] != origin:
                yield first.cells[0], second.cells[0]


class Crooked(NamedTuple):
    """One step, and from an empty cell perhaps a second."""

    step: Term

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        yield from self.step.lines(board, piece, origin)
        for middle, end in _two_steps(board, piece, origin, self.step):
            yield Line((end,), captures=self.step.captures, clear=(middle,))


class OverTheCorner:
    """A capture by two rook's steps, over a man on the cell between."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        for middle, end in _two_steps(board, piece, origin, _ROOK_STEP):
            yield Line((end,), quiet=False, screen=(middle,))


class Jumping(Rule):
    """A draught king captures an enemy on 2 by jumping over it to an empty cell."""

    name = "draught-king"

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        man = position[origin]
        if man.kind is not DRAUGHT_KING:
            return steps
        for middle, end in _two_steps(self.board, man, origin, _ROOK_STEP):
            victim = position.cells[middle]
            if victim and victim.camp in man.prey and not position.cells[end]:
                for step in self.army.arrivals(Step.moving(man, origin, end)):
                    steps.append(step.but(edits=((middle, None), *step.edits), victims=(middle,)))
        return steps


class FreezingAhead(Rule):
    """An immobilizer freezes an enemy on the next cell of the round from its home."""

    name = "immobilizer"

    def bind(self) -> None:
        rounds = ([self.board.index[n] for n in each if n in self.board.index] for each in _ROUNDS)
        self._next = [dict(zip(cells, (*cells[1:], cells[0]), strict=True)) for cells in rounds]

    def immobilizes(self, position: Position, cell: int) -> str | None:
        for enemy in self.referee.enemy_placements(position, position[cell].owner):
            man = enemy.piece
            if man.kind is IMMOBILIZER and self._next[man.owner][enemy.cell] == cell:
                return f"{man_on(self.referee, position, cell)} is frozen"
        return None


_ROUNDS = "1234", "3214"
_GLIDE = Crooked(_ROOK_STEP._replace(captures=False))
DEMOTER = Kind("D", "demoter", (_PAWN_STEP._replace(captures=False),))
DRAUGHT_KING = Kind("J", "draught king", "mW", rules=(Jumping(),))
IMMOBILIZER = Kind("I", "immobilizer", (_GLIDE,), rules=(FreezingAhead(),))
_BEROLINA = Term(PAWN_CAPTURE, captures=False), _PAWN_STEP._replace(quiet=False)
#: By the option that adds it.
FURTHER_MEN = {
    "crooked_rook": Kind("C", "crooked rook", (Crooked(_ROOK_STEP),)),
    "cannon": Kind("A", "cannon", (_GLIDE, OverTheCorner())),
    "draught_king": DRAUGHT_KING,
    "immobilizer": IMMOBILIZER,
    "demoter": DEMOTER,
    "berolina_pawn": Kind("E", "Berolina pawn", _BEROLINA, pawn=True),
    "shogi_pawn": Kind("S", "shogi pawn", (_PAWN_STEP,), pawn=True),
    "stone_general": Kind("G", "stone general", (Term(PAWN_CAPTURE),), pawn=True),
    "lance": Kind("L", "lance", (Crooked(_PAWN_STEP),), pawn=True),
}
UNICORN = Kind("U", "unicorn", (_TRIAGONAL,))
COMPOUNDS = (
    Kind("W", "rook-bishop", "WF"),
    Kind("Y", "rook-unicorn", (*betza("W"), _TRIAGONAL)),
    Kind("V", "bishop-unicorn", (*betza("F"), _TRIAGONAL)),
)
