"""Repetition that is lost by a player who forces it with checks."""

from fairykit.core.position import Position
from fairykit.rules.repetition import DIGEST_LENGTH, Repetition
from heterodox import Outcome

CHECKED = "+"


class PerpetualCheck(Repetition):
    """A repetition draws, unless just one player gave check on every turn since it began.

    In a game without check, attacking the enemy's only royal man counts as one.
    """

    def describe(self) -> str:
        return f"{super().describe()} But one who gave check on every move of the cycle loses."

    def note(self, before: Position, after: Position) -> str:
        return CHECKED * self._is_checked(after)

    def _is_checked(self, position: Position) -> bool:
        referee, seat = self.referee, position.seat
        if referee.rulebook.threatened:
            return referee.in_check(position, seat)
        royals = position.royals(seat)
        return len(royals) == 1 and any(True for _ in referee.attackers(position, royals[0], seat))

    def cycle(self, position: Position) -> list[str]:
        """The notes on the turns since the position first arose, the latest first."""
        entries = position.state[self.name].split(" ")
        digests = [entry[:DIGEST_LENGTH] for entry in entries]
        since = entries[digests.index(digests[-1]) + 1 :]
        return [entry[DIGEST_LENGTH:] for entry in reversed(since)]

    def checkers(self, position: Position) -> list[int]:
        """The seats that gave check on each of their turns in the cycle."""
        notes, seats = self.cycle(position), self.info.seats
        return [
            (position.seat - 1 - ago) % seats
            for ago in range(min(seats, len(notes)))
            if all(note.startswith(CHECKED) for note in notes[ago::seats])
        ]

    def judge(self, position: Position) -> Outcome:
        checkers = self.checkers(position)
        if len(checkers) == 1:
            return Outcome.loss(self.info, checkers[0], "perpetual check")
        if checkers:
            return Outcome.draw(self.info, "repetition")
        return super().judge(position)
