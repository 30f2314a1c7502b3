from fairykit import Position, Rule, Step, Variant
from heterodox_games.classic.chess import chess


class Sacrifice(Rule):
    """A man that captures is lost too, unless it is royal."""

    name = "sacrifice"

    def effects(self, before: Position, step: Step, after: Position) -> None:
        if after.taken and step.target is not None:
            capturer = after.cells[step.target]
            if capturer and not capturer.royal:
                after.take(step.target)


game = Variant(
    "kamikaze",
    base=chess,
    name="Kamikaze Chess",
    about="A man that captures leaves the board with its victim, unless it is the king.",
    rules=[Sacrifice()],
)
