"""What a step does beyond a plain move or capture, and that in words."""

from collections.abc import Iterator
from typing import NamedTuple

from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.files.describe.words import listed
from fairykit.teaching.stage import Stage


class Feat(NamedTuple):
    """A step, played on a stage."""

    stage: Stage
    step: Step
    after: Position

    @property
    def taken(self) -> list[int]:
        """Where the other men that it captures stood."""
        cells = self.stage.position.cells
        found = (cell for cell, _ in self.after.taken if cells[cell])
        return [cell for cell in dict.fromkeys(found) if cell != self.stage.origin]

    @property
    def end(self) -> int | None:
        """Where the piece is afterwards; None if it has left the board."""
        origin, target, edits = self.stage.origin, self.step.target, dict(self.step.edits)
        end = target if origin in edits else origin
        return end if end is not None and self.after.cells[end] else None

    @property
    def disturbed(self) -> list[int]:
        """The other men that are moved or changed, but not captured."""
        before, done = self.stage.position, {self.stage.origin, *self.taken}
        return [
            placed.cell
            for men in before.placements
            for placed in men
            if placed.cell not in done and self.after.cells[placed.cell] is not placed.piece
        ]

    @property
    def filled(self) -> list[int]:
        """The cells, other than its own, on which there is a man that was not there."""
        before = self.stage.position.cells
        return [
            placed.cell
            for men in self.after.placements
            for placed in men
            if placed.cell != self.end and before[placed.cell] is not placed.piece
        ]

    @property
    def path(self) -> list[int]:
        """From where to where the piece goes or, if it stays, the man that it moves."""
        before, origin = self.stage.position, self.stage.origin
        ends = [(origin, self.end)] if self.end is not None and self.end != origin else []
        ends += [(a, b) for a in self.disturbed for b in self.filled if self.after[b] is before[a]]
        return list(ends[0]) if ends else []

    def traits(self, moves: set[int], threats: set[int]) -> set[str]:
        """What a diagram of the lone piece, with these marks, would not lead one to expect."""
        end, taken, piece = self.end, self.taken, self.stage.piece
        found = {
            "reaches": not taken and end not in (None, self.stage.origin, *moves),
            "strikes": bool(piece.prey) and end in taken and end not in threats,
            "takes from afar": any(cell != end for cell in taken),
            "takes a friend": bool(piece.prey)
            and any(cell == end and not piece.opposes(self.stage.position[cell]) for cell in taken),
            "disturbs": bool(self.disturbed or self.filled),
            "dies": end is None and bool(taken),
        }
        return {trait for trait, shown in found.items() if shown}

    def in_words(self) -> str:
        return f"Here it can {listed(self._clauses(), 'and')}."

    def _clauses(self) -> Iterator[str]:
        end, names, before = self.end, self.stage.referee.board.names, self.stage.position
        if end == self.stage.origin:
            yield "stay where it is"
        elif end is not None and not (end in self.taken and self.stage.piece.prey):
            yield f"go to {names[end]}"
        if self.taken:
            victims = listed(map(self._man_on, self.taken), "and")
            yield (
                f"capture {victims}" if self.stage.piece.prey else f"force {victims} off the board"
            )
        filled = self.filled
        for cell in self.disturbed:
            if end == cell and before[cell] in self.after[cell].under:
                yield f"stand on top of the {before[cell].kind.name}"
            elif found := [at for at in filled if self.after[at] is before[cell]]:
                filled.remove(found[0])
                yield f"move {self._man_on(cell)} to {names[found[0]]}"
            else:
                filled = [at for at in filled if at != cell]
                yield self._change(cell)
        yield from (f"put {one(self.after[cell])} on {names[cell]}" for cell in filled)
        if end is None:
            yield "leave the board with that move"
        elif self.after[end].kind is not self.stage.piece.kind:
            yield f"become {one(self.after[end])}"

    def _change(self, cell: int) -> str:
        old, new = self.stage.position[cell], self.after.cells[cell]
        if new is None or cell == self.end:
            return f"lift {self._man_on(cell)}"
        if new.owner != old.owner:
            return f"make {self._man_on(cell)} change sides"
        if new.kind is not old.kind:
            return f"turn {self._man_on(cell)} into {one(new)}"
        return f"change the powers of {self._man_on(cell)}"

    def _man_on(self, cell: int) -> str:
        man, piece = self.stage.position[cell], self.stage.piece
        whose = "its own" if man.owner == piece.owner and not man.shared else "the"
        return f"{whose} {man.kind.name} on {self.stage.referee.board.names[cell]}"


def one(man: Piece) -> str:
    return f"{'an' if man.kind.name[0] in 'aeiou' else 'a'} {man.kind.name}"
