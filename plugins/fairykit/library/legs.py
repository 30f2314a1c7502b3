"""Moves of more than one leg: the lion's, and a bounce."""

from collections.abc import Iterable, Iterator

from fairykit.core.board import Board
from fairykit.core.movement import Line
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.library.powers import Mover, Power, PoweredRule, has
from fairykit.rule import Rule
from fairykit.rules.lion import PASS, LionPower, TwoSteps


class Passes(Power):
    """It may stay where it is. This is never lent."""

    def actions(self, at: Mover, position: Position) -> Iterable[Step]:
        return (PASS.but(piece=at.man),) if has(at.man, type(self)) else ()


class Passing(Rule):
    """Shows the button for a pass."""

    name = "passing"
    passes = True


class Prowls(Passes):
    """Lion power, in a form that can be lent, frozen and refused a victim."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterable[Line]:
        return TwoSteps().lines(board, piece, origin)

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        return [*steps, *at.powers.referee.rulebook.get(Prowling).double_moves(at)]

    def actions(self, at: Mover, position: Position) -> Iterable[Step]:
        around = at.powers.survey.neighbours[at.origin]
        has_room = any(position.cells[cell] is None for cell in around)
        return super().actions(at, position) if has_room else ()


class Prowling(LionPower):
    """The double moves of the library's lion, and of any man that borrows from it."""

    name = "lion-steps"

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        """None, since they come through the man's power."""
        return iter(())

    def double_moves(self, at: Mover) -> Iterator[Step]:
        neighbours = at.powers.survey.neighbours
        for middle in filter(at.takes, neighbours[at.origin]):
            for step in self._double_moves(at.position, at.origin, middle, neighbours[middle]):
                if all(map(at.takes, step.victims)):
                    yield from at.powers.army.arrivals(step) if at.man.marks else (step,)

    def explain(self, position: Position, text: str) -> str | None:
        return "none of your men can pass" if text.lower() == PASS.text else None


class Bounces(Power):
    """A man that could move to its cell, were that empty, may move on from there."""


class Bouncing(PoweredRule):
    """A bounce is written as a move from where the man began to where it ends."""

    name = "trampolines"
    changes = ("one-leg",)
    order = 1

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        trampolines = [each for each in self.powers.men_with(position, Bounces) if each != origin]
        if not trampolines:
            return steps
        start, steps = self.powers.mover(position, origin), list(steps)
        stands = [start]
        for at in stands:
            for cell in [each for each in trampolines if self._arrives(at, each)]:
                trampolines.remove(cell)
                on_it = start.position.edited(((origin, None), (cell, start.man)))
                stands.append(start._replace(position=on_it, origin=cell))
                steps += (
                    self._bounce(start, cell, step)
                    for step in self.powers.moves(stands[-1])
                    if step.target not in (origin, cell) and not step.san
                )
        return steps

    def _arrives(self, at: Mover, cell: int) -> bool:
        if not self.powers.might_reach(at, cell):
            return False
        vacated = at._replace(position=at.position.edited(((cell, None),)), only=frozenset())
        return any(step.target == cell for step in self.powers.moves(vacated))

    def _bounce(self, start: Mover, trampoline: int, last_leg: Step) -> Step:
        names = self.board.names
        edits = (edit for edit in last_leg.edits if edit[0] != trampoline)
        return last_leg.but(
            text=names[start.origin] + last_leg.text.removeprefix(names[trampoline]),
            origin=start.origin,
            edits=((start.origin, None), *edits),
            clicks=(start.origin, *last_leg.clicks[1:]),
            crossed=(),
        )
