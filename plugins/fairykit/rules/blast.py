"""Captures that destroy more than their victim."""

from boardkit.lazy import Lazy
from fairykit.core.pieces import NEUTRAL, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.settings import Letters, letters_of, names_of


class Blast(Rule):
    """A capture also removes the capturer, and every man around it but pawns."""

    name = "explosion"

    def __init__(self, spares: Letters = "pawns", immune: Letters = ()) -> None:
        """It `spares` some men that stand by. The `immune` survive even their own captures."""
        self.spares, self.immune = spares, immune

    def bind(self) -> None:
        self.around = Lazy(self.board.neighbours)
        self._immune = letters_of(self, self.immune)
        self._spared = tuple(dict.fromkeys(letters_of(self, self.spares) + self._immune))

    def effects(self, before: Position, step: Step, after: Position) -> None:
        if after.taken and step.target is not None:
            for cell in (step.target, *self.around[step.target]):
                safe = self._immune if cell == step.target else self._spared
                man = after.cells[cell]
                if man and man.owner != NEUTRAL and man.kind.letter not in safe:
                    after.take(cell)

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        """There is no check once the enemy king is gone, or while taking ours would destroy it."""
        if not so_far:
            return False
        theirs = [king for enemy in self.army.enemies[seat] for king in position.royals(enemy)]
        near = {cell for king in position.royals(seat) for cell in self.around[king]}
        return bool(theirs) and near.isdisjoint(theirs)

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        if any(victim.royal and victim.owner == before.seat for _, victim in after.taken):
            return "that would blow up your own king"
        return None

    def describe(self) -> str:
        text = "A capture also removes the capturer, and every man around it"
        text += f" that is not a {names_of(self, self._spared)}." if self._spared else "."
        if self._immune:
            text += f" A {names_of(self, self._immune)} survives its own captures."
        if any(kind.royal for kind in self.army.kinds.values()):
            text += " You may not blow up your own king, and kings that touch are not in check."
        return text


class Truce(Rule):
    """A listed man cannot capture one of its own kind."""

    name = "truce"

    def __init__(self, men: Letters) -> None:
        """`men` lists the kinds."""
        self.men = men

    def bind(self) -> None:
        self._kinds = [self.army.kind(letter) for letter in letters_of(self, self.men)]

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        kind, cells = position[origin].kind, position.cells
        if kind not in self._kinds:
            return steps
        return [
            step
            for step in steps
            if not any((man := cells[cell]) and man.kind is kind for cell in step.victims)
        ]

    def describe(self) -> str:
        return " ".join(f"A {kind.name} cannot capture a {kind.name}." for kind in self._kinds)
