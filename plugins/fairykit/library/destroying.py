"""The rapid destroyer, which captures man after man in one turn."""

import re
from collections.abc import Iterable, Iterator

from boardkit.errors import InvalidDefinition
from fairykit.core.movement import is_open
from fairykit.core.pieces import Piece, Placement, Step
from fairykit.core.position import Position
from fairykit.library.powers import Lender, Mover, Power, PoweredRule

_JOINT = re.compile(r"(?<!<)>(?=\w)")
_BARE_COMMA = re.compile(r"(?<=[0-9])([a-z]{1,2}[0-9]{1,2}),(?=\1)")


class Destroys(Power):
    """It captures men of either side, but only those that no other man bears on."""

    def refine(self, at: Mover, steps: list[Step]) -> list[Step]:
        position = at.position
        own = frozenset(position.men(at.man.owner)).difference(position.royals(at.man.owner))
        return [
            step.but(tag=Destroying.name) if position.captures(step) else step
            for step in at._replace(also=own).walk()
            if not any(position.cells[cell] and self._is_covered(at, cell) for cell in step.victims)
        ]

    def _is_covered(self, at: Mover, cell: int) -> bool:
        powers, position, own = at.powers, at.position, at.powers.own
        return any(
            powers.bears_on(position, placed.cell, style, cell)
            for placed in position.everyone()
            if placed.cell not in (cell, at.origin)
            for style in (own[placed.piece][0], *powers.holding(position, placed.cell).captures)
        )


class Destroying(PoweredRule):
    """A capture that is to be followed by another ends with `>`, as in `a1a4>a4d7`.

    Each is a step of its own, so that the chains never have to be listed.
    """

    name = "destroy"
    order = 5
    _GOES_ON = ">"

    def bind(self) -> None:
        super().bind()
        if self.referee.turn.many_steps:
            raise InvalidDefinition("a rapid destroyer cannot be mixed with turns of several moves")

    def respell(self, text: str) -> str:
        """Parts the captures of a chain, and supplies a `>` that was left out before a comma."""
        return _JOINT.sub(">,", _BARE_COMMA.sub(r"\1>", text))

    def _goes_on(self, position: Position) -> bool:
        return bool(position.steps) and position.steps[-1].text.endswith(self._GOES_ON)

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterator[Step]:
        for step in steps:
            yield step
            if step.tag == self.name and not step.text.endswith(self._GOES_ON):
                yield step.suffixed(self._GOES_ON)

    def pending(self, position: Position) -> Iterable[Step] | None:
        if not self._goes_on(position):
            return None
        cell = position.steps[-1].target
        if cell is None or position.cells[cell] is None:
            return ()
        steps = [
            step.but(joiner="")
            for step in self.referee.reach(position, cell)
            if step.tag == self.name and not any(k.cell in step.victims for k in position.kings)
        ]
        return self.referee.with_choices(position, steps)

    def must_be_safe(self, position: Position) -> bool:
        return not self._goes_on(position)

    def can_finish(self, position: Position) -> bool | None:
        return self._can_stop(position, set()) if self._goes_on(position) else None

    def _can_stop(self, position: Position, tried: set[tuple[Piece | None, ...]]) -> bool:
        """Chains that take the same men in another order are searched only once."""
        if self._stays_in_check(position):
            return False
        onward = []
        for step in self.pending(position) or ():
            if step.text.endswith(self._GOES_ON):
                onward.append(step)
            elif self.referee.is_legal(position, step):
                return True
        for step in onward:
            after = self.referee.attempt(position, step)
            if not isinstance(after, str) and (men := tuple(after.cells)) not in tried:
                tried.add(men)
                if self._can_stop(after, tried):
                    return True
        return False

    def _stays_in_check(self, position: Position) -> bool:
        """Whether the check comes from a man that no chain could ever take.

        Taking men only opens lines, so an attack along a plain line lasts as long as its man
        does. Without this, a mate could be proved only by trying every chain.
        """
        referee, powers, seat = self.referee, self.powers, position.seat
        if referee.rulebook.effects or powers.obstacles or referee.rulebook.find(Lender):
            return False
        if not referee.in_check(position, seat):
            return False
        guards = self._lasting_guards(position)
        return any(
            cell in guards[king]
            for king in position.royals(seat)
            if king in guards
            for cell in referee.attackers(position, king, seat)
        )

    def _lasting_guards(self, position: Position) -> dict[int, set[int]]:
        """The men that the destroyer can never take, each with those of them that bear on it."""
        men = [man for man in position.everyone() if man.cell != position.steps[-1].target]
        plain = [man for man in men if not self.powers.own[man.piece][0].powers]
        guards = {man.cell: _bearing_on(man.cell, plain, position) for man in men}
        while loose := {cell for cell in guards if not (guards[cell] or position[cell].royal)}:
            guards = {cell: left - loose for cell, left in guards.items() if cell not in loose}
        return guards


def _bearing_on(cell: int, men: list[Placement], position: Position) -> set[int]:
    """The men with an open line to the cell that needs no screen."""
    gates = ((man.cell, gate) for man in men for gate in man.attacks.get(cell, ()))
    return {origin for origin, gate in gates if not gate[1] and is_open(gate, position.cells)}
