"""The rule that adds the men's actions to their moves, and lists each step only once."""

from collections.abc import Iterable, Iterator

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.core.texts import distinct
from fairykit.library.powers import PoweredRule, Powers


class Listing(PoweredRule):
    """Ways to the same result are one step. Different results get different texts."""

    name = "piece-actions"
    # It must see every other rule's steps and choices.
    order = 6

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        powers, own = self.powers, self.powers.own
        movers = [
            powers.mover(position, placed.cell)
            for placed in position.placements[position.seat]
            if (placed.piece.marks or own[placed.piece][0].powers)
            and not self.referee.immobility.of(position, placed.cell)
        ]
        for at in movers:
            for power in powers.in_force(position, at.origin):
                yield from power.actions(at, position)
        # A jump may yet be vetoed, so it must not stand in for an action with the same result.
        for at in movers:
            if origin in (None, at.origin):
                for style in (own[at.man][0], *sorted(at.holding.quiet)):
                    for power in style.powers:
                        yield from power.jumps(at)

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterator[Step]:
        return distinct(self.board, steps)


#: What every kind with a power that changes its moves must bring.
POWERED = (Powers(), Listing())
