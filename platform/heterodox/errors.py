"""Refusals: each has a stable code for programs and a message for people."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class HeterodoxError(Exception):
    """Something that was asked for cannot be done, and nothing has changed."""

    code = "error"

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return self.message


class IllegalMove(HeterodoxError, ValueError):
    """A turn that may not be played.

    The usual codes are `illegal_move`, `unreadable_move`, `ambiguous_move`, `incomplete_turn`,
    `not_your_turn` and `game_over`.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.args = (code, message)


class InvalidPosition(HeterodoxError, ValueError):
    code = "invalid_position"


class ImplausiblePosition(InvalidPosition):
    """Well formed, but not one to begin from. A stored state is never refused for this."""


class InvalidState(HeterodoxError, ValueError):
    code = "invalid_state"


class InvalidOptions(HeterodoxError, ValueError):
    code = "invalid_options"


class UnknownGame(HeterodoxError, LookupError):
    code = "unknown_game"


class BrokenPlugin(HeterodoxError):
    """A plugin is installed but cannot be used."""

    code = "broken_plugin"


class TooCostly(HeterodoxError):
    code = "too_costly"


@contextmanager
def judging() -> Iterator[None]:
    """Inside the block, a position that is refused is refused as implausible."""
    try:
        yield
    except InvalidPosition as error:
        raise ImplausiblePosition(error.message) from None


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """The end of a refusal that points to the nearest known word, if one is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(word[:64], list(known), n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""
