"""The last move of a problem, and the pass that lets one side play a series.

To *mate* is to win by one's own move, in whatever way the game has other than stalemate.
"""

from collections.abc import Iterator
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
        self._stalemate = stalemate
        self._needs_check = not stalemate and not self.has_goals

    def is_reached(self, node: Position) -> bool:
        if self._needs_check and not self.referee.in_check(node, node.seat):
            return False
        return _is_aim(self.referee.outcome(node), 1 - node.seat, self._stalemate)

    def finishes(self, node: Position) -> Iterator[str]:
        steps = self.steps(node)
        if self._needs_check:
            steps = self.likely_checks(node, steps)
        return (text for text, after in self.played(node, steps) if self.is_reached(after))

    def passed(self, node: Position) -> Position | None:
        return _passed(self.referee, node)
