"""Check, mate and stalemate."""

from collections.abc import Iterable
from functools import cached_property
from typing import Literal, Self

from boardkit.drawing.scene import CHECK_COLOUR, Scene
from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Piece
from fairykit.core.pins import attacker
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.results import Result, by_score, decided, fares
from fairykit.rules.settings import Sided, by_seat
from heterodox import InvalidPosition, Outcome

Stalemated = Literal["draw", "win", "loss", "quarter"]


def holds_king(position: Position, seat: int) -> bool:
    """Whether the seat has a king in hand, still to be placed."""
    hands = position.state.get("drops")
    return bool(hands and any(man.royal for man in hands[seat]))


class Check(Rule):
    """No turn may leave a royal man attacked, and a player who cannot help it has lost."""

    name = "check"
    needs: tuple[str, ...] = ("crowns",)
    keeps_pins = True
    order = -1
    #: Whether a player may have more than one king.
    several_kings = False
    #: Whether a check can stand while other players move, as it must among three or four.
    waits = False
    _one_king_suffices = False

    def __init__(self, kingless: tuple[int, ...] = ()) -> None:
        """`kingless` lists the seats that play without a king."""
        self.kingless = kingless

    @classmethod
    def with_mating_problems(cls) -> Self:
        """As in shogi, a position that is set up may leave out the attacker's king."""
        rule = cls()
        rule._one_king_suffices = True
        return rule

    def bind(self) -> None:
        for kind in self.army.kinds.values():
            if kind.royal and kind.pawn:
                raise InvalidDefinition(f"the {kind.name} cannot be both the king and a pawn")

    def describe(self) -> str:
        kings = " or ".join(kind.name for kind in self.army.kinds.values() if kind.royal) or "king"
        names = self.info.seat_names
        mate = self.referee.rulebook.find(Checkmate)
        return (
            f"No turn may leave its player's {kings} attacked. A player who is in check and cannot "
            f"end it is mated{'' if mate else ', and loses'}."
        ) + "".join(f" {names[seat]} has no {kings}." for seat in self.kingless)

    def always_guards(self, piece: Piece) -> bool:
        """Whether any attack on this man is check."""
        return piece.royal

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
        if owners == self._crowned or (self._one_king_suffices and len(owners) == 1):
            return
        for seat, name in enumerate(self.info.seat_names):
            kings, wanted = owners.count(seat), seat not in self.kingless
            if kings > wanted and not self.several_kings:
                raise InvalidPosition(f"{name} has too many kings")
            is_missing = kings < wanted and not holds_king(position, seat)
            if is_missing and not self._has_lost(position, seat):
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


class Checkmate(Rule):
    """What becomes of a player who is in check and has no turn."""

    name = "checkmate"
    changes = ("lone-king",)

    def __init__(self, result: Sided[Result] = "loss") -> None:
        """`result` is the mated player's."""
        self.result = result

    def bind(self) -> None:
        self._results: list[Result] = by_seat(self, self.result, "loss")

    def describe(self) -> str:
        return f"A player who is mated {fares(self, self._results)}."

    def stuck(self, position: Position) -> Outcome | None:
        seat = position.seat
        if self._results[seat] != "loss" and self.referee.in_check(position, seat):
            return decided(self, position, seat, self._results[seat], "checkmate")
        return None


class Stalemate(Rule):
    """What becomes of a player who has no turn and is not in check."""

    name = "stalemate"

    def __init__(
        self,
        result: Sided[Stalemated] = "draw",
        to: Literal["stalemated", "fewer-men"] = "stalemated",
    ) -> None:
        """The `result` goes `to` the stalemated player, or to the side with fewer men. With
        "quarter", that player scores 1/4 and the other 3/4.
        """
        self.result, self.to = result, to

    def bind(self) -> None:
        self._results: list[Stalemated] = by_seat(self, self.result, "draw")
        if "quarter" in self._results and (self.to != "stalemated" or len(self.info.sides) > 2):
            raise InvalidDefinition("a quarter point needs two sides, and goes to the stalemated")

    def describe(self) -> str:
        stuck = "has no move" + " and is not in check" * bool(self.referee.rulebook.threatened)
        if self.to == "stalemated":
            return f"A player who {stuck} {fares(self, self._results)}."
        return f"When a player {stuck}, the side with fewer men {fares(self, self._results)}."

    def stuck(self, position: Position) -> Outcome | None:
        seat = position.seat
        if (result := self._results[seat]) == "draw" or self.referee.in_check(position, seat):
            return None
        if self.to == "fewer-men":
            sign = 1 if result == "loss" else -1
            men: list[float] = [sign * len(position.men(each)) for each in range(self.info.seats)]
            outcome = by_score(self, position, men, "stalemate")
            return outcome if max(outcome.ranks) > 1 else None
        if result != "quarter":
            return decided(self, position, seat, result, "stalemate")
        lost = Outcome.loss(self.info, seat, "stalemate")
        return Outcome(lost.ranks, lost.reason, "3/4-1/4" if lost.ranks[0] == 1 else "1/4-3/4")
