"""Games that end when a side is down to so many men, with check left as it is."""

from collections import Counter

from boardkit.errors import InvalidDefinition
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.groups import ANY, Group, any_of, group_in_words, groups_of
from fairykit.rules.reserve import Reserve
from fairykit.rules.results import Result, decided, fares, for_each_side, latest_first
from fairykit.rules.settings import Letters, Sided, by_seat
from heterodox import Outcome


class Attrition(Rule):
    """The game ends when a player is down to so many men of a kind, on the board and in hand."""

    name = "attrition"
    voids: tuple[str, ...] = ("material",)
    # Of all the goals that one move may reach, this one counts first.
    order = -3

    def __init__(
        self,
        men: Sided[Letters] = ANY,
        left: Sided[int] = 0,
        result: Sided[Result] = "loss",
        enemy_keeps: int = 0,
        *,
        reply: bool = False,
    ) -> None:
        """A player with only so many `men` `left` gets the `result`. Each letter counts apart,
        "K/+E" together and "*" is all men. It holds only while an enemy has `enemy_keeps` of
        them; with `reply` the player may first try to take the enemy below that.
        """
        self.men, self.left, self.result = men, left, result
        self.enemy_keeps, self.reply = enemy_keeps, reply

    def bind(self) -> None:
        men: list[Letters] = by_seat(self, self.men, ())
        self._groups = [groups_of(self, each) for each in men]
        self._left: list[int] = by_seat(self, self.left, 0)
        self._results: list[Result] = by_seat(self, self.result, "loss")
        self._hands = self.referee.rulebook.find(Reserve)
        if min(*self._left, self.enemy_keeps) < 0:
            raise InvalidDefinition("a number of men cannot be negative")

    def describe(self) -> str:
        sentences = []
        for groups, left, result in zip(self._groups, self._left, self._results, strict=True):
            few = f"no more than {left}" if left else "no"
            men = ", or ".join(f"{few} {group_in_words(self, group)}" for group in groups)
            sentences.append(men and f"{{}} {fares(self, [result])} on having {men} left.")
        keeps = f" That holds only while an enemy has at least {self.enemy_keeps}."
        reply = " The player has one move in which to change that by a capture."
        return for_each_side(self, sentences) + keeps * bool(self.enemy_keeps) + reply * self.reply

    def _census(self, position: Position, seat: int) -> Counter[str]:
        men = [placed.piece for placed in position.placements[seat]]
        men += self._hands.held(position, seat) if self._hands else ()
        return Counter([man.kind.letter for man in men])

    def verdict(self, position: Position) -> Outcome | None:
        census = [self._census(position, seat) for seat in range(self.info.seats)]
        for seat in latest_first(self, position):
            needed = self.enemy_keeps + (self.reply and seat == position.seat)
            for group in self._groups[seat]:
                counts = [sum(map(each.__getitem__, group)) for each in census]
                most = max(counts[enemy] for enemy in self.army.enemies[seat])
                if counts[seat] <= self._left[seat] and most >= needed:
                    return decided(self, position, seat, self._results[seat], self.reason(group))
        return None

    def reason(self, group: Group) -> str:
        if len(group) > 1 and group == any_of(self, ANY):
            return "attrition"
        return f"{self.army.kinds[group[0]].name} attrition"


class BareKing(Attrition):
    """A player who has only the king left loses, unless the next move bares the enemy's too."""

    name = "bare-king"
    # Two bare kings are still a draw.
    voids = ()

    def __init__(self, result: Sided[Result] = "loss", *, reply: bool = True) -> None:
        """`result` is the bared player's. With `reply` they have a move to bare the enemy too."""
        super().__init__(ANY, 1, result, 2, reply=reply)

    def describe(self) -> str:
        unless = ", unless the very next move leaves the enemy with no more" * self.reply
        return f"A player who has only the king left {fares(self, self._results)}{unless}."

    def reason(self, group: Group) -> str:
        return "bare king"
