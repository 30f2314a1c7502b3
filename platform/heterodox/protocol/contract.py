"""The contract between the host and a game."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Protocol, Self

from attrs import frozen

from heterodox.errors import IllegalMove, InvalidState
from heterodox.protocol.info import GameInfo
from heterodox.protocol.sampler import Seed
from heterodox.protocol.values import Value

Json = dict[str, Any]


@frozen(repr=False)
class Outcome(Value):
    """How a game ended. `ranks` is by seat: 1 is first, and ties share a rank."""

    ranks: tuple[int, ...]
    reason: str
    result: str

    @classmethod
    def ranked(cls, info: GameInfo, ranks: Sequence[int], reason: str) -> Self:
        """The outcome in which the first-placed sides share one point."""
        first = [ranks[side[0]] == 1 for side in info.sides]
        share = "1" if sum(first) == 1 else f"1/{sum(first)}"
        return cls(tuple(ranks), reason, "-".join(share if won else "0" for won in first))

    @classmethod
    def win(cls, info: GameInfo, seat: int, reason: str) -> Self:
        """A win for the seat and its team."""
        team = _side_of(info, seat)
        return cls.ranked(info, [1 if each in team else 2 for each in range(info.seats)], reason)

    @classmethod
    def loss(cls, info: GameInfo, seat: int, reason: str) -> Self:
        """A loss for the seat and its team; the others share first place."""
        team, last = _side_of(info, seat), len(info.sides)
        return cls.ranked(info, [last if each in team else 1 for each in range(info.seats)], reason)

    @classmethod
    def draw(cls, info: GameInfo, reason: str) -> Self:
        return cls.ranked(info, [1] * info.seats, reason)

    def dump(self) -> Json:
        return {"ranks": list(self.ranks), "reason": self.reason, "result": self.result}

    @classmethod
    def load(cls, info: GameInfo, data: Any) -> Self:
        match data:
            case {"ranks": list(ranks), "reason": str(reason), "result": str(result)} if len(
                ranks
            ) == info.seats and all(
                type(rank) is int and 1 <= rank <= info.seats for rank in ranks
            ):
                return cls(tuple(ranks), reason, result)
        raise InvalidState("the state's outcome needs a rank for each seat, a reason and a result")


def _side_of(info: GameInfo, seat: int) -> tuple[int, ...]:
    return next(side for side in info.sides if seat in side)


@frozen(repr=False)
class Status(Value):
    """Who may move (nobody once there is an outcome), and labelled lines for a sidebar."""

    to_move: frozenset[int]
    outcome: Outcome | None = None
    lines: tuple[tuple[str, str], ...] = ()
    #: Seats that have left a game which goes on without them.
    out: frozenset[int] = frozenset()


@frozen(repr=False)
class Played(Value):
    """A turn as one viewer knows it: `move` and `san` are None where it was not seen."""

    seat: int
    move: str | None
    san: str | None
    announcements: tuple[str, ...] = ()


# Without slots, these two are made in half the time, and `vars` gives a click's JSON.
@frozen(repr=False, slots=False)
class Click(Value):
    """A click as Abstract Play's renderer reports it; off the board, row and col are -1."""

    row: float
    col: float
    piece: str = ""


@frozen(repr=False, slots=False)
class NextStep(Value):
    """A step that may follow a draft. `text` is the whole draft once the clicks are made."""

    text: str
    label: str
    clicks: tuple[Click, ...]
    #: Set by `fence.prewritten`.
    _json: ClassVar[bytes] = b""


@frozen(repr=False)
class Draft(Value):
    """A turn being put together, which so far may be no more than a selected piece."""

    text: str
    submittable: bool
    message: str
    next: tuple[NextStep, ...]
    #: Why a click was rejected, as `message` says in words; None if it was not.
    code: str | None = None


class View(Protocol):
    """What one viewer knows of a position."""

    @property
    def info(self) -> GameInfo: ...

    @property
    def status(self) -> Status: ...

    def render(
        self, viewer: int | None = None, draft: str = "", display: str | None = None
    ) -> Json:
        """The board as APRender JSON, with the viewer's side nearest and the draft played."""

    def compose(
        self, draft: str = "", seat: int | None = None, click: Click | None = None
    ) -> Draft:
        """The draft after a click. A useless click gets a message; a bad draft, `IllegalMove`."""

    def position(self) -> str:
        """The position in FEN or its like."""

    def last(self) -> Played | None: ...


class GameBase(View, Protocol):
    """An immutable position, with no clock, I/O or user ids.

    A game may add `evaluate(seat) -> float`, in pawns and higher when better, for bots.
    """

    def move(self, text: str, seat: int | None = None) -> Self:
        """The position after a whole turn, or `IllegalMove`."""

    def moves(self, seat: int | None = None) -> Iterator[str]:
        """Each whole legal turn once, lazily, in canonical text; none once the game is over."""

    def forfeit(self, seat: int, reason: str) -> Self:
        """The position after a resignation or a fallen flag. Others may play on."""

    def agree(self) -> Self:
        """The position after the players end the game by consent."""

    def view(self, viewer: int | None) -> View:
        """What a seat, or with None a spectator, may know. An open game returns itself."""

    def dump(self) -> Json:
        """The state, holding at least `game`, `format` and the settled `options`."""


class GameOfChance(GameBase, Protocol):
    """A game whose `info.chance` is set. Only `move` and `forfeit` throw, and no view has the seed.

    Its views have `imagined` too, as do those of a simultaneous game.
    """

    def imagined(self, seed: Seed) -> Self:
        """The same position, with all that is not yet known drawn from this seed instead."""

    def spent_seed(self) -> str:
        """A seed that repeats the throws made since the first position, and tells of no other."""


class Rules(Protocol):
    """What a plugin's `heterodox_game()` returns: the maker of one game's positions."""

    @property
    def info(self) -> GameInfo: ...

    def start(
        self,
        position: str | None = None,
        options: Mapping[str, Any] | None = None,
        seed: Seed | None = None,
    ) -> GameBase: ...

    def load(self, state: Mapping[str, Any]) -> GameBase: ...


def game_over(outcome: Outcome) -> IllegalMove:
    return IllegalMove("game_over", f"the game is over: {outcome.result} by {outcome.reason}")


def check_seat(info: GameInfo, seat: int, to_move: Collection[int] | None = None) -> None:
    """Refuse a seat that the game lacks or, given those to move, one that is not among them."""
    if not 0 <= seat < info.seats:
        raise IllegalMove("no_such_seat", f"{info.name} has seats 0 to {info.seats - 1}")
    if to_move is not None and seat not in to_move:
        raise IllegalMove("not_your_turn", f"it is not {info.seat_names[seat]}'s turn")
