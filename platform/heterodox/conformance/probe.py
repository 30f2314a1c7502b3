"""What a check is given, and how it complains."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from attrs import frozen

from heterodox.errors import IllegalMove
from heterodox.protocol import GameBase, Json, Rules
from heterodox.protocol.playout import random_turn
from heterodox.protocol.sampler import Sampler

T = TypeVar("T")
Turn = tuple[int, str]


class Breach(Exception):
    """The game has broken the contract."""


@frozen
class Trial:
    """How one game of random play begins, and how closely it is examined."""

    rules: Rules
    position: str | None
    options: Mapping[str, Any] | None
    seed: int
    breadth: int
    on_render: Callable[[Json], object] | None
    #: In place of a new game: where a saved state is, and what opens it.
    saved: tuple[str, Callable[[], GameBase]] | None = None

    def play(self, turns: Sequence[Turn]) -> GameBase:
        if self.saved:
            game = self.saved[1]()
        else:
            game = self.rules.start(self.position, self.options, self.seed)
        for seat, text in turns:
            game = game.move(text, seat)
        return game


@frozen
class Probe:
    """One position under test, and the turns that led to it."""

    trial: Trial
    turns: Sequence[Turn]
    game: GameBase
    sampler: Sampler

    @property
    def movers(self) -> list[int]:
        return sorted(self.game.status.to_move)

    @property
    def viewers(self) -> list[int | None]:
        return [None, *range(self.game.info.seats)]

    def some(self, items: Sequence[T]) -> list[T]:
        """A sample that is no larger than the trial's breadth."""
        left = list(items)
        size = min(len(left), self.trial.breadth)
        return [left.pop(self.sampler.below(len(left))) for _ in range(size)]

    def any_turn(self) -> Turn:
        seat = self.sampler.choice(self.movers)
        return seat, random_turn(self.game, seat, self.sampler)


def expect(holds: object, complaint: str) -> None:
    if not holds:
        raise Breach(complaint)


def expect_same(first: object, second: object, complaint: str) -> None:
    if first != second:
        raise Breach(f"{complaint}: {first!r:.300} against {second!r:.300}")


def refusal(action: Callable[..., object], *arguments: object) -> IllegalMove | None:
    try:
        action(*arguments)
    except IllegalMove as error:
        return error
    return None


def accepted(game: GameBase, text: str, seat: int | None, source: str) -> GameBase:
    try:
        return game.move(text, seat)
    except IllegalMove as error:
        raise Breach(f"{source} gives {text!r}, which move() refuses: {error}") from error
