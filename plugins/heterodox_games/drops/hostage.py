"""Chess in which captured men are prisoners, to be exchanged and dropped."""

import re
from collections.abc import Iterator

from boardkit.lazy import Lazy
from fairykit import Button, Piece, Position, Step, Variant
from fairykit.core.pieces import Clicks
from fairykit.rule import Slot
from fairykit.rules.castling import Castling
from fairykit.rules.check import Check
from fairykit.rules.drops import Drops
from fairykit.rules.promotion import Promotion
from fairykit.rules.reserve import Reserve
from heterodox_games.classic.chess import chess

EXCHANGE = "exchange"
_SCORE_EXCHANGE = re.compile(r"^\s*\(([A-Z])[-–]([A-Z])\)\s*\2?[*@]")
_TIDIED_EXCHANGE = re.compile(r"([A-Z])([A-Z])\2@(\w+)")


class Airfield(Drops):
    """Men that have been released wait in an airfield, and their owner may drop one."""

    name = "airfield"
    label = "{}'s airfield"
    marks = ()

    def __init__(self) -> None:
        super().__init__(from_captures=False)


class Prison(Reserve):
    """Captured men go to prison, and leave it by an exchange or in place of a promoting pawn."""

    name = "prison"
    label = "{}'s men in prison"
    slot: Slot | None = "extra"
    requires = ("airfield", "promotion")

    def bind(self) -> None:
        super().bind()
        self.airfield = self.referee.rulebook.get(Airfield)
        self.promotion = self.referee.rulebook.get(Promotion)
        self._exchanges = Lazy(self._exchange)

    def _exchange(self, men: tuple[Piece, Piece]) -> list[tuple[int, Step]]:
        released, rescued = men
        if self.army.value(released) < self.army.value(rescued):
            return []
        give = self.button(released)._replace(text=f"({released.kind.letter}-")
        take = self.button(rescued)._replace(text=f"{rescued.kind.letter})")
        drop = f"{give.text}{take.text}{rescued.kind.letter}@"
        steps = []
        for cell in self.airfield.cells_for(rescued):
            text, edits = drop + self.board.names[cell], ((cell, rescued),)
            steps.append(
                (cell, Step(text, rescued, None, cell, edits, (give, take, cell), tag=EXCHANGE))
            )
        return steps

    def _hostages(self, position: Position) -> list[Piece]:
        """The men that the mover can release."""
        enemies = self.army.enemies[position.seat]
        return [man for enemy in enemies for man in dict.fromkeys(self.held(position, enemy))]

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        if origin is None:
            for released in self._hostages(position):
                for rescued in dict.fromkeys(self.held(position, position.seat)):
                    exchanges = self._exchanges[released, rescued]
                    yield from [step for cell, step in exchanges if position.cells[cell] is None]

    def can_enter(self, position: Position, man: Piece, cell: int) -> bool:
        """False for a pawn that would have nothing to promote to on the cell."""
        if not man.kind.pawn or cell not in self.promotion.must[man.facing]:
            return True
        return any(not prisoner.kind.pawn for prisoner in self.held(position, man.owner))

    def narrow(self, position: Position, step: Step) -> str | None:
        piece = _promoted_to(step)
        if piece and piece not in self.held(position, piece.owner):
            return f"a pawn can only become a {piece.kind.name} if one of yours is in prison"
        return None

    def record(self, before: Position, step: Step, after: Position) -> None:
        for _, victim in after.taken:
            if self.may_hold(victim):
                self.add(after, victim)
        if step.tag == EXCHANGE:
            released, rescued = (c.piece for c in step.clicks if isinstance(c, Button) and c.piece)
            self.remove(after, released)
            self.remove(after, rescued)
            self.airfield.add(after, released)
        elif step.piece and (piece := _promoted_to(step)) in self.held(before, before.seat):
            assert piece is not None
            self.remove(after, piece)
            self.add(after, step.piece)

    def respell(self, text: str) -> str:
        """Scores write `(N-B)B*b4` and `(P-P)*d4`."""
        return _SCORE_EXCHANGE.sub(r"(\1-\2)\2@", text)

    def explain(self, position: Position, text: str) -> str | None:
        match, kinds = _TIDIED_EXCHANGE.fullmatch(text), self.army.kinds
        if not (match and match[1] in kinds and match[2] in kinds and match[3] in self.board.index):
            return None
        given, rescued = kinds[match[1]], self.army.piece(match[2], position.seat)
        released = next((man for man in self._hostages(position) if man.kind is given), None)
        if released is None:
            return f"you hold no {given.name} to release"
        if rescued not in self.held(position, position.seat):
            return f"no {rescued.kind.name} of yours is in prison"
        if not self._exchanges[released, rescued]:
            return f"a {given.name} is worth too little to be exchanged for a {rescued.kind.name}"
        if position.cells[self.board.index[match[3]]]:
            return f"{match[3]} is occupied, and a drop needs an empty cell"
        return f"a {rescued.kind.name} cannot be dropped on {match[3]}"

    def evaluate(self, position: Position, seat: int) -> float:
        # A prisoner can come back, but at a price.
        return super().evaluate(position, seat) / 2

    def prompt(self, position: Position, selection: Clicks, steps: list[Step]) -> str | None:
        if len(selection) == 1 and all(isinstance(each, Button) for each in steps[0].clicks[:2]):
            return "Choose the piece of yours to rescue in exchange."
        return None


def _promoted_to(step: Step) -> Piece | None:
    arrival = step.arrival if step.piece and step.piece.kind.pawn else None
    return None if arrival is None or arrival.kind.pawn else arrival


class CheckIfPromotable(Check):
    """A pawn gives no check on its last rank while it has nothing to promote to."""

    keeps_pins = False
    requires = ("prison",)

    def bind(self) -> None:
        self.prison = self.referee.rulebook.get(Prison)

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        return any(
            self.prison.can_enter(position, position[attacker], king)
            for king in position.royals(seat)
            for attacker in self.referee.attackers(position, king, seat)
        )


hostage = Variant(
    "hostage",
    base=chess,
    name="Hostage Chess",
    family="Crazyhouse and drops",
    summary="Captured pieces are prisoners: trade them back and drop them.",
    about="""
        The men that you capture stay in your prison. Instead of moving you may exchange one for a
        man of yours that is worth no more, where queen > rook > bishop = knight > pawn. You drop
        yours at once on an empty cell, and the other goes to its owner's airfield, from which it
        can be dropped instead of any later move. `(R-N)N@f3` releases a rook to rescue a knight.

        Drops may check and mate. A pawn cannot be dropped on the first or last rank, and has its
        double step on the second. A rook dropped on either of its corners can castle with a king
        that has never moved.

        A pawn promotes only by changing places with a queen, rook, bishop or knight of yours that
        is in prison. While there is none it cannot reach the last rank or give check there. So a
        capture that supplies one can be self-check, and releasing the last one can answer a check.
    """,
    credit="Invented by John A. Leslie, 1997.",
    rules=[Prison(), Airfield(), CheckIfPromotable(), Castling(regained=True)],
)
