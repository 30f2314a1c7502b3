"""What the great shogis change in the toolkit's rules, to keep a move quick and a state small."""

from typing import ClassVar

from fairykit import Piece, Position, Rule
from fairykit.core.movement import Term
from fairykit.rules.capture_promotion import CapturePromotion
from fairykit.rules.emperor import Emperor
from fairykit.rules.perpetual_check import PerpetualCheck
from fairykit.rules.sprawl import Sprawling

#: So many positions' digests, with the largest board, make a state of under 16 KB.
REMEMBERED = 600


class GreatPromotion(CapturePromotion):
    # USI knows only these games' own moves.
    needs = ("plain-moves",)


class LeanSliders(Sprawling):
    """The usual tables for one position's sliders would fill half of what a process may keep."""

    name = "lean-sliders"

    def has_movement(self, piece: Piece) -> bool:
        return any(isinstance(each, Term) and each.most is None for each in piece.movements)

    def describe(self) -> str:
        return ""


class UncheckedEmperor(Emperor):
    # With no check, it is enough to refuse a capture. Attacks then come straight from the tables.
    reach = Rule.reach
    conflicts: ClassVar[dict[str, str]] = {"check": "its emperors would check protected kings"}

    def __init__(self) -> None:
        super().__init__(men=())


class RecentRepetition(PerpetualCheck):
    def describe(self) -> str:
        return f"{super().describe()} Only the last {REMEMBERED} positions count."

    def end_turn(self, before: Position, after: Position) -> None:
        super().end_turn(before, after)
        history: str = after.state[self.name]
        if (spare := history.count(" ") + 1 - REMEMBERED) > 0:
            after.state[self.name] = history.split(" ", spare)[-1]

    def _is_checked(self, position: Position) -> bool:
        """An emperor's attack counts only if it would be allowed to capture."""
        referee, seat = self.referee, position.seat
        emperor, royals = referee.rulebook.find(Emperor), position.royals(seat)
        if emperor is None or referee.rulebook.threatened or len(royals) != 1:
            return super()._is_checked(position)
        return any(
            not emperor.has_movement(position[cell])
            or not emperor.is_protected(position, cell, royals[0])
            for cell in referee.attackers(position, royals[0], seat)
        )
