"""A second king, which must always be under attack."""

from collections.abc import Iterator, Sequence

from boardkit.drawing.glyphs import chessman, inverted
from boardkit.drawing.scene import CHECK_COLOUR, Scene
from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Kind, Piece, Step
from fairykit.core.position import Position
from fairykit.notation.moves import Notation, PlayedStep
from fairykit.rule import Rule
from fairykit.rules.promotion import Promotion
from heterodox import InvalidPosition, Outcome

ANTI_KING = Kind("A", "anti-king", "K", inverted(chessman("king")), value=0)


class AntiCheck(Rule):
    """No move may leave the mover's anti-king unattacked, and attacks by kings do not count.

    An anti-king cannot be captured, and captures only its own side's men, other than the king.
    """

    name = "anti-check"
    # An anti-king must never be taken, changed or moved by another man.
    needs = ("plain-moves",)
    voids = ("material",)

    def __init__(self, letter: str = "A") -> None:
        """`letter` says which kind of man is the anti-king."""
        self.letter = letter

    def describe(self) -> str:
        name = self.army.kind(self.letter).name
        return (
            f"No move may leave the mover's {name} unattacked, and attacks by kings do not count. "
            "It cannot be captured, and captures only its own side's men, other than the king."
        )

    def bind(self) -> None:
        self.kind = self.army.kind(self.letter)
        promotion = self.referee.rulebook.find(Promotion)
        if promotion and (promotion.to is None or self.letter in promotion.to):
            raise InvalidDefinition(f"list the promotions, without the {self.kind.name}")

    def equip(self, piece: Piece) -> None:
        if piece.kind.letter == self.letter:
            piece.prey = frozenset({piece.owner})

    def anti_kings(self, position: Position, seat: int) -> list[int]:
        return [cell for cell in position.men(seat) if position[cell].kind is self.kind]

    def unattacked(self, position: Position, seat: int) -> list[int]:
        """The cells of the seat's anti-kings that are in anti-check."""
        return [
            cell
            for cell in self.anti_kings(position, seat)
            if all(position[enemy].royal for enemy in self.referee.attackers(position, cell, seat))
        ]

    def narrow(self, position: Position, step: Step) -> str | None:
        for cell in step.victims:
            if victim := position.cells[cell]:
                if victim.kind is self.kind:
                    return f"the {self.kind.name} cannot be captured"
                if victim.royal and victim.owner == position.seat:
                    return f"the {self.kind.name} cannot capture its own {victim.kind.name}"
        return None

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        if cells := self.unattacked(after, before.seat):
            return (
                f"your {self.kind.name} on {self.board.names[cells[0]]} would be in anti-check: "
                "an enemy other than the king must attack it"
            )
        return None

    def stuck(self, position: Position) -> Outcome | None:
        seat = position.seat
        if self.unattacked(position, seat) and not self.referee.in_check(position, seat):
            return Outcome.loss(self.info, seat, "anti-checkmate")
        return None

    def validate(self, position: Position) -> None:
        for seat, name in enumerate(self.info.seat_names):
            if (count := len(self.anti_kings(position, seat))) != 1:
                raise InvalidPosition(f"{name} must have one {self.kind.name}, not {count}")
        previous = (position.seat - 1) % self.info.seats
        if self.unattacked(position, previous):
            name = self.info.seat_names[previous]
            raise InvalidPosition(f"{name} is in anti-check but is not to move")

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        if self.unattacked(position, position.seat):
            yield "Anti-check", f"{self.info.seat_names[position.seat]} is in anti-check"

    def show(self, position: Position, scene: Scene) -> None:
        for seat in range(self.info.seats):
            scene.flood(CHECK_COLOUR, *self.unattacked(position, seat))

    def describe_man(self, piece: Piece) -> str:
        said = "It captures only its own side's men, cannot be captured, and must stay attacked."
        return said if piece.kind is self.kind else ""


class AntiCheckNotation(Notation):
    """SAN in which anti-check earns `+` and `#` as check does."""

    def turn_san(self, steps: Sequence[PlayedStep], *, wins: bool) -> str:
        san, after = super().turn_san(steps, wins=wins), steps[-1].after
        rule = self.judge.rulebook.find(AntiCheck)
        if not (rule and rule.unattacked(after, after.seat)):
            return san
        return san.rstrip("+#") + ("+" if self.judge.can_move(after) else "#")
