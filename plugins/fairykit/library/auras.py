"""Men that hinder their neighbours, and men that are hard to capture."""

from collections.abc import Iterable

from fairykit.core.movement import Gate
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.core.rays import empty_run
from fairykit.library.powers import Mover, Obstacle, Power, PoweredRule
from fairykit.notation.explain import man_on


class Freezes(Power):
    """The enemies next to it cannot move, and give no check."""


class FreezesBack(Power):
    """It freezes only the enemies that freeze."""


class Gazes(Power):
    """The enemies that it sees along a queen's lines cannot move, and give no check."""


class Freezing(PoweredRule):
    """Holds still the men that an immobilizer, a chameleon or a gorgon freezes."""

    name = "freezing"

    def _frozen(self, position: Position) -> frozenset[int]:
        cells: frozenset[int] | None = position.memo.get(Freezing)
        if cells is None:
            freezers = self.powers.men_with(position, Freezes)
            held = {cell for freezer in freezers for cell in self._enemies_by(position, freezer)}
            for chameleon in self.powers.men_with(position, FreezesBack) if freezers else ():
                held.update(set(self._enemies_by(position, chameleon)).intersection(freezers))
            for gorgon in self.powers.men_with(position, Gazes):
                held.update(self._enemies_seen(position, gorgon))
            cells = position.memo[Freezing] = frozenset(held)
        return cells

    def _enemies_by(self, position: Position, cell: int) -> Iterable[int]:
        men, around = position.cells, self.powers.survey.neighbours[cell]
        return (each for each in around if (man := men[each]) and position[cell].opposes(man))

    def _enemies_seen(self, position: Position, cell: int) -> Iterable[int]:
        men = self.powers.ground(position).cells
        for ray in self.powers.survey.queen_rays[cell]:
            i = empty_run(ray, men)
            if i < len(ray) and position[cell].opposes(position[ray[i]]):
                yield ray[i]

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
