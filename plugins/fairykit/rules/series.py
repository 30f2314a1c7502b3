"""Turns of several moves, and series that grow by one move each."""

from collections.abc import Iterator
from typing import ClassVar

from fairykit.core.pieces import Clicks, Step
from fairykit.core.position import Position
from fairykit.rules.sudden_end import Result, SuddenEnd
from heterodox import InvalidPosition

MAX_SERIES = 400


class SeveralMoves(SuddenEnd):
    """A base for turns of so many moves. A check ends one early, and running out of moves draws."""

    many_steps = True
    endings: ClassVar[dict[str, Result]] = {"stalemate": "draw"}

    def length(self, position: Position) -> int:
        raise NotImplementedError

    def next_turn(self, position: Position) -> None:
        super().hand_over(position)

    def is_full(self, position: Position) -> bool:
        return len(position.steps) >= self.length(position)

    def _is_whole(self, position: Position) -> bool:
        return self.is_full(position) or self.referee.gives_check(position, position.seat)

    def can_finish(self, position: Position) -> bool:
        # Running out of moves ends the turn too, so nothing is a dead end.
        return True

    def is_complete(self, position: Position) -> bool:
        return self._is_whole(position) or not self.referee.can_move(position)

    def hand_over(self, position: Position) -> None:
        if not (position.outcome or self._is_whole(position)):
            self.end(position, position.seat, "stalemate")
        self.next_turn(position)

    def prompt(self, position: Position, selection: Clicks, steps: list[Step]) -> str | None:
        if selection or not position.steps or self.referee.pending(position) is not None:
            return None
        return f"Make move {len(position.steps) + 1} of {self.length(position)}."


class Series(SeveralMoves):
    """The first turn has one move, the second two, and so on.

    Series n has n moves. Its number is FEN's sixth field, and the clock counts single moves.
    """

    # The number of the series is part of the position, so none can recur.
    voids = ("repetition",)

    def __init__(self, *, early_check: bool = False) -> None:
        """With `early_check` a check ends the series; without, only its last move may check."""
        self.early_check = early_check

    def describe(self) -> str:
        check = "A check ends the turn." if self.early_check else "Only its last move may check."
        return (
            f"The first turn has one move, the next two, and so on. {check} "
            "A player who runs out of moves within a turn is stalemated."
        )

    def length(self, position: Position) -> int:
        return position.number

    def record(self, before: Position, step: Step, after: Position) -> None:
        after.clock = 0 if after.progress else before.clock + 1
        after.progress = False

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        if self.early_check or after.outcome or self.is_full(after):
            return None
        checks = self.referee.gives_check(after, after.seat)
        return "only the last move of a series may give check" if checks else None

    def next_turn(self, position: Position) -> None:
        position.seat = (position.seat + 1) % self.info.seats
        position.number += 1

    def validate(self, position: Position) -> None:
        if position.number > MAX_SERIES:
            raise InvalidPosition(f"a series has at most {MAX_SERIES} moves")

    def explain(self, position: Position, text: str) -> str | None:
        if text:
            return None
        return f"this series has {position.number} moves, not {len(position.steps)}"

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        yield "Series", f"{position.number} move{'s' * (position.number > 1)}"
