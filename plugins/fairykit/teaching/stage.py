"""A few men on a game's own board, and what the referee lets one of them do there."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import islice

from fairykit.core.pieces import Edit, Piece, Step
from fairykit.core.position import Position
from fairykit.play.referee import Referee
from heterodox import InvalidPosition

#: Late enough that no rule of the first turns applies.
_MOVE_NUMBER = 10
#: On a larger board, a capture is looked for only along a man's lines and next to it.
_MOST_CELLS = 150


def empty_position(referee: Referee, seat: int, men: Iterable[Edit]) -> Position:
    """No other men, nothing in hand, no rights and no past."""
    position = Position([None] * len(referee.board.cells), seat, 0, _MOVE_NUMBER).edited(men)
    for rule in referee.rulebook.rules:
        if rule.slot:
            rule.read(position, "")
    referee.recall(position, {})
    return position


class Stage:
    """Check is left aside, and so is the shape of a turn. Every other rule has its say."""

    def __init__(self, referee: Referee, position: Position, origin: int) -> None:
        self.referee, self.position, self.origin = referee, position, origin
        self.piece = position[origin]

    def among(self, men: Mapping[int, Piece | None]) -> "Stage":
        return Stage(self.referee, self.position.edited(men.items()), self.origin)

    def offered(self) -> list[Step]:
        """The piece's steps, before any is ruled out."""
        steps = self.referee.candidates(self.position, self.origin)
        lifted = self.origin, None
        return [
            s
            for s in steps
            if s.origin == self.origin or (s.piece is self.piece and lifted in s.edits)
        ]

    def after(self, step: Step) -> Position | None:
        """None if the step is refused."""
        referee, before = self.referee, self.position
        rulebook, turn = referee.rulebook, referee.turn
        if any(narrow(before, step) for narrow in rulebook.narrow if narrow != turn.narrow):
            return None
        after = referee.play(before, step)
        vetoes = (veto for veto in rulebook.veto if veto != turn.veto)
        return None if any(veto(before, step, after) for veto in vetoes) else after

    @cached_property
    def played(self) -> dict[Step, Position]:
        return {step: after for step in self.offered() if (after := self.after(step))}

    @cached_property
    def moves(self) -> set[int]:
        """The cells to which it can go without capturing what stands there."""
        return {
            step.target
            for step, after in self.played.items()
            if step.target is not None and step.arrival
            if step.target not in (self.origin, *dict(after.taken))
        }

    def elsewhere(self) -> "Stage | None":
        """The piece after a move that a rule gives it, since it may have other powers there."""
        own = self.piece.placements[self.origin].watched
        for step, after in self.played.items():
            if step.target in self.moves - own and after.cells[step.target] is self.piece:
                return Stage(self.referee, self.position.edited(step.edits), step.target)
        return None

    @property
    def victims(self) -> set[int]:
        """The other men that it can capture. To force a man off the board is no capture."""
        if not self.piece.prey:
            return set()
        taken = (cell for after in self.played.values() for cell, _ in after.taken)
        return {cell for cell in taken if cell != self.origin and self.position.cells[cell]}

    def threats(self, baits: list[Piece]) -> set[int]:
        """The empty cells on which it could capture an enemy of these kinds."""
        if not (baits and self.piece.prey):
            return set()
        board, cells = self.referee.board, self.position.cells
        placed = self.piece.placements[self.origin]
        empty = [cell for cell in board.cells if cells[cell] is None]
        attacked = [cell for cell in empty if placed.bears_on(cell, cells)]
        if len(board.cells) > _MOST_CELLS:
            empty = [cell for cell in board.neighbours(self.origin) if cells[cell] is None]
        # Among many kinds there may be one that nothing captures, which says nothing of this man.
        immune = int(len(baits) > 3)

        def takes(cell: int) -> bool:
            escapes = (bait for bait in baits if not self.among({cell: bait})._takes(cell))
            return next(islice(escapes, immune, None), None) is None

        # Where a man's lines cover hundreds of cells, a sample shows whether a rule bars any.
        many = len(attacked) > _MOST_CELLS // 2 and not self.referee.rulebook.reach
        sure = set(attacked) if many and all(map(takes, attacked[:: len(attacked) // 8])) else set()
        return sure | set(filter(takes, {*attacked, *empty} - sure))

    def _takes(self, cell: int) -> bool:
        return any(self.after(step) for step in self.offered() if cell in step.victims)

    def objections(self) -> set[str]:
        """Why some man could not stand where it does. That a king is missing is no objection."""
        names, found = self.referee.board.names, set()
        occupied = {names[placed.cell] for placed in self.position.everyone()}
        for validate in self.referee.rulebook.validate:
            try:
                validate(self.position)
            except InvalidPosition as error:
                if occupied.intersection(re.findall(r"\w+", error.message)):
                    found.add(error.message)
        return found
