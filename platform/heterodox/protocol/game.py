"""A base class for games that are written from scratch."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Any, ClassVar, Self

from heterodox.errors import (
    IllegalMove,
    InvalidOptions,
    InvalidPosition,
    InvalidState,
    judging,
)
from heterodox.protocol.budget import spend
from heterodox.protocol.contract import (
    Click,
    Draft,
    Json,
    NextStep,
    Outcome,
    Played,
    Status,
    View,
    check_seat,
    game_over,
)
from heterodox.protocol.hooks import hookimpl
from heterodox.protocol.info import GameInfo
from heterodox.protocol.sampler import Sampler, Seed

#: In a draft, `a1b2?1` stands for the first click of the step `a1b2`.
_UNFINISHED = "?"


class Game(ABC):
    """A game whose whole state is its position text.

    Set `info`, write the abstract methods, and name the class itself in the entry point. A turn
    is one step after another, joined by commas, until the mover changes or the game ends.
    """

    info: ClassVar[GameInfo]

    def __init__(self, position: str, options: Mapping[str, Any]) -> None:
        self.options = options
        self._position = position
        self._last: Played | None = None
        self._ended: Outcome | None = None
        self.read(position)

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

    @classmethod
    def upgrade(cls, state: Json, format: int) -> Json:
        """A state of this older `format`, as the next format has it. Today's is `info.format`."""
        return state

    @classmethod
    @hookimpl
    def heterodox_game(cls) -> type[Self]:
        return cls

    @classmethod
    def start(
        cls,
        position: str | None = None,
        options: Mapping[str, Any] | None = None,
        seed: Seed | None = None,
    ) -> Self:
        settled = cls.info.settle(options)
        text = cls.setup(settled, Sampler(seed)) if position is None else position.strip()
        game = cls(text, settled)
        with judging():
            game.validate()
        return game

    @classmethod
    def load(cls, state: Mapping[str, Any]) -> Self:
        state = cls.info.check_state(state, cls.upgrade)
        if not isinstance(state.get("position"), str):
            raise InvalidState("the state has no position text")
        try:
            game = cls(state["position"], cls.info.settle(state.get("options")))
        except (InvalidOptions, InvalidPosition) as error:
            raise InvalidState(error.message) from error
        match state.get("last"):
            case [int(seat), str(move)] if 0 <= seat < cls.info.seats:
                game._last = Played(seat, move, move)
            case None:
                pass
            case _:
                raise InvalidState("the state's last turn must be a seat and a move")
        if state.get("ended") is not None:
            game._ended = Outcome.load(cls.info, state["ended"])
        return game

    def dump(self) -> Json:
        return {
            "game": self.info.id,
            "format": self.info.format,
            "options": dict(self.options),
            "position": self._position,
            "last": self._last and [self._last.seat, self._last.move],
            "ended": self._ended and self._ended.dump(),
        }

    @property
    def status(self) -> Status:
        outcome = self._ended or self.verdict()
        return Status(frozenset(() if outcome else (self.mover(),)), outcome)

    def position(self) -> str:
        return self._position

    def last(self) -> Played | None:
        return self._last

    def view(self, viewer: int | None) -> View:
        """The game itself. One with secrets overrides this to build what the viewer knows."""
        return self

    def move(self, text: str, seat: int | None = None) -> Self:
        seat = self._seat_to_move(seat)
        game, played = self._follow(text.split(","), seat)
        if seat in game.status.to_move:
            raise IllegalMove("incomplete_turn", "the turn needs another step")
        game._last = Played(seat, ",".join(played), ",".join(played))
        return game

    def moves(self, seat: int | None = None) -> Iterator[str]:
        for mover in self.status.to_move:
            if seat in (None, mover):
                for step in self.steps():
                    rest = self._after(step)
                    if mover in rest.status.to_move:
                        yield from (f"{step},{more}" for more in rest.moves())
                    else:
                        yield step

    def forfeit(self, seat: int, reason: str) -> Self:
        check_seat(self.info, seat)
        return self._end(Outcome.loss(self.info, seat, reason))

    def agree(self) -> Self:
        return self._end(Outcome.draw(self.info, "agreement"))

    def render(
        self, viewer: int | None = None, draft: str = "", display: str | None = None
    ) -> Json:
        if display is not None and display not in self.info.displays:
            raise InvalidOptions(f"{self.info.name} has no display {display!r:.60}")
        game, _, clicks = self._resume(draft, self._seat_to_move(None)) if draft else (self, [], ())
        picture = game.draw(viewer, display)
        selected = [{"row": click.row, "col": click.col} for click in clicks if click.row >= 0]
        if selected and picture.get("renderer") != "freespace":
            marks = [*picture.get("annotations", ()), {"type": "enter", "targets": selected}]
            return {**picture, "annotations": marks}
        return picture

    def compose(
        self, draft: str = "", seat: int | None = None, click: Click | None = None
    ) -> Draft:
        seat = self._seat_to_move(seat)
        game, played, made = self._resume(draft, seat)
        if seat not in game.status.to_move:
            code = "turn_complete" if click else None
            return Draft(",".join(played), True, "The turn is complete.", (), code)
        offered = {step: tuple(clicks) for step, clicks in game.steps().items()}
        if click:
            # A click that does not go on from the selection may begin another step.
            for wanted in ((*made, click), (click,)):
                for step, clicks in offered.items():
                    if _begins_with(clicks, wanted):
                        part = "" if len(clicks) == len(wanted) else f"{_UNFINISHED}{len(wanted)}"
                        return self.compose(",".join([*played, step + part]), seat)
        following = tuple(
            NextStep(",".join([*played, step]), step, clicks[len(made) :])
            for step, clicks in offered.items()
            if _begins_with(clicks, made)
        )
        message = "Nothing can be played there." if click else "Choose a move."
        code = "illegal_click" if click else None
        return Draft(draft if made else ",".join(played), False, message, following, code)

    def _seat_to_move(self, seat: int | None) -> int:
        status = self.status
        if status.outcome:
            raise game_over(status.outcome)
        if seat is not None:
            check_seat(self.info, seat, status.to_move)
        return self.mover()

    def _after(self, step: str) -> Self:
        spend()
        return type(self)(self.play(step), self.options)

    def _step_named(self, typed: str, seat: int) -> str:
        if seat not in self.status.to_move:
            raise IllegalMove("illegal_move", f"the turn is over before {typed!r:.60}")
        steps, typed = self.steps(), typed.strip()
        alike = [typed] if typed in steps else [s for s in steps if s.lower() == typed.lower()]
        if len(alike) != 1:
            some = ", ".join(list(steps)[:8])
            raise IllegalMove("illegal_move", f"{typed!r:.60} cannot be played here; try {some}")
        return alike[0]

    def _follow(self, typed: Sequence[str], seat: int) -> tuple[Self, list[str]]:
        game, played = self, []
        for text in typed:
            played.append(game._step_named(text, seat))
            game = game._after(played[-1])
        return game, played

    def _resume(self, draft: str, seat: int) -> tuple[Self, list[str], Sequence[Click]]:
        """The position after the draft's whole steps, those steps, and the clicks made since."""
        text, unfinished, count = draft.partition(_UNFINISHED)
        typed = text.split(",") if draft else []
        if not unfinished:
            return *self._follow(typed, seat), ()
        game, played = self._follow(typed[:-1], seat)
        step = game._step_named(typed[-1], seat)
        clicks = game.steps()[step]
        if count not in map(str, range(1, len(clicks))):
            raise IllegalMove("unreadable_move", f"{draft!r:.60} is not a draft")
        return game, played, clicks[: int(count)]

    def _end(self, outcome: Outcome) -> Self:
        self._seat_to_move(None)
        game = copy(self)
        game._ended = outcome
        return game


def _begins_with(clicks: Sequence[Click], first: Sequence[Click]) -> bool:
    """On the board a click is known by its cell; beside it, by its piece."""
    return len(first) <= len(clicks) and all(
        (a.row, a.col) == (b.row, b.col) and (a.row >= 0 or a.piece == b.piece)
        for a, b in zip(clicks, first, strict=False)
    )
