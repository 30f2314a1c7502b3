"""Men that hinder their neighbours, and men that are hard to capture."""

from collections.abc import Iterable

from fairykit.core.movement import Gate
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.library.powers import Mover, Obstacle, Power, PoweredRule
from fairykit.notation.explain import man_on


class Freezes(Power):
    """The enemies next to it cannot move, and give no check."""


class FreezesBack(Power):
    """It freezes only the enemies that freeze."""


class Freezing(PoweredRule):
    """Holds still the men that an immobilizer or a chameleon freezes."""

    name = "freezing"

    def _frozen(self, position: Position) -> frozenset[int]:
        cells: frozenset[int] | None = position.memo.get(Freezing)
        if cells is None:
            freezers = self.powers.men_with(position, Freezes)
            held = {cell for freezer in freezers for cell in self._enemies_by(position, freezer)}
            for chameleon in self.powers.men_with(position, FreezesBack) if freezers else ():
                held.update(set(self._enemies_by(position, chameleon)).intersection(freezers))
            cells = position.memo[Freezing] = frozenset(held)
        return cells

    def _enemies_by(self, position: Position, cell: int) -> Iterable[int]:
        men, around = position.cells, self.powers.survey.neighbours[cell]
        return (each for each in around if (man := men[each]) and position[cell].opposes(man))

    def immobilizes(self, position: Position, cell: int) -> str | None:
        is_frozen = cell in self._frozen(position)
        return f"{man_on(self.referee, position, cell)} is frozen" if is_frozen else None


class BlocksWidely(Power):
    """Enemies may stop next to it, but not pass."""


class WideBlocking(PoweredRule, Obstacle):
    """Cuts the rides and lame leaps that would pass a wide blocker."""

    name = "wide-blocking"

    def lets(self, at: Mover, gate: Gate, target: int) -> bool:
        passed = gate[0] + gate[1]
        for blocker in self.powers.men_with(at.position, BlocksWidely) if passed else ():
            man = at.position[blocker]
            if man.owner in self.army.enemies[at.side] or (man.shared and blocker != at.origin):
                around = self.powers.survey.neighbours[blocker]
                if any(cell in around for cell in (passed[:-1] if target == blocker else passed)):
                    return False
        return True


class Immune(Power):
    """Nothing can capture it."""

    def yields(self, victim: Piece, taker: Piece) -> bool:
        return False


class Barrier(Power):
    """It captures its own side's men. Only its king or an enemy barrier can capture it."""

    def yields(self, victim: Piece, taker: Piece) -> bool:
        if victim.camp in taker.prey:
            return self in taker.kind.movements
        return taker.royal and taker.owner == victim.owner

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        for cell in at.powers.survey.neighbours[at.origin]:
            if (man := at.position.cells[cell]) and not man.royal:
                own = man.owner == at.man.owner and cell not in at.also
                fair = own or self in man.kind.movements
                if fair and at._replace(also=frozenset({cell})).takes(cell):
                    steps += at.steps_to(cell)
        return steps
