"""Chess with two moves to a turn."""

from collections.abc import Iterable, Iterator

from fairykit import Position, Step, Variant
from fairykit.rules.late_en_passant import LateEnPassant
from fairykit.rules.opening import Opening
from fairykit.rules.series import SeveralMoves
from heterodox_games.classic.chess import chess


class DoubleMove(SeveralMoves):
    """A turn has two moves, but one in the opening. A check ends the turn."""

    requires = ("opening",)

    def bind(self) -> None:
        self.opening = self.referee.rulebook.get(Opening)

    def length(self, position: Position) -> int:
        return 1 if self.opening.turns_left(position) else 2

    def explain(self, position: Position, text: str) -> str | None:
        return None if text else "a second move is compulsory unless the first gives check"

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        yield "Turn", "1 move" if self.length(position) == 1 else "2 moves"


class LeadingEnPassant(LateEnPassant):
    """Nothing but another capture en passant may come before one."""

    def is_open(self, position: Position) -> bool:
        return all(step.tag == self.name for step in position.steps)

    def preparations(self, position: Position) -> Iterable[Step]:
        return self.steps(position, None)


marseillais = Variant(
    "marseillais",
    base=chess,
    name="Marseillais Chess",
    family="Several moves a turn",
    summary="Two moves each turn.",
    aliases=("balanced marseillais", "double-move chess"),
    about="""
        White opens with one move. After that each turn is two moves, with one man or with two, and
        each must be legal by itself: a check is answered with the first. If the first move gives
        check, the turn ends there. Otherwise the second is compulsory, and if there is none the
        game is drawn. We allow a man to go out and come straight back.

        A pawn that double-stepped on either move, and then stayed put, can be taken en passant if
        the cell that it crossed is empty. That must be the first move of the reply, or follow
        another capture en passant.
    """,
    credit="First published in Marseille, 1925; the single first move is Robert Bruce's, 1963.",
    rules=[Opening(), DoubleMove(), LeadingEnPassant()],
)
