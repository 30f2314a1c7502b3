"""Men that turn to stone."""

from fairykit.core.pieces import NEUTRAL, Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.settings import Letters, letters_of, names_of
from fairykit.rules.walls import WALL


class Petrify(Rule):
    """A man that captures turns into a wall, so a king that would cannot capture."""

    name = "petrify"
    brings = (WALL,)
    # After a blast, whose dead it may turn too.
    order = 1

    def __init__(self, men: Letters = "all", *, bystanders: bool = False) -> None:
        """`men` are the kinds that do. With `bystanders`, so do the men that a blast destroys."""
        self.men, self.bystanders = men, bystanders

    def bind(self) -> None:
        self._men = [letter for letter in letters_of(self, self.men) if letter != WALL.letter]

    def describe(self) -> str:
        turns = f"A {names_of(self, self._men)} that captures turns into a wall. " * bool(self._men)
        return (
            turns
            + "The men around a blast turn into walls. " * self.bystanders
            + "Nothing can take a wall, land on it or slide through it."
            + " A king cannot capture." * any(self.army.kinds[each].royal for each in self._men)
        )

    def equip(self, piece: Piece) -> None:
        if piece.royal and piece.kind.letter in self._men:
            piece.prey = frozenset()

    def effects(self, before: Position, step: Step, after: Position) -> None:
        if not after.taken or step.target is None or step.piece is None:
            return
        wall = self.army.piece(WALL.letter, NEUTRAL)
        for cell, _ in after.taken if self.bystanders else ():
            if cell != step.target and cell not in step.victims:
                after.put(cell, wall)
        if after.cells[step.target] and step.piece.kind.letter in self._men:
            after.take(step.target)
        # A pawn that promotes by the capture leaves a wall only if its new kind would.
        if not after.cells[step.target] and step.arrival and step.arrival.kind.letter in self._men:
            after.put(step.target, wall)
