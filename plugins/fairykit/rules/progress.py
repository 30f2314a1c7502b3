"""What restarts the count of moves towards a draw."""

from collections.abc import Sequence

from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule


class Progress(Rule):
    """The move count restarts on a capture, and on a listed man's move that it cannot undo."""

    name = "progress"

    def __init__(
        self, men: Sequence[str] = (), *, drops: bool = True, promotions: bool = True
    ) -> None:
        """`men` has each seat's letters, as in `["P", "P S"]`."""
        self.men, self.drops, self.promotions = men, drops, promotions

    def bind(self) -> None:
        if self.men and len(self.men) != self.info.seats:
            raise InvalidDefinition(f"progress: give each of the {self.info.seats} seats its men")
        self.kinds = [
            [self.army.kind(letter) for letter in letters.split()]
            for letters in self.men or [""] * self.info.seats
        ]

    def record(self, before: Position, step: Step, after: Position) -> None:
        after.progress = before.progress or bool(after.taken) or self._counts(step, before.seat)

    def _counts(self, step: Step, seat: int) -> bool:
        man, arrival = step.piece, step.arrival
        if man is None or arrival is None or step.target is None:
            return False
        if step.origin is None:
            return self.drops and step.tag == "drop"
        if self.promotions and arrival.kind is not man.kind:
            return True
        ways_back = man.table.ways_to(step.target, step.origin)
        return (
            man.kind in self.kinds[seat]
            and step.origin != step.target
            and not any(line.quiet and not line.initial for line, _ in ways_back)
        )

    def describe(self) -> str:
        events = ["a capture", *["a drop"] * self.drops, *["a promotion"] * self.promotions]
        if names := dict.fromkeys(kind.name for kinds in self.kinds for kind in kinds):
            events.append(f"a move by a {' or '.join(names)} that it could not retrace")
        return f"The count of moves towards a draw restarts on: {', '.join(events)}."
