"""What the author of a `Game` writes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from heterodox.protocol.contract import Click, Json, Outcome
from heterodox.protocol.info import GameInfo
from heterodox.protocol.sampler import Sampler

PASS = "pass"


class Ruleset(ABC):
    #: On an instance, it has just the seats that are playing.
    info: GameInfo

    @classmethod
    @abstractmethod
    def setup(cls, options: Mapping[str, Any], sampler: Sampler) -> str:
        """The text of the first position."""

    @abstractmethod
    def read(self, position: str) -> None:
        """Keep what the other methods need from the text, or raise `InvalidPosition`."""

    @abstractmethod
    def mover(self) -> int:
        """The seat to move."""

    @abstractmethod
    def steps(self) -> Mapping[str, Sequence[Click]]:
        """The text of each legal step (no commas or question marks), with its clicks."""

    @abstractmethod
    def play(self, step: str) -> str:
        """The text of the position after a legal step."""

    @abstractmethod
    def verdict(self) -> Outcome | None:
        """How the game has ended on the board, if it has."""

    @abstractmethod
    def draw(self, viewer: int | None, display: str | None) -> Json:
        """The position as APRender JSON."""

    def validate(self) -> None:  # noqa: B027
        """Raise `InvalidPosition` if nobody should begin here. Stored states are not asked."""

    def throw(self, sampler: Sampler) -> str | None:
        """With `info.chance`: the position after the throw that is due, or None if none is."""
        return None

    def swapped(self) -> str | None:
        """With `info.swap`: the position after `swap`. With None, the players change sides."""
        return None

    def play_absent(self) -> str:
        """The position after a step for a seat that has left: `pass`, or else its first step."""
        steps = self.steps()
        return self.play(PASS if PASS in steps else next(iter(steps)))

    @classmethod
    def upgrade(cls, state: Json, format: int) -> Json:
        """A state of this older `format`, as the next format has it. Today's is `info.format`."""
        return state
