"""Mongolian chess's conditions on a mate."""

from typing import Any

from boardkit.errors import InvalidDefinition
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.settings import Letters, letters_of, names_of
from heterodox import InvalidState, Outcome


class ShatarMate(Rule):
    """A mate wins only if a strong man gave one of the checks in the run that led to it.

    Its state is, for each seat, whether the run of checks that it is under has had such a one.
    """

    name = "shatar-mate"
    requires = ("check",)
    changes = ("lone-king",)
    order = 1

    def __init__(self, strong: Letters = "Q R N", barred: Letters = "N") -> None:
        """`strong` lists those men. A mate by `barred` men alone loses."""
        self.strong, self.barred = strong, barred

    def bind(self) -> None:
        if self.info.seats > 2:
            raise InvalidDefinition(f"{self.name} can decide a game of two seats only")
        self._strong, self._barred = letters_of(self, self.strong), letters_of(self, self.barred)

    def describe(self) -> str:
        strong, barred = names_of(self, self._strong), names_of(self, self._barred)
        return (
            f"A mate only draws unless a {strong or 'strong man'} gave one of the unbroken run of "
            f"checks that ends in it.{f' A mate by a {barred} alone loses.' * bool(barred)}"
        )

    def _checkers(self, position: Position) -> set[str]:
        seat, attackers = position.seat, self.referee.attackers
        cells = (cell for king in position.royals(seat) for cell in attackers(position, king, seat))
        return {position[cell].kind.letter for cell in cells}

    def _note(self, position: Position, runs: tuple[bool, ...]) -> None:
        checkers, seat = self._checkers(position), position.seat
        strong = bool(checkers) and (runs[seat] or not checkers.isdisjoint(self._strong))
        position.state[self.name] = (*runs[:seat], strong, *runs[seat + 1 :])

    def end_turn(self, before: Position, after: Position) -> None:
        self._note(after, before.state[self.name])

    def dump(self, position: Position) -> Any:
        return list(position.state[self.name])

    def load(self, position: Position, stored: Any) -> None:
        runs = [False, False] if stored is None else stored
        if not isinstance(runs, list) or list(map(type, runs)) != [bool, bool]:
            raise InvalidState("the state's runs of checks are malformed")
        self._note(position, tuple(runs))

    def stuck(self, position: Position) -> Outcome | None:
        if not (checkers := self._checkers(position)):
            return None
        if checkers <= set(self._barred):
            return Outcome.win(self.info, position.seat, "forbidden mate")
        if position.state[self.name][position.seat]:
            return None
        return Outcome.draw(self.info, "mate without a strong check")
