"""Chess with drops."""

from fairykit import Position, Rule, Variant
from fairykit.rules.drops import PROMOTED, Drops
from heterodox_games.classic.chess import CHESS960, castle_as_asked, chess


class NoMatingMaterial(Rule):
    """A flag draws if the kings have between them at most one knight or bishop."""

    name = "no-mating-material"

    def inherited(self) -> None:
        return None

    def cannot_win(self, position: Position, seat: int) -> bool:
        men = [man for man in position.cells if man and not man.royal]
        men += [man for hand in position.state["drops"] for man in hand]
        letters = [man.kind.letter for man in men]
        return letters in ([], ["B"], ["N"]) and not any(PROMOTED in man.marks for man in men)


crazyhouse = Variant(
    "crazyhouse",
    base=chess,
    family="Crazyhouse and drops",
    summary="Captured pieces join your side, and you may drop them back on the board.",
    aliases=("zh", "crazy house"),
    about="""
        A man that you capture changes colour and goes into your hand. Instead of moving you may
        drop one on any empty cell, even to give mate, but not a pawn on the first or last rank.
        A promoted pawn is marked, and is a pawn again when captured. A dropped rook cannot castle.
        Drops do not reset the fifty-move count, and there is no draw for lack of material.
    """,
    credit="A two-player form of bughouse; its inventor is not known.",
    rules=[Drops(), NoMatingMaterial()],
    options=[CHESS960],
    tune=castle_as_asked,
)
