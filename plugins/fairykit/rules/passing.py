"""Turns in which nothing moves."""

from collections.abc import Iterator
from typing import Any, Literal

from boardkit.lazy import Lazy
from fairykit.core.pieces import Button, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.check import Check
from fairykit.rules.results import for_each_side
from fairykit.rules.settings import Sided, by_seat
from fairykit.rules.tiebreak import drawn
from heterodox import InvalidState, Outcome

When = Literal["always", "stuck", "never"]
_PERMISSIONS = {
    "always": "{} may pass.",
    "stuck": "{} with no move passes.",
    "never": "{} may not pass.",
}


def standing_still(rule: Rule, position: Position) -> str:
    """How engines write a turn that moves no man: the king's cell twice, or the lowest man's."""
    check, board = rule.referee.rulebook.find(Check), rule.board
    men = position.men(position.seat)
    kings = [cell for cell in men if check and check.always_guards(position[cell])]
    cell = min(kings or men, key=lambda cell: board.coordinates[cell][::-1], default=None)
    return "pass" if cell is None else board.names[cell] * 2


class Passing(Rule):
    """A player may pass, which is written `pass` or as the king's cell twice.

    Its state is the number of passes in a row.
    """

    name = "passing"
    passes = True
    order = 2

    def __init__(self, when: Sided[When] = "always", *, ends: bool = True) -> None:
        """`when` is "stuck" if only a player with no move passes. With `ends`, the game is over
        once all the players have passed in a row.
        """
        self.when, self.ends = when, ends

    def bind(self) -> None:
        self._when: list[When] = by_seat(self, self.when, "never")
        self._passes = Lazy(self._pass)

    def describe(self) -> str:
        ending = " The game ends when all have passed in a row." * self.ends
        return for_each_side(self, [_PERMISSIONS[when] for when in self._when]) + ending

    def _pass(self, text: str) -> Step:
        clicks, aliases = (Button.labelled("pass", "Pass"),), ("0000", "@@@@")
        return Step(text, None, None, None, (), clicks, tag=self.name, san="pass", aliases=aliases)

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        # Between two players, one who has no men left is stalemated. Among more, they sit out.
        takes_part = position.placements[position.seat] or self.info.seats > 2
        if takes_part and self._when[position.seat] != "never":
            yield self._passes[standing_still(self, position)]

    def respell(self, text: str) -> str:
        return "pass" if text.strip() == "--" else text

    def narrow(self, position: Position, step: Step) -> str | None:
        if step.tag == self.name and self._when[position.seat] == "stuck":
            referee = self.referee
            for other in referee.candidates(position):
                if other.tag != self.name and referee.is_legal(position, other):
                    return f"you may pass only when you have no move, and you have {other.text}"
        return None

    def end_turn(self, before: Position, after: Position) -> None:
        passed = all(step.tag == self.name for step in after.steps)
        so_far = before.state[self.name]
        after.state[self.name] = min(so_far + 1, self.info.seats) if passed else 0

    def verdict(self, position: Position) -> Outcome | None:
        playing = self.info.seats - len(self.referee.turn.out(position))
        if self.ends and position.state.get(self.name, 0) >= playing:
            return drawn(self, position, "passing")
        return None

    def dump(self, position: Position) -> Any:
        return position.state[self.name]

    def load(self, position: Position, stored: Any) -> None:
        if stored is not None and (type(stored) is not int or not 0 <= stored <= self.info.seats):
            raise InvalidState("the state's count of passes is malformed")
        position.state[self.name] = stored or 0
