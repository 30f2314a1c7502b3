"""Capturers are reborn at home."""

from typing import Literal

from boardkit.lazy import Lazy
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rules.circe import home
from fairykit.rules.inhibition import Inhibition


class Anticirce(Inhibition):
    """A man that captures, even a king, returns at once to its starting cell.

    While that cell is occupied it cannot capture, and so gives no check.
    """

    name = "anticirce"
    needs = ("one-board", "one-mover")
    changes = ("one-leg",)
    undoes_progress = True
    # After the effects that capture, and after Circe's rebirth of the victim.
    order = 3

    def __init__(self, type: Literal["calvet", "cheylan"] = "calvet") -> None:
        """In Calvet's type a man may capture on its own starting cell; in Cheylan's it may not."""
        self.type = type

    def describe(self) -> str:
        may = "may" if self.type == "calvet" else "may not"
        return (
            f"{super().describe()} While that cell is occupied it cannot capture, and so gives no "
            f"check. It {may} capture on that cell itself."
        )

    def bind(self) -> None:
        super().bind()
        self._homes: Lazy[tuple[int, Piece], int | None] = Lazy(lambda at: home(self.army, *at))

    def _free_home(self, position: Position, step: Step) -> int | None:
        """Where the capturer returns, unless it cannot."""
        assert step.target is not None and step.arrival is not None
        cell = self._homes[step.target, step.arrival]
        if cell == step.target:
            return cell if self.type == "calvet" else None
        is_free = cell is not None and (
            not position.cells[cell] or cell in (step.origin, *step.victims)
        )
        return cell if is_free else None

    def _is_capture(self, position: Position, step: Step) -> bool:
        return position.captures(step) and step.arrival is not None

    def forbids(self, position: Position, step: Step) -> str | None:
        if self._is_capture(position, step) and self._free_home(position, step) is None:
            return "a man that captures must return to its starting cell, and this one cannot"
        return None

    def effects(self, before: Position, step: Step, after: Position) -> None:
        if step.target is not None and self._is_capture(before, step) and after.cells[step.target]:
            cell = self._free_home(before, step)
            if cell is not None and after.cells[cell] is None:
                after.shift(step.target, cell)
