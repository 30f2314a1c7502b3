"""The last move of a problem, and the pass that lets one side play a series.

To *mate* is to win by one's own move, in whatever way the game has other than stalemate.
"""

from collections.abc import Iterable, Iterator
from typing import Any, Protocol

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.play.game import FairyGame
from fairykit.play.referee import Referee
from fairykit.play.tree import PositionTree
from fairykit.problems.stipulation import InvalidProblem
from heterodox import GameBase, Outcome
from heterodox.search import GameTree, Tree

_PASS = Step("pass", None, None, None, (), (), tag="pass")


class Aim(Tree[Any], Protocol):
    def is_reached(self, node: Any) -> bool:
        """Whether the move that led here mated or, if that is the aim, stalemated."""

    def finishes(self, node: Any) -> Iterator[str]:
        """The moves that reach the aim at once."""

    def passed(self, node: Any) -> Any:
        """The node with the last mover to move again, or None if that move checked or won."""


def aim_in(game: GameBase, *, stalemate: bool) -> tuple[Aim, Any]:
    """The quickest tree that suits the game, and its root."""
    if isinstance(game, FairyGame) and game.referee.single_step:
        return _PositionAim(game.referee, stalemate), game.now
    return GameAim(stalemate), game


def _is_aim(outcome: Outcome | None, mover: int, stalemate: bool) -> bool:
    if outcome is None or stalemate != (outcome.reason == "stalemate"):
        return False
    return stalemate or outcome.ranks[mover] < outcome.ranks[1 - mover]


def _passed(referee: Referee, position: Position) -> Position | None:
    if referee.has_ended(position) or referee.in_check(position, position.seat):
        return None
    after = position.copy()
    after.steps, after.trail = (_PASS,), ()
    for record in referee.rulebook.record:
        record(position, _PASS, after)
    referee.end_turn(position, after)
    return after


class GameAim(GameTree):
    def __init__(self, stalemate: bool) -> None:
        self._stalemate = stalemate

    def is_reached(self, node: GameBase) -> bool:
        last = node.last()
        return last is not None and _is_aim(node.status.outcome, last.seat, self._stalemate)

    def finishes(self, node: GameBase) -> Iterator[str]:
        return (text for text, after in self.turns(node) if self.is_reached(after))

    def passed(self, node: GameBase) -> GameBase | None:
        if not isinstance(node, FairyGame):
            raise InvalidProblem(f"{node.info.name} has no way for one side to play a series")
        again = _passed(node.referee, node.now)
        return FairyGame(node.referee, again) if again else None


class _PositionAim(PositionTree):
    def __init__(self, referee: Referee, stalemate: bool) -> None:
        super().__init__(referee)
        self._stalemate, rulebook = stalemate, referee.rulebook
        # Any other rule that records a step might end the game there and then.
        has_goals = rulebook.verdict or any(
            rule.slot not in ("castling", "en_passant", "hand") for rule in rulebook.using("record")
        )
        self._needs_check = not stalemate and not has_goals
        self._checks_are_plain = len(rulebook.threatened) == 1 and not (
            rulebook.reach or rulebook.effects
        )

    def is_reached(self, node: Position) -> bool:
        if self._needs_check and not self.referee.in_check(node, node.seat):
            return False
        return _is_aim(self.referee.outcome(node), 1 - node.seat, self._stalemate)

    def finishes(self, node: Position) -> Iterator[str]:
        steps = self._checks(node) if self._needs_check else self.steps(node)
        return (text for text, after in self.played(node, steps) if self.is_reached(after))

    def _checks(self, node: Position) -> Iterable[Step]:
        """At least the steps that give check. Most of a solver's time goes here."""
        referee, enemy = self.referee, 1 - node.seat
        kings = node.royals(enemy)
        if not self._checks_are_plain or len(kings) != 1:
            steps = self.steps(node)
            return (step for step in steps if referee.in_check(referee.play(node, step), enemy))
        [king] = kings
        gates = [gate for man in node.placements[node.seat] for gate in man.attacks.get(king, ())]
        screens = {cell for _, screen in gates for cell in screen}
        in_the_way = screens.union(*(clear for clear, _ in gates))
        return (
            step
            for step in self.steps(node)
            if step.tag != "move"
            or step.origin in in_the_way
            or step.target in screens
            or any(man and king in man.placements[cell].attacks for cell, man in step.edits)
        )

    def passed(self, node: Position) -> Position | None:
        return _passed(self.referee, node)
