"""A placement phase, in which the men are put on the board."""

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.drops import Drops
from fairykit.rules.settings import Letters, letters_of, names_of


class CompulsoryDrops(Rule):
    """A player who can drop a man from the hand must do so."""

    name = "compulsory-drops"
    requires = ("drops",)

    def __init__(self, men: Letters = "all") -> None:
        """`men` are the kinds that must be dropped before anything else is done."""
        self.men = men

    def bind(self) -> None:
        self._letters, self._drops = letters_of(self, self.men), self.referee.rulebook.get(Drops)

    def narrow(self, position: Position, step: Step) -> str | None:
        if step.tag != "drop" and not position.steps and position.memo.get(CompulsoryDrops):
            return str(position.memo[CompulsoryDrops])
        hand = self._drops.held(position, position.seat)
        due = [man for man in hand if man.kind.letter in self._letters]
        if not due or position.steps or (step.tag == "drop" and self._drops.in_hand(step) in due):
            return None
        refusal = f"you must first place your {due[0].kind.name}"
        if CompulsoryDrops not in position.memo:
            drops = self._drops.steps(position, None)
            drops = (drop for drop in drops if self._drops.in_hand(drop) in due)
            can_drop = any(self.referee.is_legal(position, each) for each in drops)
            position.memo[CompulsoryDrops] = refusal if can_drop else None
        return refusal if step.tag == "drop" or position.memo[CompulsoryDrops] else None

    def describe(self) -> str:
        men = "man" if self.men == "all" else names_of(self, self._letters)
        return f"A player with a {men} in hand must drop it, if that is possible."
