"""A challenge, and the rows by which it is listed while it is open."""

from attrs import define
from cattrs import Converter

from heterodox import matches
from heterodox.matches import TimeControl
from heterodox.players import Player
from heterodox.protocol import Json
from heterodox.site import Site
from heterodox.store import Change, Delete, Item, Key, Put, sortable

KIND = "challenge"
LOBBY = "lobby"
#: How long a challenge can still be looked up once it has closed.
KEPT_SECONDS = 30 * 24 * 60 * 60

converter = Converter()
converter.register_structure_hook(float, lambda number, _: number)


@define(kw_only=True)
class Challenge:
    id: str
    game: str
    #: The game's name, where its options give it one of its own.
    title: str | None = None
    options: Json
    position: str | None
    clock: TimeControl | None
    rated: bool
    challenger: Json
    #: The `id` and `name` of the player in each seat, and whether they have `accepted`.
    seats: list[Json | None]
    #: The ids of the players who were challenged by name.
    invited: list[str]
    #: Whether the seats are dealt again, at random, when the match starts.
    random_seats: bool
    unlisted: bool
    private: bool = False
    note: str = ""
    #: The id of the match that it offers to play again.
    rematch_of: str | None = None
    created: float
    expires: float
    #: `open`, `started`, `declined`, `withdrawn` or `expired`.
    status: str = "open"
    match: str | None = None

    @property
    def players(self) -> list[Json]:
        return [player for player in self.seats if player]

    @property
    def kept_until(self) -> float:
        return self.expires + KEPT_SECONDS

    def is_live(self, site: Site) -> bool:
        """Whether it is open, or its match is still being played."""
        if self.match:
            return matches.read(site, self.match).outcome is None
        return self.status == "open"

    def is_known_to(self, player: Player | None) -> bool:
        """A private one is shown to strangers only while its link can still get them a seat."""
        if not self.private or (self.status == "open" and None in self.seats):
            return True
        return player is not None and (player.admin or self.seat_of(player.id) is not None)

    def seat_of(self, player_id: str) -> int | None:
        ids = [player and player["id"] for player in self.seats]
        return ids.index(player_id) if player_id in ids else None

    def dump(self) -> Json:
        data: Json = converter.unstructure(self)
        return data


def key(challenge_id: str) -> Key:
    return Key(f"{KIND}#{challenge_id}", "challenge")


def of_player(player_id: str) -> str:
    return f"challenges#{player_id}"


def load(item: Item, now: float) -> Challenge:
    challenge = converter.structure(item.data, Challenge)
    if challenge.status == "open" and challenge.expires <= now:
        challenge.status = "expired"
    return challenge


def changes(stored: Item | None, challenge: Challenge) -> list[Change]:
    data, rows = challenge.dump(), _rows(challenge)
    old_rows = _rows(converter.structure(stored.data, Challenge)) if stored else set()
    due = challenge.expires if challenge.status == "open" else None
    version = stored.version if stored else 0
    return [
        Put(Item(key(challenge.id), data, version, due, challenge.kept_until)),
        *(Delete(row) for row in old_rows - rows),
        *(Put(Item(row, data, expires=challenge.expires), force=True) for row in rows),
    ]


def _rows(challenge: Challenge) -> set[Key]:
    if challenge.status != "open":
        return set()
    partitions = [of_player(player["id"]) for player in challenge.players]
    if None in challenge.seats and not challenge.unlisted:
        partitions += [LOBBY, f"{LOBBY}#{challenge.game}"]
    return {Key(each, f"{sortable(challenge.created)}#{challenge.id}") for each in partitions}
