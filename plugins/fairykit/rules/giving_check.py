"""Rules that reward giving check, or forbid it."""

from collections.abc import Iterator

from boardkit.drawing.glyphs import badge
from boardkit.drawing.scene import Scene
from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from heterodox import InvalidPosition, Outcome

MAX_CHECKS = 99
#: What a check is worth to a bot, in pawns.
_CHECK_VALUE = 3


class CheckCount(Rule):
    """A player wins by ending so many turns with check. A double check counts once.

    Position text has the checks that each seat still needs, `3+3`, or those given, `+0+0`.
    """

    name = "check-count"
    needs = ("checks",)
    slot = "counter"
    requires = ("check",)

    def __init__(self, checks: int = 3) -> None:
        if not 1 <= checks <= MAX_CHECKS:
            raise InvalidDefinition(f"the checks that win must number 1 to {MAX_CHECKS}")
        self.checks = checks

    def describe(self) -> str:
        if self.checks == 1:
            return "A player wins by giving check."
        return f"A player wins by giving check {self.checks} times. A double check counts once."

    def given(self, position: Position) -> tuple[int, ...]:
        counts: tuple[int, ...] = position.state[self.name]
        return counts

    def bind(self) -> None:
        self._counts = {str(count): count for count in range(self.checks + 1)}

    def read(self, position: Position, text: str) -> None:
        seats = self.info.seats
        text = text or "+0" * seats
        parts = text.removeprefix("+").split("+")
        if len(parts) != seats or not all(part in self._counts for part in parts):
            example = "+".join([str(self.checks)] * seats)
            raise InvalidPosition(
                f"the checks must be counted from 0 to {self.checks}, as {example} still needed "
                f"or {'+0' * seats} given, not {text!r:.40}"
            )
        counts = [self._counts[part] for part in parts]
        given = counts if text.startswith("+") else [self.checks - count for count in counts]
        position.state[self.name] = tuple(given)

    def write(self, position: Position) -> str:
        return "+".join([str(self.checks - count) for count in self.given(position)])

    def validate(self, position: Position) -> None:
        if self.given(position).count(self.checks) > 1:
            raise InvalidPosition("only one side can have given all its checks")

    def end_turn(self, before: Position, after: Position) -> None:
        if self.referee.gives_check(after, before.seat):
            given = list(self.given(after))
            given[before.seat] += 1
            after.state[self.name] = tuple(given)

    def verdict(self, position: Position) -> Outcome | None:
        given = self.given(position)
        if self.checks not in given:
            return None
        reason = {1: "check", 3: "three checks"}.get(self.checks, f"{self.checks} checks")
        return Outcome.win(self.info, given.index(self.checks), reason)

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        for name, count in zip(self.info.seat_names, self.given(position), strict=True):
            yield f"Checks by {name}", f"{count} of {self.checks}"

    def show(self, position: Position, scene: Scene) -> None:
        """A king bears the checks of the enemy who is nearest to winning."""
        given = self.given(position)
        for seat in range(self.info.seats):
            if count := max(given[enemy] for enemy in self.army.enemies[seat]):
                for king in position.royals(seat):
                    scene.overlay(king, f"checked{count}", badge(str(count)))

    def evaluate(self, position: Position, seat: int) -> float:
        return _CHECK_VALUE * self.given(position)[seat]


class NoChecks(Rule):
    """No move may give check."""

    name = "no-checks"
    requires = ("check",)
    changes = ("checks",)

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        if self.referee.gives_check(after, before.seat):
            return "that would give check, which this game forbids"
        return None

    def validate(self, position: Position) -> None:
        if self.referee.in_check(position, position.seat):
            name = self.info.seat_names[position.seat]
            raise InvalidPosition(f"{name} is in check, which this game forbids")
