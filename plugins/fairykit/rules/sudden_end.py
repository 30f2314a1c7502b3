"""Turns that can end the game in a way that the board does not show."""

from typing import ClassVar, Literal

from fairykit.core.position import Position
from fairykit.rule import Slot
from fairykit.turn import Turn
from heterodox import InvalidPosition, Outcome

Result = Literal["win", "draw", "loss"]


class SuddenEnd(Turn):
    """A base for such turns. Position text names the end that was reached: `turn:stalemate`."""

    slot: Slot | None = "extra"
    #: The reason for each end, with what it means to the seat that made the turn.
    endings: ClassVar[dict[str, Result]]

    def end(self, position: Position, seat: int, reason: str) -> None:
        position.state[self.name] = reason
        if (result := self.endings[reason]) == "draw":
            position.outcome = Outcome.draw(self.info, reason)
        else:
            judge = Outcome.win if result == "win" else Outcome.loss
            position.outcome = judge(self.info, seat, reason)

    def write(self, position: Position) -> str:
        return _as_field(position.state[self.name])

    def read(self, position: Position, text: str) -> None:
        position.state[self.name] = ""
        if text:
            reasons = {_as_field(reason): reason for reason in self.endings}
            if text not in reasons:
                raise InvalidPosition(f"turn: {text!r:.20} is not one of {', '.join(reasons)}")
            self.end(position, (position.seat - 1) % self.info.seats, reasons[text])


def _as_field(reason: str) -> str:
    return reason.replace(" ", "-")
