"""Check for a side that has several kings, and for a king that may not flee."""

from typing import NamedTuple

from boardkit.drawing.scene import CHECK_COLOUR, Scene
from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.check import Check
from fairykit.rules.groups import group_in_words, groups_of
from fairykit.rules.settings import Letters, in_words
from heterodox import InvalidPosition


class _Watch(NamedTuple):
    seat: int
    #: The cells of the men that may not be attacked, and of those that may not all be at once.
    each: frozenset[int]
    together: frozenset[int]


class SeveralKings(Check):
    """Check and mate, for any number of kings.

    Its state is which men the turn in hand must leave safe.
    """

    needs = ()
    keeps_pins = False
    several_kings = True
    waits = True

    def __init__(
        self, men: Letters | None = None, up_to: int | None = None, *, together: bool = False
    ) -> None:
        """`men`, by default the royal ones, can be checked while a side has only `up_to` so many
        of the kind; "K/+E" is one kind. With `together`, an attack on them all is always check.
        """
        if up_to is not None and up_to < 1:
            raise InvalidDefinition(f"up_to must be at least 1, not {up_to}")
        super().__init__()
        self.men, self.up_to, self.together = men, up_to, together

    def bind(self) -> None:
        royal = tuple(kind.letter for kind in self.army.kinds.values() if kind.royal)
        self._groups = [royal] if self.men is None else groups_of(self, self.men)
        self._group_of = {letter: group for group in self._groups for letter in group}

    def describe(self) -> str:
        men = in_words([group_in_words(self, group) for group in self._groups], "or")
        limit = f", unless they have more than {self.up_to} of that kind" if self.up_to else ""
        kinds = self.army.kinds.values()
        others = [kind.name for kind in kinds if kind.royal and kind.letter not in self._group_of]
        return (
            f"A player is in check when any {men} of theirs is attacked{limit}."
            + " An attack on all of them at once is always check." * self.together
            + "".join(f" So is any attack on the {name}." for name in others)
            + " No turn may leave its player in check, and one who cannot help it is mated."
        )

    def always_guards(self, piece: Piece) -> bool:
        return piece.royal and piece.kind.letter not in self._group_of

    def _watch(self, position: Position, seat: int) -> _Watch:
        """A turn must leave safe the men that it began with, whatever it does to their number."""
        begun: _Watch | None = position.state.get(self.name)
        if position.steps and begun and begun.seat == seat == position.seat:
            return begun
        found: dict[tuple[str, ...], list[int]] = {}
        for placed in position.placements[seat]:
            if group := self._group_of.get(placed.piece.kind.letter):
                found.setdefault(group, []).append(placed.cell)
        few = [cells for cells in found.values() if len(cells) <= (self.up_to or len(cells))]
        together = frozenset().union(*found.values()) if self.together else frozenset()
        return _Watch(seat, frozenset().union(*few), together)

    def record(self, before: Position, step: Step, after: Position) -> None:
        seat, each, together = self._watch(before, before.seat)
        man, arrival, origin = step.piece, step.arrival, step.origin
        # A king that castles onto its rook's cell does not end there.
        end = next((cell for cell, left in step.edits if man and left is man), step.target)
        here = frozenset(() if end is None else (end,))
        each, together = (it - {origin} | here if origin in it else it for it in (each, together))
        if man and arrival and (group := self._group_of.get(arrival.kind.letter)):
            if origin is None:
                each |= here
            elif arrival.kind is not man.kind and "+" not in man.text + arrival.text:
                # A promotion counts at once, where a man that is only turned over does not.
                fellows = {cell for cell in after.men(seat) if after[cell].kind.letter in group}
                is_few = len(fellows) <= (self.up_to or len(fellows))
                each = each | here if is_few else each - fellows
                together |= here if self.together else together
        after.state[self.name] = _Watch(seat, each, together)

    def narrow(self, position: Position, step: Step) -> str | None:
        for cell in step.victims if self.info.seats > 2 else ():
            if (victim := position.cells[cell]) and cell in self._checked(position, victim.owner):
                return f"a {victim.kind.name} in check is never taken: the check waits for it"
        return None

    def _checked(self, position: Position, seat: int) -> list[int]:
        _, each, together = self._watch(position, seat)
        kings = {cell for cell in position.royals(seat) if self.always_guards(position[cell])}
        own, attackers = set(position.men(seat)), self.referee.attackers

        def is_attacked(cell: int) -> bool:
            return next(attackers(position, cell, seat), None) is not None

        if (together := together & own) and all(map(is_attacked, together)):
            return sorted(together)
        return sorted(filter(is_attacked, each & own | kings))

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        return bool(self._checked(position, seat))

    def validate(self, position: Position) -> None:
        # A player who turns a man over, or loses one, may have a new king under attack.
        turns_over = any(letter.startswith("+") for letter in self.army.kinds)
        has_pawn = any(self.army.kinds[letter].pawn for letter in self._group_of)
        if not (turns_over or has_pawn or self.referee.rulebook.effects or self.info.seats > 2):
            super().validate(position)

    def validate_kings(self, position: Position) -> None:
        def crowned(men: list[Piece | None]) -> set[int]:
            return {m.owner for m in men if m and (m.royal or m.kind.letter in self._group_of)}

        for seat in sorted(crowned([*self.referee.array]) - crowned(position.cells)):
            raise InvalidPosition(f"{self.info.seat_names[seat]} has no king")

    def show(self, position: Position, scene: Scene) -> None:
        for seat in range(self.info.seats):
            scene.flood(CHECK_COLOUR, *self._checked(position, seat))


class StandingKing(Rule):
    """A king in check may not move, except to capture the one man that gives the check."""

    name = "standing-king"
    requires = ("check",)

    def narrow(self, position: Position, step: Step) -> str | None:
        king, seat = step.piece, position.seat
        if king and king.royal and step.origin is not None:
            checkers = list(self.referee.attackers(position, step.origin, seat))
            if checkers and checkers != [step.target] and self.referee.in_check(position, seat):
                return f"a {king.kind.name} in check may move only to capture the checking man"
        return None
