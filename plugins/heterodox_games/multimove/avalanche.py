"""Chess in which every move is followed by a push of an enemy pawn."""

import re
from collections.abc import Iterable, Iterator
from typing import ClassVar

from boardkit.lazy import Lazy
from fairykit import Piece, Position, Step, Variant
from fairykit.core.board import PAWN_STEP
from fairykit.core.movement import Term
from fairykit.core.pieces import Clicks
from fairykit.rules.check import Check
from fairykit.rules.late_promotion import lone_choice
from fairykit.rules.opening import Opening
from fairykit.rules.promotion import Promotion
from fairykit.rules.sudden_end import Result, SuddenEnd
from heterodox import InvalidPosition
from heterodox_games.classic.chess import chess

PUSH, CHOICE = "push", "choice"
SELF_CHECK, PROMOTION_CHECK = "push into check", "promotion with check"


class MoveAndPush(SuddenEnd):
    """A turn is a move, and then one step with an enemy pawn. A player who pushes a pawn into
    giving check loses.
    """

    needs = ("one-step", "one-mover")
    changes = ("lone-king",)
    many_steps = True
    syntax = "e2e4&e7e3"
    endings: ClassVar[dict[str, Result]] = {SELF_CHECK: "loss", PROMOTION_CHECK: "win"}
    requires = ("opening",)
    voids = ("en-passant",)

    def bind(self) -> None:
        self.opening = self.referee.rulebook.get(Opening)
        self.advances = Lazy(self._advance)

    def _advance(self, placed: tuple[Piece, int]) -> list[tuple[int, Step]]:
        pawn, origin = placed
        targets = (line.cells[0] for line in Term(PAWN_STEP).lines(self.board, pawn, origin))
        push = {"tag": PUSH, "joiner": "&", "clicks": (origin,)}
        return [
            (target, Step.moving(pawn, origin, target, san=self.board.names[target], **push))
            for target in targets
        ]

    def pending(self, position: Position) -> list[Step] | None:
        if not position.steps or position.steps[-1].tag in (PUSH, CHOICE):
            return None
        if self.opening.turns_left(position):
            return None
        return [
            push
            for cell in self.referee.enemies(position, position.seat)
            if position[cell].kind.pawn
            for target, push in self.advances[position[cell], cell]
            if position.cells[target] is None
        ] or None

    def is_complete(self, position: Position) -> bool:
        return position.steps[-1].tag != CHOICE

    def must_be_safe(self, position: Position) -> bool:
        tag = position.steps[-1].tag
        if position.outcome or tag == CHOICE:
            return False
        if tag == "castling" or not self.referee.in_check(position, position.seat):
            return True
        pushed = (self.referee.play(position, push) for push in self.pending(position) or ())
        return all(self.referee.in_check(after, position.seat) for after in pushed)

    def record(self, before: Position, step: Step, after: Position) -> None:
        in_check, seat = self.referee.in_check, before.seat
        if step.tag == PUSH and in_check(after, seat) and not in_check(before, seat):
            self.end(after, seat, SELF_CHECK)
        elif step.tag == CHOICE and self.referee.gives_check(after, seat):
            self.end(after, seat, PROMOTION_CHECK)

    def can_finish(self, position: Position) -> bool | None:
        # A move is refused unless some push leaves the king safe or, at worst, loses.
        return None if position.steps[-1].tag == CHOICE else True

    def respell(self, text: str) -> str:
        """Scores write `e5/a3`."""
        return re.sub(r"\s*[/&]\s*", "&", text)

    def explain(self, position: Position, text: str) -> str | None:
        if pushes := self.pending(position):
            return (
                "an enemy pawn must now be pushed one step onto an empty cell, "
                f"for instance with &{pushes[0].text}"
            )
        return None if text else "a move must follow the promotion"

    def prompt(self, position: Position, selection: Clicks, steps: list[Step]) -> str | None:
        return "Now push an enemy pawn one step." if position.steps and not selection else None


class DelayedPromotion(Promotion):
    """The owner of a pawn that was pushed to its last rank opens the turn by promoting it."""

    def _waiting(self, position: Position, seat: int) -> list[int]:
        return [
            cell
            for cell in self.must[seat]
            if (man := position.cells[cell]) and man.kind.pawn and man.owner == seat
        ]

    def pending(self, position: Position) -> Iterable[Step] | None:
        waiting = () if position.steps else self._waiting(position, position.seat)
        if not waiting:
            return None
        cell = waiting[0]
        return [lone_choice(piece, cell, CHOICE) for piece in self.offered(position[cell], cell)]

    def validate(self, position: Position) -> None:
        for seat in range(self.info.seats):
            if overdue := sorted(self._waiting(position, seat))[seat == position.seat :]:
                name = self.board.names[overdue[0]]
                raise InvalidPosition(f"the pawn on {name} should have promoted")

    def explain(self, position: Position, text: str) -> str | None:
        if choices := self.pending(position):
            return f"your pushed pawn must promote first: {', '.join(c.text for c in choices)}"
        return None

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        for cell in self._waiting(position, position.seat):
            yield "Promotion", f"The pawn on {self.board.names[cell]} promotes first"


class FinalCheck(Check):
    """The turn that ends the game may leave its player in check."""

    def validate(self, position: Position) -> None:
        if position.outcome:
            self.validate_kings(position)
        else:
            super().validate(position)


avalanche = Variant(
    "avalanche",
    base=chess,
    name="Avalanche Chess",
    family="Several moves a turn",
    summary="After each move you must push an enemy pawn forward.",
    aliases=("balanced avalanche",),
    about="""
        After each move you must push an enemy pawn one step forward onto an empty cell, if any can
        go: `e7e5&a2a3`. White's first move has no push. There is no en passant.

        If your push puts your own king in check you lose at once, even when no other push was
        possible. A move may leave your king attacked provided that the push then shields it,
        which some other rule sheets forbid. Castling must be legal before the push.

        A pawn that is pushed to its last rank waits there. Its owner's turn opens with the choice
        of piece, as in `d1=Q`, and if that piece gives check its owner wins at once.
    """,
    credit="Invented by Ralph Betza, 1977.",
    rules=[Opening(), MoveAndPush(), DelayedPromotion(), FinalCheck()],
)
