"""What is stored of a match: a small head, and a log that is only ever added to."""

from hashlib import blake2b

from attrs import Factory, asdict, define, frozen
from cattrs import BaseConverter

from heterodox.context import Context
from heterodox.matches.clock import Clock
from heterodox.protocol import Json, Outcome
from heterodox.refusals import Forbidden, NotFound
from heterodox.store import Item, Key
from heterodox.system.asking import asking

KIND = "match"
NO_RESULT = "*"

# A `Converter` would be quicker once warm, but writes its code during the cold start.
converter = BaseConverter(detailed_validation=False)
converter.register_structure_hook(float, lambda number, _: number)
# A state is JSON already, and walking it would cost more than the move.
converter.register_structure_hook_func(lambda kind: kind == Json, lambda state, _: state)
converter.register_unstructure_hook_func(lambda kind: kind == Json, lambda state: state)


@define
class Offer:
    by: int
    accepted: list[int]


@frozen
class Declined:
    """An offer that was turned down, in words or by moving."""

    kind: str
    by: int
    #: Who turned it down.
    seat: int


@frozen
class Pause:
    """Why a match's game cannot be used. Anyone may be told."""

    #: `game_missing`, `game_broken` or `state_unreadable`.
    code: str
    detail: str


@frozen
class VersionChange:
    ply: int
    at: float
    old: str
    new: str


@define(kw_only=True)
class Match:
    id: str
    game: str
    #: The game's name, where its options give it one of its own.
    title: str | None = None
    #: The `id` and `name` of the player in each seat.
    players: list[Json]
    rated: bool
    #: Whether it was rated until it was voided.
    was_rated: bool = False
    #: The seats that made it void, by aborting it or by not showing up.
    abandoned_by: list[int] = Factory(list)
    #: Whether only its players and the admins know of it.
    private: bool = False
    created: float
    updated: float
    seed: str
    #: The position that the challenge asked for, if not the usual one.
    start_position: str | None = None
    #: The game's `Edition`, and what must be known of it even while it cannot be loaded.
    edition: str | None = None
    hidden: bool | None = None
    teams: list[list[int]] = Factory(list)
    #: The latest few; the log has them all.
    version_changes: list[VersionChange] = Factory(list)
    paused: Pause | None = None
    #: By the number of a seat: a turn or draft on which the game failed, to be tried again.
    failed_turns: dict[str, str] = Factory(dict)
    #: Seats that resign once the pause is over.
    leaving: list[int] = Factory(list)
    state: Json
    to_move: list[int] = Factory(list)
    outcome: Outcome | None = None
    #: Turns that stand.
    ply: int = 0
    #: The number of the last log entry; the start is 0.
    entry: int = 0
    #: If that holds a delta: the last entry with a whole state, and the bytes logged since.
    chain: list[int] = Factory(list)
    #: Ranges of entries that are not standing turns, in order and with both ends included.
    skipped: list[list[int]] = Factory(list)
    #: By seat: the ply of its last turn, or 0, and the entry that last renewed its turn token.
    latest: list[int]
    renewed: list[int]
    #: The earliest ply to which a takeback may return, since no forfeit is undone.
    floor: int = 0
    clock: Clock | None = None
    offers: dict[str, Offer] = Factory(dict)
    #: Kept until its maker moves, or there is another offer.
    declined: Declined | None = None
    premoves: list[list[Json]]
    #: By the number of a seat: the kind of log entry that cleared its premoves unplayed.
    premoves_dropped: dict[str, str] = Factory(dict)
    #: By the number of a seat that has asked: `passes` or `forced`, to be played for it.
    automatic: dict[str, str] = Factory(dict)
    #: The seats whose players' lists hold only a pointer to this match while it runs.
    pointers: list[int] = Factory(list)

    @property
    def options(self) -> Json:
        options: Json = self.state["options"]
        return options

    @property
    def void(self) -> bool:
        return self.outcome is not None and self.outcome.result == NO_RESULT

    @property
    def disclosed(self) -> bool:
        """Whether its secrets are open to all. Those of a void match never are."""
        return self.outcome is not None and not self.void

    @property
    def running(self) -> list[int]:
        """The seats whose clocks run."""
        return [] if self.paused else self.to_move

    @property
    def shown_offers(self) -> list[Json]:
        return [{"kind": kind, **asdict(offer)} for kind, offer in self.offers.items()]

    def seat_of(self, player_id: str | None) -> int | None:
        return next((n for n, player in enumerate(self.players) if player["id"] == player_id), None)

    def own_seat(self, player_id: str) -> int:
        seat = self.seat_of(player_id)
        if seat is None:
            raise Forbidden("not_a_player", "only the players of this match may do that")
        return seat

    def turn_token(self, seat: int) -> str:
        return self._token(seat, self.renewed[seat])

    def spent_token_issued_at(self, seat: int, token: str) -> int | None:
        """The log entry with which the seat got this turn token, if it has had another since."""
        earlier = reversed(range(self.renewed[seat] if token != self.turn_token(seat) else 0))
        return next((entry for entry in earlier if self._token(seat, entry) == token), None)

    def _token(self, seat: int, entry: int) -> str:
        return blake2b(f"{self.id}/{seat}/{entry}".encode(), digest_size=8).hexdigest()

    def deadline(self, seat: int) -> float | None:
        return self.clock.deadline(seat) if self.clock and seat in self.running else None

    def drop_premoves(self, seat: int, cause: str) -> None:
        self.premoves[seat] = []
        self.premoves_dropped[str(seat)] = cause

    def replace_premoves(self, seat: int, tree: list[Json]) -> None:
        self.premoves[seat] = tree
        self.premoves_dropped.pop(str(seat), None)

    def entry_of(self, ply: int) -> int:
        """The number of the log entry that holds the position after `ply` standing turns."""
        number = ply
        for first, last in self.skipped:
            if first <= number:
                number += last - first + 1
        return number


def dump(match: Match) -> Json:
    """The head's data. What is empty is left out, since every move writes it."""
    data: Json = converter.unstructure(match)
    return {name: value for name, value in data.items() if value not in (None, [], {})}


def head_key(match_id: str) -> Key:
    return Key(f"{KIND}#{match_id}", "head")


def entry_key(match_id: str, number: int) -> Key:
    return Key(f"{KIND}#{match_id}", f"log#{number:06d}")


def is_entry(key: Key) -> bool:
    return key.kind == KIND and key.sort.startswith("log#")


def existing(head: Item | None, match_id: str) -> Item:
    if head is None or (head.data.get("private") and _is_kept_from_the_caller(head.data)):
        raise NotFound("unknown_match", f"there is no match {match_id!r:.60}")
    return head


def _is_kept_from_the_caller(head: Json) -> bool:
    request, seated = asking.get(), [player["id"] for player in head["players"]]
    return (
        request is not None and request.match_id == head["id"] and not request.is_admin_or(seated)
    )


def read(site: Context, match_id: str) -> Match:
    """The match as last stored, secrets and all, without loading its game."""
    return converter.structure(existing(site.store.get(head_key(match_id)), match_id).data, Match)
