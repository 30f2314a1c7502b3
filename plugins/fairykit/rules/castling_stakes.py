"""Rules under which it matters to which side a player castles."""

from typing import Literal

from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.castling import Castling
from fairykit.rules.results import decided, for_each_side, latest_first
from fairykit.rules.settings import Sided, by_seat
from heterodox import Outcome

Wing = Literal["short", "long", "either", "none"]


class _Wings(Rule):
    requires = (Castling.name,)
    # After castling has brought its rights up to date.
    order = 2

    def bind(self) -> None:
        self.castling = self.referee.rulebook.get(Castling)

    def rooks(self, position: Position, seat: int) -> dict[str, int]:
        """The cell of the rook with which the seat may still castle, by wing."""
        rights = self.castling.rights
        row = [cell for cell in rights.rows[seat] if cell in position.state[Castling.name]]
        kings = [i for i, cell in enumerate(row) if not rights.is_rook(position[cell])]
        return {
            "short" if i > king else "long": cell
            for king in kings
            for i, cell in enumerate(row)
            if i != king
        }

    def wing_of(self, step: Step) -> str | None:
        return None if step.tag != Castling.name else "short" if step.san == "O-O" else "long"


class OppositeCastling(_Wings):
    """Once a player has castled, no enemy may castle to the same side."""

    name = "opposite-castling"

    def record(self, before: Position, step: Step, after: Position) -> None:
        if wing := self.wing_of(step):
            barred = {
                self.rooks(after, enemy).get(wing) for enemy in self.army.enemies[before.seat]
            }
            unmoved = after.state[Castling.name] - barred
            after.state[Castling.name] = self.castling.rights.pruned(after, unmoved)


class CastlingGoal(_Wings):
    """A player wins by castling, and loses by giving up the right to."""

    name = "castling-goal"
    voids = ("material",)

    def __init__(self, wing: Sided[Wing] = "either") -> None:
        """`wing` is the side to which it must be."""
        self.wing = wing

    def bind(self) -> None:
        super().bind()
        if self.info.seats > 2:
            raise InvalidDefinition(f"{self.name} can decide a game of two seats only")
        self._wings: list[Wing] = by_seat(self, self.wing, "none")

    def describe(self) -> str:
        goal = "{{}} wins by castling{}, and loses by giving up the right to."
        words = {"short": goal.format(" short"), "long": goal.format(" long"), "none": ""}
        return for_each_side(self, [words.get(wing, goal.format("")) for wing in self._wings])

    def record(self, before: Position, step: Step, after: Position) -> None:
        if (wing := self.wing_of(step)) and self._wings[before.seat] in (wing, "either"):
            after.outcome = decided(self, after, before.seat, "win", "castling")

    def verdict(self, position: Position) -> Outcome | None:
        for seat in latest_first(self, position):
            wanted, left = self._wings[seat], self.rooks(position, seat)
            if wanted != "none" and not (left if wanted == "either" else wanted in left):
                return decided(self, position, seat, "loss", "castling right lost")
        return None
