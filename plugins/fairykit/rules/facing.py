"""Kings that see each other along an open rank or file."""

from typing import Literal

from boardkit.lazy import Lazy
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.bearings import ORTHOGONAL, Ray, rays_from
from fairykit.rules.passing import Passing
from fairykit.rules.results import decided, fares, latest_first
from fairykit.rules.tiebreak import drawn
from heterodox import InvalidPosition, Outcome

_ACCEPTED = "accepted"


class _Facing(Rule):
    def bind(self) -> None:
        board = self.board
        self._rays: Lazy[int, list[Ray]] = Lazy(
            lambda cell: rays_from(board, cell, board.vectors(ORTHOGONAL))
        )

    def faces(self, position: Position, seat: int) -> bool:
        cells, enemies = position.cells, self.army.enemies[seat]
        for king in position.royals(seat):
            for ray in self._rays[king]:
                man = next(filter(None, map(cells.__getitem__, ray)), None)
                if man and man.royal and man.owner in enemies:
                    return True
        return False


class FacingKings(_Facing):
    """Enemy kings may not face each other along an open rank or file."""

    name = "facing-kings"

    def __init__(self, result: Literal["illegal", "win", "loss", "draw"] = "illegal") -> None:
        """Any `result` but "illegal" is what the player gets whose move makes them face."""
        self.result = result

    def describe(self) -> str:
        if self.result == "illegal":
            return super().describe()
        outcome = fares(self, [self.result])
        return f"A player whose move leaves the kings facing on an open rank or file {outcome}."

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        return so_far or (self.result == "illegal" and self.faces(position, seat))

    def explain_check(self, position: Position, seat: int) -> str | None:
        if self.threatened(position, seat, False):
            return f"the enemy {position[position.royals(seat)[0]].kind.name}, face to face"
        return None

    def verdict(self, position: Position) -> Outcome | None:
        if self.result != "illegal" and self.faces(position, position.seat):
            return decided(self, position, self._last(position), self.result, "facing kings")
        return None

    def _last(self, position: Position) -> int:
        return latest_first(self, position)[0]

    def validate(self, position: Position) -> None:
        if self.threatened(position, self._last(position), False):
            raise InvalidPosition("the kings may not face each other on an open rank or file")


class Bikjang(_Facing):
    """A player who finds the kings facing on an open rank or file must part them, or else pass,
    even in check, which ends the game.
    """

    name = "bikjang"
    slot = "extra"
    requires = (Passing.name,)
    order = 2

    def read(self, position: Position, text: str) -> None:
        if text not in ("", _ACCEPTED):
            raise InvalidPosition(f"bikjang: this can only be {_ACCEPTED}, not {text!r:.20}")
        position.state[self.name] = text

    def write(self, position: Position) -> str:
        text: str = position.state[self.name]
        return text

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == Passing.name and self.faces(before, before.seat):
            after.state[self.name] = _ACCEPTED

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        return so_far and not position.state[self.name]

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        seat = before.seat
        if step.tag != Passing.name and self.faces(before, seat) and self.faces(after, seat):
            return "the kings face each other: part them, or pass to end the game"
        return None

    def verdict(self, position: Position) -> Outcome | None:
        return drawn(self, position, "bikjang") if position.state[self.name] else None
