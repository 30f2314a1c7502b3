"""A base class for games that are written from scratch."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from typing import Any, Self

from heterodox.errors import IllegalMove, InvalidOptions, InvalidPosition, InvalidState, judging
from heterodox.protocol.contract import (
    Click,
    Draft,
    Json,
    Outcome,
    Played,
    View,
    check_seat,
    game_over,
)
from heterodox.protocol.hooks import hookimpl
from heterodox.protocol.playout import random_turn
from heterodox.protocol.rounds import Rounds
from heterodox.protocol.sampler import Sampler, Seed
from heterodox.protocol.table import SWAP_NEXT, SWAP_NOW, SWAP_STAGES, Table
from heterodox.protocol.throws import Throws


class Game(Rounds):
    """A game whose position is one text.

    Set `info`, write the abstract methods, and name the class itself in the entry point. A turn
    is one step after another, joined by commas, until the mover changes, a throw is due or the
    game ends.
    """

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
        settled, sampler = cls.info.settle(options), Sampler(seed)
        may_swap = cls.info.swap and settled["swap"]
        if position is None:
            text, swap = cls.setup(settled, sampler), SWAP_NEXT if may_swap else None
        else:
            text, _, swap = position.strip().rpartition(" ")
            if not (may_swap and swap in SWAP_STAGES):
                text, swap = position.strip(), None
        game = cls(text, settled)
        with judging():
            game.validate()
        if not cls.info.chance:
            return game._put_at(Table(swap=swap))
        # What is thrown before the first turn is part of the set-up, and not counted.
        opened, _ = game._put_at(Table(Throws(f"{sampler.seed}/set-up")))._after_interval()
        return opened._put_at(Table(Throws(str(sampler.seed)), swap=swap))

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
            case [int(seat), str(move), *told] if 0 <= seat < game.info.seats and all(
                isinstance(each, str) for each in told
            ):
                game._last = Played(seat, move, move, tuple(told))
            case None:
                pass
            case _:
                raise InvalidState("the state's last turn must be a seat and a move")
        if state.get("ended") is not None:
            game._ended = Outcome.load(game.info, state["ended"])
        game._put_at(Table.load(game.info, state))
        if game._host_table != Table() and not (game.status.outcome or game._awaits_a_choice()):
            raise InvalidState("in this state the game is not over, and yet no seat can move")
        return game

    def _awaits_a_choice(self) -> bool:
        return bool(self.status.to_move - self.status.out) and not self._throw_is_due()

    def dump(self) -> Json:
        last = self._last
        return {
            "game": self.info.id,
            "format": self.info.format,
            "options": dict(self.options),
            "position": self._position,
            "last": last and [last.seat, last.move, *last.announcements],
            "ended": self._ended and self._ended.dump(),
            **self._host_table.dump(),
        }

    def position(self) -> str:
        return (
            f"{self._position} {self._host_table.swap}" if self._host_table.swap else self._position
        )

    def last(self) -> Played | None:
        return self._last

    def view(self, viewer: int | None) -> View:
        """The game less its seed and the others' sealed turns. Other secrets need an override."""
        table = self._host_table.seen_by(viewer)
        if table == self._host_table or self.status.outcome:
            return self
        view = self._with_table(**table._asdict())
        vars(view).pop("_round_places", None)  # Those positions sit at the whole table.
        if self._last and (self._last.seat, None) in table.sealed:
            view._last = Played(self._last.seat, None, None)
        return view

    def imagined(self, seed: Seed) -> Self:
        """This view as a game to search, in which the throws and sealed turns are made up."""
        sampler = Sampler(seed)
        sealed = tuple(
            (seat, turn or random_turn(self._with_table(sealed=()), seat, sampler))
            for seat, turn in self._host_table.sealed
        )
        throws = Throws(str(seed), self._host_table.throws.made) if self.info.chance else Throws()
        return self._with_table(throws=throws, sealed=sealed)

    def spent_seed(self) -> str:
        """A seed that repeats the throws made since the first position, and tells of no other."""
        return self._host_table.throws.spent()

    def move(self, text: str, seat: int | None = None) -> Self:
        named, colon, rest = text.partition(":")
        if self.info.simultaneous and colon and named in map(str, range(self.info.seats)):
            seat, text = (int(named), rest) if seat in (None, int(named)) else (seat, text)
        seat = self._seat_to_move(seat)
        game, text = self._place_of(seat)._after_turn(text, seat)
        if self.info.simultaneous:
            game = self._with_table(sealed=(*self._host_table.sealed, (seat, text)))
        game, told = game._after_interval()
        if game._host_table.swap == SWAP_NEXT and game._seat_on_turn != seat:
            game = game._with_table(swap=SWAP_NOW)
        game._last = Played(seat, text, text, tuple(told))
        return game

    def moves(self, seat: int | None = None) -> Iterator[str]:
        for mover in sorted(self.status.to_move):
            if seat in (None, mover):
                yield from self._place_of(mover)._whole_turns(mover)
                return

    def forfeit(self, seat: int, reason: str) -> Self:
        """The seat and its team are placed last. While two sides remain, they play on."""
        check_seat(self.info, seat)
        self._seat_to_move(None)
        if len(self.info.sides) <= 2:
            return self._end(Outcome.loss(self.info, seat, reason))
        if seat in self._host_table.left:
            raise IllegalMove("not_your_turn", f"{self.info.seat_names[seat]} has already left")
        left = (*self._host_table.left, *next(side for side in self.info.sides if seat in side))
        sealed = tuple(choice for choice in self._host_table.sealed if choice[0] not in left)
        game, last = self._with_table(left=left, sealed=sealed), self._last
        if last and last.seat in left and last.seat in dict(self._host_table.sealed):
            last = None  # Its turn was sealed, and will now never be shown.
        if sum(side[0] not in left for side in self.info.sides) == 1:
            return game._end(Outcome.draw(self.info, reason))
        game, told = game._after_interval()
        game._last = Played(last.seat, last.move, last.san, tuple(told)) if last and told else last
        return game

    def agree(self) -> Self:
        return self._end(Outcome.draw(self.info, "agreement"))

    def render(
        self, viewer: int | None = None, draft: str = "", display: str | None = None
    ) -> Json:
        if display is not None and display not in self.info.displays:
            raise InvalidOptions(f"{self.info.name} has no display {display!r:.60}")
        if not draft:
            return self._marked_picture(viewer, display, ())
        if not self.info.simultaneous:
            game, _, clicks = self._resume(draft, self._seat_to_move(None))
            return game._marked_picture(viewer, display, clicks)
        # A turn that is to be sealed is only marked, since its effect depends on the others.
        seat = self._drafter(draft, viewer)
        return self._marked_picture(
            viewer, display, self._round_places[seat]._clicks_of(draft, seat)
        )

    def compose(
        self, draft: str = "", seat: int | None = None, click: Click | None = None
    ) -> Draft:
        seat = self._seat_to_move(seat)
        return self._place_of(seat)._draft_after(draft, seat, click)

    def _seat_to_move(self, seat: int | None) -> int:
        """Where several may move and none is named, it is the first of them."""
        status = self.status
        if status.outcome:
            raise game_over(status.outcome)
        if seat is not None:
            check_seat(self.info, seat, status.to_move)
        if self.info.simultaneous:
            return min(status.to_move) if seat is None else seat
        return self._seat_on_turn

    def _drafter(self, draft: str, viewer: int | None) -> int:
        """Whose draft this is: the viewer's if it can be, or else another's who is to move."""
        for seat in sorted(self.status.to_move, key=lambda seat: seat != viewer):
            with suppress(IllegalMove):
                self._round_places[seat]._resume(draft, seat)
                return seat
        return self._seat_to_move(None)

    def _end(self, outcome: Outcome) -> Self:
        if self.status.outcome:
            raise game_over(self.status.outcome)
        game = copy(self)
        game._ended = self._host_table.placed(self.info, outcome)
        return game
