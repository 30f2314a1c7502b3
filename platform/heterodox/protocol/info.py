"""What a game says about itself: its description, its seats and its options."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Any, Self

from attrs import evolve, field, frozen

from heterodox.errors import InvalidOptions, InvalidState, did_you_mean
from heterodox.protocol.plain import checker
from heterodox.protocol.values import Value

_JSON_TYPES: dict[type, str] = {bool: "boolean", int: "integer", str: "string", dict: "object"}
#: An option of type "document" is an object, or the text of one.
_PYTHON_TYPES: dict[str, Any] = {name: python for python, name in _JSON_TYPES.items()}
_PYTHON_TYPES["document"] = dict | str
#: Takes a state and its format, and gives it in the next format.
Upgrade = Callable[[dict[str, Any], int], dict[str, Any]]


@frozen(repr=False)
class Option(Value):
    """A setting of a game. Its type is that of its default; a null default must name one."""

    name: str
    default: Any
    description: str
    choices: tuple[Any, ...] = ()
    minimum: int | None = None
    maximum: int | None = None
    type: str = field()

    @type.default
    def _type_of_default(self) -> str:
        return _JSON_TYPES[type(self.default)]

    def check(self, value: Any) -> None:
        if value is None and self.default is None:
            return
        if not checker(_PYTHON_TYPES[self.type])(value):
            wanted: str | None = (
                "an object or text" if self.type == "document" else f"of type {self.type}"
            )
        else:
            wanted = self._bound_broken_by(value)
        if wanted:
            raise InvalidOptions(f"option {self.name!r} must be {wanted}, not {value!r:.60}")

    def _bound_broken_by(self, value: Any) -> str | None:
        if self.choices and value not in self.choices:
            return "one of " + ", ".join(map(repr, self.choices))
        if self.minimum is not None and value < self.minimum:
            return f"at least {self.minimum}"
        if self.maximum is not None and value > self.maximum:
            return f"at most {self.maximum}"
        return None


AUTO_DRAW = Option("auto_draw", True, "Draw by repetition, move count or lack of material.")
SWAP = Option("swap", True, "The second player may answer the first turn by taking it over.")


def _with_auto_draw(options: tuple[Option, ...]) -> tuple[Option, ...]:
    return tuple(options) if AUTO_DRAW in options else (*options, AUTO_DRAW)


@frozen(kw_only=True, repr=False)
class GameInfo(Value):
    """What a game says about itself, to the host and in `GET /v1/games`."""

    #: The name of its entry point.
    id: str
    name: str
    #: The rules, as text for players.
    rules: str
    credit: str = ""
    #: The heading under which it is listed, in words that a player knows.
    family: str = "other"
    #: One line that sets it apart from the other games.
    summary: str = ""
    #: The id of the game that its definition builds on, if it names one.
    base: str = ""
    #: Other names under which records know the game.
    aliases: tuple[str, ...] = ()
    seat_names: tuple[str, ...] = ("White", "Black")
    #: The numbers of seats that the option `players` may ask for, the usual one first. They are
    #: taken from the start of `seat_names`. Empty when all of those always play.
    players: tuple[int, ...] = field(default=(), converter=tuple[int, ...])
    #: Seats that win and lose together; empty when everyone plays alone.
    teams: tuple[tuple[int, ...], ...] = ()
    options: tuple[Option, ...] = field(default=(), converter=_with_auto_draw)
    #: Other ways to draw the board, for `render(display=...)`.
    displays: tuple[str, ...] = ()
    #: Whether some viewers know less than the whole position.
    hidden: bool = False
    #: Whether something is thrown or drawn in the course of play.
    chance: bool = False
    #: Whether the turns of a round are sealed until all are in. Such a game is also `hidden`.
    simultaneous: bool = False
    #: Whether the second seat may answer the first turn with `swap`. It brings an option.
    swap: bool = False
    #: Whether its matches may be rated.
    rated: bool = True
    #: Whether a player can stall the others for ever unless the match has a clock.
    needs_clock: bool = False
    #: The version of the rules. Raise it when they change.
    version: int = 1
    #: The version of the stored state. Raise it, and write `upgrade`, when that changes its form.
    format: int = 1

    def __attrs_post_init__(self) -> None:
        if self.players and (self.teams or min(self.players) < 2):
            raise ValueError("`players` lists numbers from 2 up, in a game without teams")
        if max(self.players, default=0) > len(self.seat_names):
            raise ValueError("`seat_names` must name as many seats as `players` allows")
        if self.swap and (len(self.seat_names) != 2 or self.simultaneous):
            raise ValueError("`swap` is for two seats that take turns")
        implied = [SWAP] if self.swap else []
        if self.players:
            implied.append(Option("players", self.seats, "The number of seats.", self.players))
        declared = {option.name for option in self.options}
        missing = (option for option in implied if option.name not in declared)
        object.__setattr__(self, "options", (*missing, *self.options))
        object.__setattr__(self, "hidden", self.hidden or self.simultaneous)

    @property
    def seats(self) -> int:
        return self.players[0] if self.players else len(self.seat_names)

    def seated(self, options: Mapping[str, Any]) -> Self:
        """The info of a game with these options, which has one number of seats."""
        if not self.players:
            return self
        count = self.settle(options)["players"]
        return evolve(self, players=(), seat_names=self.seat_names[:count])

    def title(self, listed: Self) -> str | None:
        """This game's name, if its options made that differ from the one in the list of games."""
        return None if self.name == listed.name else self.name

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The teams, or else each seat alone: the order in which a result lists its scores."""
        return self.teams or tuple((seat,) for seat in range(self.seats))

    def settle(self, options: Mapping[str, Any] | None) -> dict[str, Any]:
        """The given options, checked, with the defaults filled in."""
        settled = {option.name: option.default for option in self.options}
        if options is None:
            return settled
        if not isinstance(options, Mapping):
            raise InvalidOptions("options must be an object of names and values")
        declared = {option.name: option for option in self.options}
        for name, value in options.items():
            if name not in declared:
                hint = did_you_mean(str(name), declared) or f"; it has {', '.join(declared)}"
                raise InvalidOptions(f"{self.id} has no option {name!r:.60}{hint}")
            declared[name].check(value)
            settled[name] = value
        return settled

    def check_state(
        self, state: Mapping[str, Any], upgrade: Upgrade | None = None
    ) -> Mapping[str, Any]:
        """The state in today's format. One of another game, or of a later release, is refused."""
        if state.get("game") != self.id:
            raise InvalidState(f"this is a state of {state.get('game')!r:.60}, not of {self.id}")
        stored = state.get("format")
        if type(stored) is int and stored == self.format:
            return state
        return upgraded(state, stored, self.format, upgrade, self.id)


def upgraded(
    state: Mapping[str, Any], stored: Any, current: int, upgrade: Upgrade | None, whose: str
) -> Mapping[str, Any]:
    """The state, brought one format at a time from the `stored` to the `current` one."""
    if type(stored) is not int or stored < 1:
        raise InvalidState("the state has no format version")
    if stored > current:
        raise InvalidState(
            f"the state has format {stored}, but this release of {whose} reads up to {current}"
        )
    while upgrade and stored < current:
        state = upgrade(deepcopy(dict(state)), stored)
        if not isinstance(state, dict):
            raise TypeError(f"upgrade() of {whose} must return the state")
        stored += 1
    return state
