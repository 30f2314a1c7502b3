"""Check, mate and stalemate."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal

from boardkit.drawing.scene import CHECK_COLOUR, Scene
from boardkit.errors import InvalidDefinition
from fairykit.core.pins import attacker
from fairykit.core.position import Position
from fairykit.rule import Rule
from heterodox import InvalidPosition, Outcome


class Check(Rule):
    """No turn may leave a royal man attacked, and a player who cannot help it has lost."""

    name = "check"
    needs = ("crowns",)
    keeps_pins = True
    order = -1
    #: Whether a player may have more than one king.
    several_kings = False

    def __init__(self, kingless: tuple[int, ...] = ()) -> None:
        """`kingless` lists the seats that play without a king."""
        self.kingless = kingless

    def bind(self) -> None:
        for kind in self.army.kinds.values():
            if kind.royal and kind.pawn:
                raise InvalidDefinition(f"the {kind.name} cannot be both the king and a pawn")

    @cached_property
    def _crowned(self) -> list[int]:
        return [seat for seat in range(self.info.seats) if seat not in self.kingless]

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        referee = self.referee
        for king in position.kings:
            if king.piece.owner != seat:
                continue
            if referee.rulebook.reach:
                if next(referee.attackers(position, king.cell, seat), None) is not None:
                    return True
            elif attacker(
                position.cells, referee.enemy_placements(position, seat), king.cell, seat
            ):
                return True
        return False

    def stuck(self, position: Position) -> Outcome | None:
        if self.referee.in_check(position, position.seat):
            return Outcome.loss(self.info, position.seat, "checkmate")
        return None

    def validate(self, position: Position) -> None:
        self.validate_kings(position)
        for seat in self.army.enemies[position.seat]:
            if self.referee.in_check(position, seat):
                name = self.info.seat_names[seat]
                raise InvalidPosition(f"{name} is in check but is not to move")

    def validate_kings(self, position: Position) -> None:
        owners = []
        for king in position.kings:
            owners.append(king.piece.owner)
        owners.sort()
        if owners == self._crowned:
            return
        for seat, name in enumerate(self.info.seat_names):
            kings, wanted = owners.count(seat), seat not in self.kingless
            if kings > wanted and not self.several_kings:
                raise InvalidPosition(f"{name} has too many kings")
            if kings < wanted and not self._has_lost(position, seat):
                raise InvalidPosition(f"{name} has no king")

    def _has_lost(self, position: Position, seat: int) -> bool:
        """Whether the game ended with the loss of this seat's king."""
        outcome = self.referee.verdict(position)
        if outcome is None or outcome.ranks[seat] == 1:
            return False
        return any(position.royals(enemy) for enemy in self.army.enemies[seat])

    def lines(self, position: Position) -> Iterable[tuple[str, str]]:
        if self.referee.in_check(position, position.seat):
            return [("Check", f"{self.info.seat_names[position.seat]} is in check")]
        return ()

    def show(self, position: Position, scene: Scene) -> None:
        for seat in range(self.info.seats):
            if self.referee.in_check(position, seat):
                scene.flood(CHECK_COLOUR, *position.royals(seat))


class Stalemate(Rule):
    """What becomes of a player who has no turn and is not in check."""

    name = "stalemate"

    def __init__(self, result: Literal["draw", "win", "loss", "quarter"] = "draw") -> None:
        """With "quarter", that player scores 1/4 and the other 3/4."""
        self.result = result

    def stuck(self, position: Position) -> Outcome | None:
        seat = position.seat
        if self.result == "draw" or self.referee.in_check(position, seat):
            return None
        if self.result == "win":
            return Outcome.win(self.info, seat, "stalemate")
        lost = Outcome.loss(self.info, seat, "stalemate")
        if self.result == "loss":
            return lost
        return Outcome(lost.ranks, lost.reason, "3/4-1/4" if seat else "1/4-3/4")
