"""Thirty-two kings, each of which changes whenever it moves."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from fairykit import Position, Rule, Step, Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.rules.compulsory_capture import CompulsoryCapture
from fairykit.rules.promotion import Promotion
from heterodox import InvalidPosition, Outcome
from heterodox_games.classic.chess import chess


class Cycle(Promotion):
    """A man that moves becomes the next kind. One that turns pawn on its last rank promotes."""

    undoes_progress = True
    voids = ("no-back-pawns", "material", "castling", "en-passant")

    def __init__(self, kinds: Sequence[str] = ("K", "P", "N", "B", "R", "Q")) -> None:
        super().__init__()
        self.kinds = kinds

    def describe(self) -> str:
        cycle = ", ".join(self.army.kind(letter).name for letter in self.kinds)
        return (
            f"A man that moves becomes the next in this cycle: {cycle}. "
            "One that turns pawn on its last rank promotes."
        )

    def bind(self) -> None:
        super().bind()
        letters = [self.army.kind(letter).letter for letter in self.kinds]
        self._next = dict(pairwise(letters + letters[:1]))

    def arrivals(self, step: Step) -> Iterable[Step]:
        if step.piece and (letter := self._next.get(step.piece.kind.letter)):
            step = step.arriving_as(step.piece.but(letter=letter))
        return super().arrivals(step)


class KeepAKing(Rule):
    """There is no check, but every turn must leave its player a king. Having no such turn loses."""

    name = "keep-a-king"
    voids = ("check",)

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        return None if after.royals(before.seat) else "that would leave you without a king"

    def stuck(self, position: Position) -> Outcome:
        return Outcome.loss(self.info, position.seat, "no move that keeps a king")

    def validate(self, position: Position) -> None:
        mover = (position.seat - 1) % self.info.seats
        if not position.royals(mover):
            raise InvalidPosition(f"{self.info.seat_names[mover]} has just moved but has no king")


class CaptureAtAnyCost(CompulsoryCapture):
    """Even a capture that is itself illegal rules out the quiet moves."""

    def owed(self, position: Position) -> Step | None:
        captures = filter(position.captures, self.referee.candidates(position))
        return super().owed(position) or next(captures, None)


jabberwocky = Variant(
    "jabberwocky",
    base=chess,
    name="Jabberwocky Chess",
    family="Pieces that change",
    summary="Everyone starts as a king, and turns into the next piece with each move.",
    about="""
        Each side begins with sixteen kings, and a man changes whenever it moves: king to pawn,
        pawn to knight, knight to bishop, bishop to rook, rook to queen, queen to king. A king that
        ends its move on the far rank becomes a queen, rook, bishop or knight, as you choose. Pawns
        have no double step, and there is no castling.

        There is no check, and kings are captured like other men. You must capture if you can, and
        your move must leave you a king: so you survive the loss of your last one only by moving a
        queen. You lose when no move meets both demands, even if a quiet move would keep a king.
    """,
    credit="Invented by Vadrya Pokshtya, 2024.",
    board=Rectangle(8, 8, pawn_rank=None),
    start="kkkkkkkk/kkkkkkkk/8/8/8/8/KKKKKKKK/KKKKKKKK w - - 0 1",
    rules=[Cycle(), KeepAKing(), CaptureAtAnyCost()],
)
