"""Draw by repetition."""

from hashlib import blake2b
from typing import Any

from fairykit.core.position import Position
from fairykit.rule import Rule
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
    """Its state is the digests, separated by spaces, of the positions that could still recur."""

    name = "repetition"
    automatic_draw = True
    # The other rules must have finished with a position before it is keyed.
    order = 10

    def __init__(self, times: int = 3) -> None:
        self.times = times

    def bind(self) -> None:
        self.forgets = not any(rule.undoes_progress for rule in self.referee.rulebook.rules)

    def note(self, before: Position, after: Position) -> str:
        """Something to keep about a turn, written after the digest of the position it led to."""
        return ""

    def judge(self, position: Position) -> Outcome:
        return Outcome.draw(self.info, "repetition")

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
