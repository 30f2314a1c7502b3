"""A base for games that contain several games, with turns written `board:move`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, ClassVar, Self

from attrs import evolve, frozen

from fairykit.notation.fen import within_length
from fairykit.play.game import FairyGame
from fairykit.play.last_turn import LastTurn
from fairykit.rules.repetition import checked_history, digest, occurrences
from fairykit.several.tiles import Tiles
from heterodox import (
    Click,
    Draft,
    GameInfo,
    IllegalMove,
    InvalidPosition,
    InvalidState,
    NextStep,
    Outcome,
    Played,
    Status,
    hookimpl,
)
from heterodox.errors import judging
from heterodox.protocol import Json, Seed, check_seat, game_over


@frozen(slots=False, kw_only=True)
class SeveralBoards(ABC):
    """The class is the plugin, and each instance a position."""

    info: ClassVar[GameInfo]
    #: What stands before the colon for each board.
    labels: ClassVar[tuple[str, ...]]
    tiles: ClassVar[Tiles]

    options: dict[str, Any]
    boards: tuple[FairyGame, ...]
    #: The digests of the positions that could recur, as `Repetition` keeps them.
    history: str = ""
    played: Played | None = None
    #: Set by a forfeit or by consent.
    ended: Outcome | None = None

    # What a game must say

    @classmethod
    @abstractmethod
    def read(cls, parts: list[str], options: dict[str, Any]) -> Self:
        """The position whose text has these parts between its bars; none is the start."""

    @abstractmethod
    def position(self) -> str: ...

    @abstractmethod
    def movers(self) -> dict[int, int]:
        """For each board that may be moved on now, the seat that may."""

    @abstractmethod
    def after(self, index: int, board: FairyGame) -> Self:
        """The position once a board has been moved on."""

    @abstractmethod
    def verdict(self) -> Outcome | None: ...

    @abstractmethod
    def why_not(self, index: int, seat: int | None) -> str:
        """Why nobody, or not this seat, may move on a board now."""

    @abstractmethod
    def lines(self) -> Iterator[tuple[str, str]]: ...

    def validate(self) -> None:
        """Raise `InvalidPosition` if nobody should begin here. Stored states are not asked."""
        for board in self.boards:
            board.referee.validate(board.now)

    def key(self) -> str:
        return "|".join(board.referee.fen.key(board.now) for board in self.boards)

    def repeated(self) -> Outcome:
        return Outcome.draw(self.info, "repetition")

    def caption(self, index: int) -> str:
        return self.tiles.titles[index]

    # What follows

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
        for text in (position or "").split("|"):
            within_length(text)
        game = cls._read(position, options)
        with judging():
            game.validate()
        return evolve(game, history=digest(game.key()))

    @classmethod
    def _read(cls, position: str | None, options: Mapping[str, Any] | None) -> Self:
        parts = [] if position is None else [part.strip() for part in position.split("|")]
        return cls.read(parts, cls.info.settle(options))

    @classmethod
    def each_board(cls, parts: list[str], start: str) -> list[str]:
        """A text for each board: one alone stands for them all."""
        if len(parts) not in (0, 1, len(cls.labels)):
            raise InvalidPosition(f"give {len(cls.labels)} positions, separated by |")
        return parts if len(parts) > 1 else (parts or [start]) * len(cls.labels)

    @classmethod
    def load(cls, state: Mapping[str, Any]) -> Self:
        cls.info.check_state(state)
        text, lasts, outcome = state.get("position"), state.get("lasts"), state.get("outcome")
        if not isinstance(text, str) or not isinstance(state.get("options"), dict):
            raise InvalidState("the state needs position text and options")
        if not isinstance(lasts, list) or len(lasts) != len(cls.labels):
            raise InvalidState("the state needs each board's last turn")
        game, played = cls._read(text, state["options"]), LastTurn.load(cls.info, state.get("last"))
        return evolve(
            game,
            boards=tuple(
                FairyGame(board.referee, board.now, LastTurn.load(board.info, last))
                for board, last in zip(game.boards, lasts, strict=True)
            ),
            history=checked_history(state.get("history")),
            played=played and played.played(),
            ended=None if outcome is None else Outcome.load(cls.info, outcome),
        )

    def dump(self) -> Json:
        played, outcome = self.played, self.status.outcome
        return {
            "game": self.info.id,
            "format": self.info.format,
            "options": self.options.copy(),
            "position": self.position(),
            "history": self.history,
            "last": played
            and LastTurn(played.seat, played.move or "", played.san or "", (), "").dump(),
            "lasts": [last and last.dump() for last in (b.last_turn() for b in self.boards)],
            "outcome": outcome and outcome.dump(),
        }

    @cached_property
    def status(self) -> Status:
        outcome = self.ended or self.verdict()
        if not outcome and self.options["auto_draw"] and occurrences(self.history) >= 3:
            outcome = self.repeated()
        to_move = frozenset(() if outcome else self.movers().values())
        return Status(to_move, outcome, (*self.lines(),))

    def last(self) -> Played | None:
        return self.played

    def view(self, viewer: int | None) -> Self:
        if viewer is not None:
            check_seat(self.info, viewer)
        return self

    def _refuse_if_over(self) -> None:
        if self.status.outcome:
            raise game_over(self.status.outcome)

    def _open_to(self, seat: int | None) -> list[int]:
        """The boards on which a seat, or with None any seat, may move."""
        self._refuse_if_over()
        if seat is not None:
            check_seat(self.info, seat, self.status.to_move)
        return [index for index, mover in self.movers().items() if seat in (None, mover)]

    def _split(self, text: str, seat: int | None) -> tuple[int, str]:
        """The board that a turn is for, and the rest of its text."""
        playable = self._open_to(seat)
        label, colon, rest = text.strip().partition(":")
        if colon and label.strip().upper() in self.labels:
            index = self.labels.index(label.strip().upper())
            if index not in playable:
                code = "illegal_move" if self.info.seats == 2 else "not_your_turn"
                raise IllegalMove(code, self.why_not(index, seat))
            return index, rest
        if len(playable) > 1:
            example = f"{self.labels[playable[0]]}:{next(self.boards[playable[0]].moves())}"
            raise IllegalMove("ambiguous_move", f"name the board, as in {example}")
        return playable[0], text

    def moves(self, seat: int | None = None) -> Iterator[str]:
        for index, mover in self.movers().items():
            if seat in (None, mover) and not self.status.outcome:
                yield from (f"{self.labels[index]}:{text}" for text in self.boards[index].moves())

    def move(self, text: str, seat: int | None = None) -> Self:
        index, rest = self._split(text, seat)
        board = self.boards[index].move(rest)
        last, label = board.last(), self.labels[index]
        assert last is not None
        after = self.after(index, board)
        return evolve(
            after,
            history=f"{after.history} {digest(after.key())}".lstrip(),
            played=Played(self.movers()[index], f"{label}:{last.move}", f"{label}:{last.san}"),
        )

    def forfeit(self, seat: int, reason: str) -> Self:
        check_seat(self.info, seat)
        self._refuse_if_over()
        return evolve(self, ended=Outcome.loss(self.info, seat, reason))

    def agree(self) -> Self:
        self._refuse_if_over()
        return evolve(self, ended=Outcome.draw(self.info, "agreement"))

    def compose(
        self, draft: str = "", seat: int | None = None, click: Click | None = None
    ) -> Draft:
        index, rest = self._split(draft, seat) if draft else (None, "")
        try:
            playable = self._open_to(seat)
        except IllegalMove as refusal:
            return Draft("", False, refusal.message, (), refusal.code if click else None)
        if click:
            tile, click = self.tiles.inner(click)
            if tile is not None and tile not in playable:
                why = self.why_not(tile, seat)
                return evolve(self.compose("", seat), message=why, code="illegal_click")
            if tile is not None and tile != index:
                index, rest = tile, ""
        drafted = None if index is None else self._draft_on(index, rest, click)
        if drafted and drafted.text:
            return drafted
        drafts = [self._draft_on(index, "", None) for index in playable]
        steps = tuple(step for each in drafts for step in each.next)
        if click and not drafted:
            return Draft("", False, "Nothing can be played there.", steps, "illegal_click")
        return evolve(drafted or drafts[0], submittable=False, next=steps)

    def _draft_on(self, index: int, text: str, click: Click | None) -> Draft:
        draft, prefix = self.boards[index].compose(text, None, click), f"{self.labels[index]}:"
        steps = (
            NextStep(
                prefix + step.text,
                prefix + step.label,
                tuple(self.tiles.outer(index, each) for each in step.clicks),
            )
            for step in draft.next
        )
        return evolve(draft, text=draft.text and prefix + draft.text, next=tuple(steps))

    def render(
        self, viewer: int | None = None, draft: str = "", display: str | None = None
    ) -> Json:
        drafted, rest = self.view(viewer)._split(draft, None) if draft else (None, "")
        scenes = [
            board.scene(None, rest if index == drafted else "", display)
            for index, board in enumerate(self.boards)
        ]
        captions = [self.caption(index) for index in range(len(self.boards))]
        return self.tiles.draw(scenes, captions, viewer)
