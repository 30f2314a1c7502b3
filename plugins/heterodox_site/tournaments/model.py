"""A tournament and its rounds. Pairings name players by their places in the list of entrants."""

from typing import Literal

from attrs import Factory, define, frozen

from heterodox.matches import TimeControl
from heterodox.protocol import Json

Format = Literal["round-robin", "swiss", "knockout", "manual"]
State = Literal["open", "running", "finished", "cancelled"]


@frozen(kw_only=True)
class Terms:
    name: str
    game: str
    format: Format
    options: Json | None = None
    clock: TimeControl | None = None
    rated: bool = False
    #: Of a Swiss.
    rounds: int | None = None
    #: Of a round robin: whether each pair plays twice, and whether all rounds begin together.
    double: bool = False
    all_at_once: bool = True
    entry: Literal["open", "invitation"] = "open"
    #: Names. To give any makes entry by invitation.
    invited: list[str] = Factory(list)
    #: Whether another like it opens when it finishes.
    recurs: bool = False


@define
class Entrant:
    id: str
    name: str
    withdrawn: bool = False
    #: Whether it was someone else who withdrew them.
    removed: bool = False


@define(kw_only=True)
class Tournament:
    id: str
    terms: Terms
    organiser: Json
    created: float
    #: The game's name, where its options give it one of its own.
    title: str | None = None
    state: State = "open"
    #: The ids of those who may join, or None if anyone may.
    invited: list[str] | None = None
    #: Once it has started, the strongest first.
    entrants: list[Entrant] = Factory(list)
    #: Its number in a series, and the id of the one that follows it.
    edition: int = 1
    next: str | None = None

    def place_of(self, player_id: str) -> int | None:
        return next((n for n, each in enumerate(self.entrants) if each.id == player_id), None)

    @property
    def active(self) -> list[int]:
        return [place for place, each in enumerate(self.entrants) if not each.withdrawn]


@define
class Pairing:
    """A game, with its players in seat order; or with one player, a bye."""

    players: list[int]
    match: str | None = None
    #: By seat, once it is decided.
    scores: list[float] | None = None
    overruled: bool = False

    @property
    def waits_to_begin(self) -> bool:
        return self.match is None and self.scores is None


Round = list[Pairing]


def is_decided(round: Round) -> bool:
    return all(each.scores is not None for each in round)
