"""Games that are decided by a count where they would have been drawn."""

from collections.abc import Iterator, Mapping
from typing import Literal

from boardkit.errors import InvalidDefinition
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.results import by_score, decided
from fairykit.rules.settings import Sided, by_seat, in_words, letters_of
from heterodox import Outcome


class Tiebreak(Rule):
    """A count decides a game that ends by stalemate, repetition, the move limit or passing."""

    name = "tiebreak"
    voids = ("material",)
    # It is asked for a draw before the other rules, and about a stalemate after them.
    order = -2

    def __init__(
        self,
        by: Literal["men", "points", "seat"] = "men",
        points: Mapping[str, float] | None = None,
        bonus: Sided[float] = 0,
        winner: int | None = None,
    ) -> None:
        """`by` counts the men on the board or their `points`, by default their values, and adds
        each side's `bonus`. By "seat", the `winner` has draw odds: 0 is the first seat.
        """
        if (by == "seat") != (winner is not None):
            raise InvalidDefinition('a `winner` and by = "seat" go together')
        if points is not None and by != "points":
            raise InvalidDefinition('`points` needs by = "points"')
        self.by, self.points, self.bonus, self.winner = by, points, bonus, winner

    def bind(self) -> None:
        if self.winner not in (None, *range(self.info.seats)):
            raise InvalidDefinition(f"the winner must be a seat from 0 to {self.info.seats - 1}")
        self._bonuses: list[float] = by_seat(self, self.bonus, 0)
        self._worth = {
            letter: points
            for men, points in (self.points or {}).items()
            for letter in letters_of(self, men)
        }
        rules = self.referee.rulebook.rules
        self._draws = [rule.draw for rule in rules if rule.name in ("move-limit", "repetition")]

    def describe(self) -> str:
        names, kinds = self.info.seat_names, self.army.kinds
        if self.winner is not None:
            return f"{names[self.winner]} wins a game that would have been drawn."
        worth = [f"{kinds[letter].name} {points:g}" for letter, points in self._worth.items()]
        worth += [f"{n:g} more for {names[seat]}" for seat, n in enumerate(self._bonuses) if n]
        most = f"A game that would have been drawn goes to the side with the most {self.by}"
        return f"{most}: {in_words(worth)}." if worth else f"{most}."

    def score(self, position: Position, seat: int) -> float:
        men = [placed.piece for placed in position.placements[seat]]
        if self.by == "seat":
            return seat == self.winner
        if self.by == "men":
            total: float = len(men)
        elif self.points is None:
            total = sum(self.army.value(man) for man in men if not man.royal)
        else:
            total = sum(self._worth.get(man.kind.letter, 0) for man in men)
        return round(total + self._bonuses[seat], 6)

    def settle(self, position: Position, reason: str) -> Outcome:
        scores = [self.score(position, seat) for seat in range(self.info.seats)]
        how = {"men": "by count", "points": "on points", "seat": "by draw odds"}[self.by]
        return by_score(self, position, scores, f"{reason}, {how}")

    def stuck(self, position: Position) -> Outcome:
        return self.settle(position, "stalemate")

    def draw(self, position: Position) -> Outcome | None:
        for draw in self._draws:
            if outcome := draw(position):
                return outcome if max(outcome.ranks) > 1 else self.settle(position, outcome.reason)
        return None

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        if self.by != "seat":
            for seat, name in enumerate(self.info.seat_names):
                yield f"{name}'s {self.by}", f"{self.score(position, seat):g}"


def drawn(rule: Rule, position: Position, reason: str) -> Outcome:
    """A draw, unless the game has a tiebreak."""
    if tiebreak := rule.referee.rulebook.find(Tiebreak):
        return tiebreak.settle(position, reason)
    return decided(rule, position, position.seat, "draw", reason)


class FullBoard(Rule):
    """The game ends when no cell is empty."""

    name = "full-board"
    # A goal that the last move reached comes first.
    order = 2

    def verdict(self, position: Position) -> Outcome | None:
        return None if None in position.cells else drawn(self, position, "full board")
