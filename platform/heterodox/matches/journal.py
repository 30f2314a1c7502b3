"""A match in memory, with its game and what has been added to its log. Nothing here writes."""

import logging
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from heterodox.context import Context
from heterodox.errors import BrokenPlugin, HeterodoxError, UnknownGame
from heterodox.matches import log, sources
from heterodox.matches.model import Match, Pause
from heterodox.protocol import GameBase, Json, View
from heterodox.refusals import Stale, Unavailable
from heterodox.store import Change
from heterodox.system.editions import Source

logger = logging.getLogger(__name__)


class Paused(Stale):
    """The match's game cannot be used. The cause may quote a secret, so only `pause` is told."""

    def __init__(self, pause: Pause) -> None:
        super().__init__("match_paused", f"{pause.detail}; the match waits until that is mended")
        self.pause = pause

    @classmethod
    def unreadable(cls, match: Match) -> "Paused":
        return cls(Pause("state_unreadable", f"the game {_named(match)} cannot read this match"))

    @classmethod
    def failing(cls, match: Match) -> "Paused":
        return cls(Pause("game_broken", f"the game {_named(match)} fails in playing a turn"))


def _named(match: Match) -> str:
    return f"{match.game!r} of {match.edition}" if match.edition else repr(match.game)


class Journal:
    def __init__(self, site: Context, match: Match, now: float) -> None:
        self.site = site
        self.match = match
        self.now = now
        #: The data of the new log entries.
        self.entries: list[Json] = []
        self.events: list[tuple[str, Json]] = []
        #: Changes to other items, which are made together with this one or not at all.
        self.also: list[Change] = []

    @cached_property
    def source(self) -> Source:
        """The game that the match began under, in the version that is installed now."""
        match = self.match
        try:
            return sources.of_match(self.site, match)
        except Unavailable:
            raise
        except UnknownGame as error:
            pause = Pause("game_missing", f"the game {_named(match)} is not installed")
            raise Paused(pause) from error
        except HeterodoxError as error:
            raise Paused(Pause("game_broken", f"the game {_named(match)} fails to load")) from error

    def load(self, state: Json) -> GameBase:
        rules = self.source.rules
        try:
            return rules.load(state)
        except Exception as error:
            raise Paused.unreadable(self.match) from error

    @cached_property
    def game(self) -> GameBase:
        """The true position. Players and spectators are answered from `view`."""
        if self.match.paused:
            raise Paused(self.match.paused)
        return self.load(self.match.state)

    @cached_property
    def pause(self) -> Pause | None:
        """Why the game cannot be used. This can befall a finished match too."""
        try:
            _ = self.game
        except Paused as error:
            return error.pause
        return None

    @property
    def sides(self) -> Sequence[Sequence[int]]:
        """The seats that win and lose together, known even while the game is missing."""
        match = self.match
        if match.edition is None:
            return self.game.info.sides
        return match.teams or [[seat] for seat in range(len(match.players))]

    @property
    def has_secrets(self) -> bool:
        """Whether anything of it may be hidden from anyone. In doubt, it is."""
        if self.match.disclosed:
            return False
        return self.match.hidden is not False if self.pause else self.game.info.hidden

    def view(self, seat: int | None, state: Json | None = None) -> View:
        """What a seat may know of the position, or of an earlier one: all, once it is decided."""
        if self.pause:
            raise Paused(self.pause)
        match, game = self.match, self.game
        if state is None and match.void and game.info.hidden and game.status.outcome:
            # The first release ended a void match's game too, and an ended game hides nothing.
            state = log.entry_at(self.site, match.id, match.entry - 1).state
        if state is not None:
            game = self.load(state)
        return game if match.disclosed else game.view(seat)

    def announce(self, kind: str, **data: Any) -> None:
        players = [player["id"] for player in self.match.players]
        about = {"match": self.match.id, "game": self.match.game, "players": players}
        self.events.append((kind, about | data))

    def advance(self, kind: str, game: GameBase, seat: int | None, **details: Any) -> None:
        """Log a step to a new position."""
        match, previous = self.match, self.match.state
        self.game, match.state = game, game.dump()
        try:
            self.load(match.state)
        except Paused as error:  # Storing it would leave the match stuck for good.
            logger.error("game %r cannot load match %s: %s", match.game, match.id, error.__cause__)
            raise BrokenPlugin(f"the game {match.game!r} cannot load this match") from error
        match.outcome = match.outcome or game.status.outcome
        self.note(kind, sorted(game.status.to_move), previous, seat=seat, **details)

    def note(self, kind: str, to_move: list[int], previous: Json, **details: Any) -> None:
        """Log what has been done to the match, which had the state `previous`."""
        match, waited = self.match, set(self.match.to_move)
        match.entry += 1
        match.updated = self.now
        match.to_move = [] if match.outcome else to_move
        if kind != "move":
            match.skipped.append([match.entry, match.entry])
        if kind not in ("move", "version") or match.outcome:
            match.offers.clear()
            for seat, tree in enumerate(match.premoves):
                if match.outcome:
                    match.replace_premoves(seat, [])
                elif tree:
                    match.drop_premoves(seat, kind)
        for seat in range(len(match.players)):
            changed = (seat in waited) != (seat in match.to_move)
            if changed or seat == details.get("seat") or kind == "takeback":
                match.renewed[seat] = match.entry
        self.append(kind, previous, **details)

    def append(self, kind: str, previous: Json | None, **details: Any) -> None:
        clocks = self.match.clock.reading() if self.match.clock else None
        self.entries.append(log.stored(self.match, previous, kind=kind, clocks=clocks, **details))

    def playing(self) -> set[int]:
        return set(range(len(self.match.players))) - self.game.status.out

    def check_open(self) -> None:
        if outcome := self.match.outcome:
            raise Stale("game_over", f"the match is over: {outcome.result} ({outcome.reason})")

    def check_playing(self, seat: int) -> None:
        self.check_open()
        if seat in self.game.status.out:
            raise Stale("out_of_game", "you are out of this game")
