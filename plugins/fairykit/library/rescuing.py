"""The Red Cross man, who moves only to shield the king."""

from collections.abc import Iterator

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.library.geometry import rings
from fairykit.library.powers import Mover, Power


class Interposes(Power):
    """While its king is attacked, it leaps to the nearest empty cell that stops the attack."""

    def actions(self, at: Mover, position: Position) -> Iterator[Step]:
        key = Interposes, at.man
        if key not in position.memo:
            position.memo[key] = self._shields(at, position)
        shields = position.memo[key]
        for ring in rings(at.powers.board, at.origin) if shields else ():
            if nearest := [cell for cell in ring if cell in shields]:
                yield from (step for cell in nearest for step in at.steps_to(cell))
                return

    def _shields(self, at: Mover, position: Position) -> set[int]:
        referee, kings = at.powers.referee, set(position.royals(at.side))
        checkers = {cell for king in kings for cell in referee.attackers(position, king, at.side)}

        def shields(cell: int) -> bool:
            probe = position.edited(((cell, at.man),))
            steps = (step for checker in checkers for step in referee.reach(probe, checker))
            return all(kings.isdisjoint(step.victims) for step in steps)

        empty = (cell for cell, man in enumerate(position.cells) if man is None)
        return set(filter(shields, empty)) if checkers else set()
