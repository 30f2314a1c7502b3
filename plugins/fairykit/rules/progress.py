"""What restarts the count of moves towards a draw."""

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.settings import Letters, Sided, by_seat, in_words, letters_of, names_of


class Progress(Rule):
    """The move count restarts on a capture, and on a listed man's move that it cannot undo."""

    name = "progress"

    def __init__(
        self, men: Sided[Letters] = "pawns", *, drops: bool = True, promotions: bool = True
    ) -> None:
        """It lists the `men`, and whether `drops` and `promotions` restart the count too."""
        self.men, self.drops, self.promotions = men, drops, promotions

    def bind(self) -> None:
        given: list[Letters] = by_seat(self, self.men, ())
        self.letters = [letters_of(self, each) for each in given]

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
            man.kind.letter in self.letters[seat]
            and step.origin != step.target
            and not any(line.quiet and not line.initial for line, _ in ways_back)
        )

    def describe(self) -> str:
        events = ["a capture", *["a drop"] * self.drops, *["a promotion"] * self.promotions]
        if letters := list(dict.fromkeys(letter for each in self.letters for letter in each)):
            events.append(f"a move by a {names_of(self, letters)} that it could not retrace")
        return f"The count of moves towards a draw restarts on {in_words(events, 'or')}."
