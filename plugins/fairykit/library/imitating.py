"""The imitator: a neutral man that copies every move, and so forbids those that it cannot."""

from collections.abc import Iterable, Iterator

from boardkit.geometry.graph import Vector
from fairykit.core.immobility import SENT
from fairykit.core.movement import Cells, Gate, is_open
from fairykit.core.pieces import NEUTRAL, Step
from fairykit.core.position import Position
from fairykit.library import geometry
from fairykit.library.actions import CROWNING, SWAP
from fairykit.library.powers import Mover, Obstacle, Power, PoweredRule, has, spelt_out
from fairykit.library.returning import Graves
from heterodox import spend

_ALONE = "alone"
#: The tags of steps that take no way across the board, and so leave nothing to copy.
_NOT_COPIED = frozenset({_ALONE, CROWNING, SENT, SWAP, Graves.name})


class Imitates(Power):
    demands = (geometry.need_plain_seams,)


class Imitating(PoweredRule, Obstacle):
    """Moves the imitators with each move. Either player may also move one by its own lines."""

    name = "imitators"
    needs = ("one-leg",)
    stops_shots = False
    order = 3

    def ghosts(self, position: Position) -> list[int]:
        return [cell for cell in position.men(NEUTRAL) if has(position[cell], Imitates)]

    def _shifted(self, cells: Cells, by: Vector) -> Cells:
        """Those of the cells that are still on the board."""
        spend(0.2 + len(cells) / 4)
        return tuple(there for cell in cells for there, _ in self.board.step(cell, by))

    def lets(self, at: Mover, gate: Gate, target: int) -> bool:
        if not any(gate):
            return True
        cells = at.position.cells.copy()
        cells[at.origin] = None
        for imitator in self.powers.lifted(at.position):
            by = geometry.offset(self.board, at.origin, imitator)
            clear, screen = (self._shifted(part, by) for part in gate)
            on_board = len(clear) + len(screen) == sum(map(len, gate))
            if not (on_board and is_open((clear, screen), cells)):
                return False
        return True

    def _copied(self, position: Position, imitators: list[int], step: Step) -> Step | None:
        """The step with the imitators' part in it, unless one of them has nowhere to land."""
        origin, target = step.origin, step.target
        if origin is None or target is None or origin == target or step.tag in _NOT_COPIED:
            return step
        ends = self._shifted(tuple(imitators), geometry.offset(self.board, origin, target))
        edits = (*((cell, None) for cell in imitators), *step.edits)
        edited = dict(edits)
        if len(ends) < len(imitators) or any(edited.get(c, position.cells[c]) for c in ends):
            return None
        return step.but(
            edits=(*edits, *zip(ends, map(position.__getitem__, imitators), strict=True)),
            victims=tuple(cell for cell in step.victims if cell not in imitators),
        )

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        """A capture that cannot be copied is no attack. Quiet moves can wait for `choices`."""
        imitators = self.ghosts(position)
        return [
            s for s in steps if not position.captures(s) or self._copied(position, imitators, s)
        ]

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterable[Step]:
        imitators = self.ghosts(position)
        return filter(None, (self._copied(position, imitators, step) for step in steps))

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        for cell in self.ghosts(position):
            for step in position[cell].table.steps(cell, position.cells):
                yield spelt_out(step.but(tag=_ALONE), position, "")

    def explain(self, position: Position, text: str) -> str | None:
        origin = self.board.leading_cell(text)
        man = None if origin is None else position.cells[origin]
        if origin is None or man is None or man.owner != position.seat:
            return None
        if any(step.text == text for step in man.table.steps(origin, position.cells)):
            return "the imitator cannot copy that move" if self.ghosts(position) else None
        return None
