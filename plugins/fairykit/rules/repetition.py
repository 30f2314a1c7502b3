"""Draw by repetition."""

from hashlib import blake2b
from typing import Any

from boardkit.errors import InvalidDefinition
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.results import Result, decided, fares, latest_first
from fairykit.rules.settings import Sided, by_seat
from heterodox import InvalidState, Outcome

DIGEST_LENGTH = 16


def digest(key: str) -> str:
    """Stored states hold these, so the function must never change."""
    return blake2b(key.encode(), digest_size=DIGEST_LENGTH // 2).hexdigest()


def checked_history(stored: Any) -> str:
    if not isinstance(stored, str) or len(stored) < DIGEST_LENGTH:
        raise InvalidState("the state's repetition keys are malformed")
    return stored


def occurrences(history: str) -> int:
    """How often the latest position has arisen."""
    latest = history.rfind(" ") + 1
    return history.count(history[latest : latest + DIGEST_LENGTH])


class Repetition(Rule):
    """The game ends when a position has arisen so many times.

    Its state is the digests, separated by spaces, of the positions that could still recur.
    """

    name = "repetition"
    automatic_draw = True
    # The other rules must have finished with a position before it is keyed.
    order = 10

    def __init__(self, times: int = 3, result: Sided[Result] = "draw") -> None:
        """The player whose move brings a position about so many `times` gets the `result`."""
        if times < 2:
            raise InvalidDefinition(f"a position must arise at least 2 times, not {times}")
        self.times, self.result = times, result
        self.changes = () if result == "draw" else ("lone-king",)

    def describe(self) -> str:
        repeats = f"brings about a position that has now arisen {self.times} times"
        return f"A player whose move {repeats} {fares(self, self._results)}."

    def bind(self) -> None:
        self._results: list[Result] = by_seat(self, self.result, "draw")
        self.forgets = not any(rule.undoes_progress for rule in self.referee.rulebook.rules)

    def note(self, before: Position, after: Position) -> str:
        """Something to keep about a turn, written after the digest of the position it led to."""
        return ""

    def judge(self, position: Position) -> Outcome:
        seat = latest_first(self, position)[0]
        return decided(self, position, seat, self._results[seat], "repetition")

    def load(self, position: Position, stored: Any) -> None:
        position.state[self.name] = (
            digest(self.referee.fen.key(position)) if stored is None else checked_history(stored)
        )

    def dump(self, position: Position) -> Any:
        return position.state[self.name]

    def end_turn(self, before: Position, after: Position) -> None:
        entry = digest(self.referee.fen.key(after)) + self.note(before, after)
        afresh = after.progress and self.forgets
        after.state[self.name] = entry if afresh else f"{before.state[self.name]} {entry}"

    def draw(self, position: Position) -> Outcome | None:
        history = position.state[self.name]
        if len(history) > self.times * DIGEST_LENGTH and occurrences(history) >= self.times:
            return self.judge(position)
        return None
