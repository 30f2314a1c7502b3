"""The one rule that owns the turn: when it is complete, and who is next."""

from fairykit.core.position import Position
from fairykit.rule import Rule
from heterodox import Outcome

_NOBODY: frozenset[int] = frozenset()


class Turn(Rule):
    """The players take turns, one move each.

    One step each, in seat order. Subclass it for other shapes of turn.
    """

    name = "turn"
    #: Whether a turn can go on after its first step, other than by a rule's `pending`.
    many_steps = False

    def is_complete(self, position: Position) -> bool:
        """Whether the turn ends with the steps so far, of which there is at least one."""
        return True

    def may_stop(self, position: Position) -> bool:
        """Whether a turn that could go on may end here."""
        return False

    def hand_over(self, position: Position) -> None:
        """Pass the move on, and count the turn."""
        position.clock = 0 if position.progress else position.clock + 1
        position.seat += 1
        if position.seat == len(self.info.seat_names):
            position.seat = 0
            position.number += 1

    def out(self, position: Position) -> frozenset[int]:
        """The seats that have left a game which goes on."""
        return _NOBODY

    def place(self, position: Position, draw: Outcome) -> Outcome:
        """A draw, with any side that is out placed behind the others."""
        return draw

    def forfeit(self, position: Position, seat: int, reason: str) -> None:
        """Change a fresh copy of the position for a seat that gives up."""
        position.outcome = Outcome.loss(self.info, seat, reason)

    def agree(self, position: Position) -> Outcome:
        return Outcome.draw(self.info, "agreement")
