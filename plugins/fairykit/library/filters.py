"""Men whose moves depend on a count, a search or the kings."""

from collections.abc import Iterator

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.library import geometry
from fairykit.library.powers import Mover, Power, has
from fairykit.rule import Rule


class Roams(Power):
    """Any number of knight's leaps over empty cells."""

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        cells, leaps = at.position.cells, at.powers.survey.knight_leaps
        reached = {at.origin, *(step.target for step in steps)}
        landings = [step.target for step in steps if step.target is not None]
        hindered = bool(at.powers.obstacles)
        for landing in landings:
            for cell, _ in leaps[landing] if cells[landing] is None else ():
                if cell in reached or (cells[cell] is not None and not at.takes(cell)):
                    continue
                if not hindered or at.may_pass(((landing,), ()), cell):
                    reached.add(cell)
                    landings.append(cell)
                    steps += at.steps_to(cell)
        return steps


class Counts(Power):
    """Along a queen's line, exactly as far as there are men on it."""

    demands = (geometry.need_straight_lines,)

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        cells = at.position.cells
        for ahead, behind in at.powers.survey.through[at.origin]:
            others = sum(cells[cell] is not None for cell in {*ahead, *behind})
            if others < len(ahead) and (cells[ahead[others]] is None or at.takes(ahead[others])):
                steps += at.steps_to(ahead[others])
        return steps


class Battles(Power):
    """In check, it goes further than one step only to capture."""


class Battling(Rule):
    """A king battler cannot run from a check."""

    name = "king-battler"

    def narrow(self, position: Position, step: Step) -> str | None:
        man, origin = step.piece, step.origin
        if man is None or origin is None or step.tag != "move" or not has(man, Battles):
            return None
        if position.captures(step) or step.target in self.board.neighbours(origin):
            return None
        if self.referee.in_check(position, position.seat):
            return f"in check, your {man.kind.name} goes further than one step only to capture"
        return None


class Stalks(Power):
    """Each move ends nearer an enemy king, and may be a jump to any cell that is not attacked."""

    demands = (geometry.need_no_seams,)

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        now = self._distance(at, at.origin)
        return [s for s in steps if s.target is not None and self._distance(at, s.target) < now]

    def jumps(self, at: Mover) -> Iterator[Step]:
        now = self._distance(at, at.origin)
        for cell, man in enumerate(at.position.cells):
            if man is None and self._distance(at, cell) < now:
                yield from (step.but(tag=Stalking.jump) for step in at.steps_to(cell))

    def _distance(self, at: Mover, cell: int) -> int:
        kings = (k.cell for k in at.position.kings if k.piece.owner in at.prey or k.cell in at.also)
        board = at.powers.board
        return min((geometry.squared_distance(board, cell, king) for king in kings), default=0)


class Stalking(Rule):
    """An assassin jumps only to safety."""

    name = "assassin"
    jump = "jump"

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        cell = step.target
        if step.tag != self.jump or cell is None:
            return None
        if next(self.referee.attackers(after, cell, before.seat), None) is None:
            return None
        return f"{self.board.names[cell]} is attacked, so it cannot be reached by a jump"
