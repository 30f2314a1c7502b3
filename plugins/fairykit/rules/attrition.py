"""Goals that are decided by which men are left."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from fairykit.core.pieces import Piece
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.promotion import Promotion
from fairykit.rules.results import for_each_side
from fairykit.rules.settings import names_of
from heterodox import InvalidPosition, Outcome


class Annihilation(Rule):
    """A player with no men left on the board has lost."""

    name = "annihilation"
    needs: tuple[str, ...] = ("losses",)
    voids: tuple[str, ...] = ("material",)

    def judge(self, seat: int) -> Outcome:
        return Outcome.loss(self.info, seat, "all men captured")

    def verdict(self, position: Position) -> Outcome | None:
        for seat in range(self.info.seats):
            if not position.men(seat):
                return self.judge(seat)
        return None

    def validate(self, position: Position) -> None:
        if not any(position.men(seat) for seat in range(self.info.seats)):
            raise InvalidPosition("there are no men on the board")


class Giveaway(Annihilation):
    """A player with no men left, or with no move, has won. Kings are ordinary men."""

    name = "giveaway"
    voids = ("check", "castling", "material", "stalemate")
    needs = ()
    changes = ("kings", "losses")

    def equip(self, piece: Piece) -> None:
        piece.royal = False

    def judge(self, seat: int) -> Outcome:
        return Outcome.win(self.info, seat, "all men given away")

    def stuck(self, position: Position) -> Outcome:
        return Outcome.win(self.info, position.seat, "stalemate")

    def evaluate(self, position: Position, seat: int) -> float:
        """Turns the usual count of material upside down."""
        return -2 * sum(self.army.value(position[cell]) for cell in position.men(seat))


class Extinction(Rule):
    """A player who has no man left of some kind has lost. There is no check.

    If one turn does that to both sides, whoever made it wins.
    """

    name = "extinction"
    needs = ("losses",)
    changes = ("kings",)
    voids = ("check", "material")

    def __init__(self, kinds: Sequence[str] | None = None) -> None:
        """`kinds` has the letters that count; by default, all that a seat begins with."""
        self.kinds = kinds

    def bind(self) -> None:
        changers = (
            self.referee.rulebook.using(each) for each in ("arrivals", "choices", "effects")
        )
        #: Whether promotion is the only way for a turn to cost its own player a man.
        self._only_pawns_vanish = all(type(rule) is Promotion for rule in chain(*changers))

    @cached_property
    def vital(self) -> list[list[str]]:
        """The letters that each seat must keep on the board."""
        seats = range(self.info.seats)
        if self.kinds is not None:
            return [[self.army.kind(letter).letter for letter in self.kinds] for _ in seats]
        begun = {(man.owner, man.kind.letter) for man in self.referee.array if man}
        return [[letter for letter in self.army.kinds if (seat, letter) in begun] for seat in seats]

    def describe(self) -> str:
        sentences = [f"{{}} loses on having no {names_of(self, men)} left." for men in self.vital]
        both = "If one turn does that to both sides, whoever made it wins."
        return f"{for_each_side(self, sentences)} {both} There is no check."

    def _down_to(self, count: int, position: Position, seat: int) -> list[str]:
        """The vital letters of which the seat has just so many men."""
        letters = [position[cell].kind.letter for cell in position.men(seat)]
        return [letter for letter in self.vital[seat] if letters.count(letter) == count]

    def verdict(self, position: Position) -> Outcome | None:
        # Whoever has just moved is looked at last.
        for later in range(self.info.seats):
            seat = (position.seat + later) % self.info.seats
            if extinct := self._down_to(0, position, seat):
                name = self.army.kinds[extinct[0]].name
                return Outcome.loss(self.info, seat, f"{name} extinction")
        return None

    def validate(self, position: Position) -> None:
        if self._only_pawns_vanish and self._down_to(0, position, position.seat):
            previous = (position.seat - 1) % self.info.seats
            for letter in self._down_to(0, position, previous):
                if not (kind := self.army.kinds[letter]).pawn:
                    name = self.info.seat_names[previous]
                    raise InvalidPosition(f"{name} has no {kind.name}, and so had already lost")

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        for seat, name in enumerate(self.info.seat_names):
            if last := self._down_to(1, position, seat):
                yield f"{name}'s last", ", ".join(self.army.kinds[each].name for each in last)
