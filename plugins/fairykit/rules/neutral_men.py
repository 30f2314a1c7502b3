"""Men that either side may move or take."""

from typing import ClassVar

from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import SHARED, SHARED_MARK, Kind, Piece, Step
from fairykit.core.position import Position
from fairykit.core.sharing import handed_over, taken_from, turned_against
from fairykit.rule import Rule
from heterodox import InvalidPosition

_COUNT_MEN = """annihilation attrition bare-king block counting extinction flag flipping
    giveaway in-a-row in-line promotion-limit stacking tiebreak""".split()


class NeutralMen(Rule):
    """A neutral man, written as in `R=`, may be moved or captured by either side.

    Each belongs to the seat to move, and changes hands with the turn.
    """

    name = "neutral-men"
    marks = (SHARED_MARK,)
    # Its field is always empty, but reading it lends the men to the mover.
    slot = "extra"
    changes = ("lone-king",)
    conflicts: ClassVar[dict[str, str]] = dict.fromkeys(
        _COUNT_MEN, "the second needs every man to have a side"
    )
    # What one side pushes forward, the other may push back.
    undoes_progress = True
    # It has the last word on check, and hands the men over before a position is keyed.
    order = 9

    def describe(self) -> str:
        return (
            "Either player may move or capture a neutral man, which moves as one of the mover's "
            "own, never castles, and promotes to a neutral man. It checks both kings. "
            f"In position text the mark {SHARED_MARK} makes any man neutral."
        )

    def bind(self) -> None:
        if self.info.seats != 2:
            raise InvalidDefinition("neutral men need a game of two seats")
        if any(type(rule).view is not Rule.view for rule in self.referee.rulebook.rules):
            raise InvalidDefinition("neutral men need a game in which nothing is hidden")
        self.referee.rulebook.effects.insert(0, self._take_as_enemies)

    def equip(self, piece: Piece) -> None:
        if piece.shared and piece.royal:
            raise InvalidPosition(f"a {piece.kind.name} cannot be neutral")
        if piece.prey:
            piece.prey |= {SHARED}

    def _take_as_enemies(self, before: Position, step: Step, after: Position) -> None:
        """Every other effect, such as Circe's rebirth, sees a neutral victim as the enemy's."""
        after.taken = tuple(
            (cell, handed_over(man) if man.shared else man) for cell, man in after.taken
        )

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        turned = turned_against(position, seat)
        return so_far if turned is position else self.referee.in_check(turned, seat)

    def read(self, position: Position, text: str) -> None:
        if text:
            raise InvalidPosition(f"a neutral man is written on the board, as in R{SHARED_MARK}")
        self._lend_to_mover(position)

    def end_turn(self, before: Position, after: Position) -> None:
        self._lend_to_mover(after)

    def _lend_to_mover(self, position: Position) -> None:
        for cell, man in taken_from(position, 1 - position.seat):
            position.put(cell, man)


def neutral(kind: Kind) -> Kind:
    """The like kind whose men are all neutral, and so need no mark."""
    if kind.royal or kind.neutral or kind.shared:
        raise InvalidDefinition(f"the {kind.name} cannot be made neutral")
    return kind._replace(shared=True, rules=(*kind.rules, NeutralMen()))
