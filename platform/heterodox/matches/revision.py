"""A change to a match, worked out in memory. Nothing here writes."""

import logging
from collections import deque
from functools import cached_property
from typing import Any

from heterodox import registry
from heterodox.context import Context
from heterodox.errors import BrokenPlugin, HeterodoxError, IllegalMove
from heterodox.matches import premoves
from heterodox.matches.clock import MAX_SECONDS, Clock
from heterodox.matches.log import entry_at
from heterodox.matches.model import Entry, Match, Offer
from heterodox.protocol import GameBase, Json, Outcome, Played, View, check_seat
from heterodox.refusals import Refusal, Stale
from heterodox.store import Change

#: A match is drawn when its log reaches this length.
MAX_ENTRIES = 10_000
MAX_TURN_CHARACTERS = 4_000
OFFERS = ("draw", "takeback")

logger = logging.getLogger(__name__)


def load_state(match: Match, state: Json) -> GameBase:
    """A stored position. If it does not load, that is the site's fault and not the caller's."""
    try:
        return registry.load(state)
    except HeterodoxError as error:
        logger.error("game %r cannot load match %s: %s", match.game, match.id, error)
        raise BrokenPlugin(f"the game {match.game!r} cannot load this match") from error


class Revision:
    """A match as of `now`, the things that can be done to it, and the log entries they add."""

    def __init__(self, site: Context, match: Match, now: float) -> None:
        self.match = match
        self.now = now
        self.entries: list[Entry] = []
        self.events: list[tuple[str, Json]] = []
        #: Changes to other items, which are made together with this one or not at all.
        self.also: list[Change] = []
        self._site = site

    @cached_property
    def game(self) -> GameBase:
        """The true position. Players and spectators are answered from `view`."""
        return load_state(self.match, self.match.state)

    def view(self, seat: int | None, state: Json | None = None) -> View:
        """What a seat may know of the position, or of an earlier one: all, once it is over."""
        game = self.game if state is None else load_state(self.match, state)
        return game if self.match.outcome else game.view(seat)

    def check_turn(self, seat: int, token: str) -> None:
        self._check_playing(seat)
        if token != self.match.turn_token(seat):
            raise Stale("stale_turn", "the match has moved on since that turn token; reload it")

    def move(self, seat: int, text: str) -> None:
        """Play a turn, and the premoves that it sets off."""
        self._check_playing(seat)
        if seat not in self.match.to_move:
            raise Stale("not_your_turn", "it is not your turn")
        if len(text) > MAX_TURN_CHARACTERS:
            message = f"a turn has at most {MAX_TURN_CHARACTERS} characters"
            raise IllegalMove("unreadable_move", message)
        self.match.premoves[seat] = []
        replies = deque(self._play(seat, text))
        while replies and not self.match.outcome:
            seat, text = replies.popleft()
            try:
                replies += self._play(seat, text)
            except IllegalMove:  # A turn on another board has made it impossible.
                self.match.premoves[seat] = []

    def _play(self, seat: int, text: str) -> list[tuple[int, str]]:
        match, game = self.match, self.game.move(text, seat)
        played = game.last() or Played(seat, text, text)
        match.ply += 1
        match.latest[seat] = match.ply
        if match.clock:
            match.clock.moved(seat)
        match.offers.pop("takeback", None)
        if "draw" in match.offers and seat not in match.offers["draw"].accepted:
            del match.offers["draw"]
        said = played.announcements
        self._log("move", game, seat, move=played.move, san=played.san, announcements=said)
        if match.entry >= MAX_ENTRIES and not match.outcome:
            self.end(Outcome.draw(game.info, "match length"))
        replies = []
        for other, tree in enumerate(match.premoves):
            if other != seat:
                reply, match.premoves[other] = premoves.follow(tree, played)
                replies += [(other, reply)] if reply else []
        return replies

    def set_premoves(self, seat: int, branches: Any) -> None:
        self._check_playing(seat)
        tree = premoves.checked(self.game, seat, branches) if branches else []
        if tree and seat in self.match.to_move:
            raise Stale("your_turn", "it is your turn, so make a move instead")
        self.match.premoves[seat] = tree

    def forfeit(self, seat: int, reason: str) -> None:
        """Take a seat out of the game. The rules say whether the others play on."""
        self._check_playing(seat)
        self.match.floor = self.match.ply + 1
        self._log("forfeit", self.game.forfeit(seat, reason), seat, reason=reason)

    def abort(self, seat: int) -> None:
        self._check_playing(seat)
        if all(self.match.latest) or self.match.floor:
            raise Stale("too_late_to_abort", "the match is under way, so it cannot be aborted")
        self.end(None)

    def end(self, outcome: Outcome | None) -> None:
        """Adjudicate, whatever the position. With no outcome the match is void, and unrated."""
        self._check_open()
        if outcome is None:
            outcome = Outcome((1,) * len(self.match.players), "aborted", "*")
            self.match.rated = False
        self.match.outcome = outcome
        self._log("end", self.game.agree(), None, reason=outcome.reason)

    def claim(self, seat: int) -> None:
        """Forfeit the opponents whose time has run out."""
        self._check_playing(seat)
        own_side = next(side for side in self.game.info.sides if seat in side)
        late = [
            other for other in self._clock().overdue(self.match.to_move) if other not in own_side
        ]
        if not late:
            raise Stale("nothing_to_claim", "no opponent has run out of time")
        self.forfeit(late[0], "timeout")

    def add_time(self, seat: int, seconds: float) -> None:
        check_seat(self.game.info, seat)
        if not 0 < seconds <= MAX_SECONDS:
            raise Refusal(
                "invalid_clock", f"time added is above 0 and at most {MAX_SECONDS} seconds"
            )
        self._clock().add(seat, seconds)

    def rename(self, seat: int, name: str) -> None:
        """Change the name under which a player appears, here and in the lists of matches."""
        self.match.players[seat] = self.match.players[seat] | {"name": name}

    def keep_time(self) -> None:
        """Let hard flags fall, and warn those who are short of time."""
        match, clock = self.match, self.match.clock
        if clock is None:
            return
        while clock.control.hard and (late := clock.overdue(match.to_move)):
            self.forfeit(late[0], "timeout")
        if short := clock.warn(match.to_move):
            self.announce("low_time", seats=short)

    def offer(self, seat: int, kind: str) -> None:
        """Propose a draw, or to go back to before the seat's last turn."""
        self._check_playing(seat)
        if kind not in OFFERS:
            raise Refusal("unknown_offer", f"an offer is a draw or a takeback, not {kind!r:.40}")
        standing = self.match.offers.get(kind)
        if standing and (kind == "draw" or standing.by == seat):
            self.accept(seat, kind)
            return
        if standing:
            raise Stale("offer_pending", "accept or decline the takeback that is already asked for")
        if kind == "takeback" and self.match.latest[seat] <= self.match.floor:
            raise Stale("nothing_to_take_back", "you have no turn that can be taken back")
        self.match.offers[kind] = Offer(seat, [seat])
        self.announce("offer", offer=kind, by=seat, seats=sorted(self._playing() - {seat}))

    def accept(self, seat: int, kind: str) -> None:
        """Consent to an offer. It takes effect once all who are still playing have."""
        offer = self._standing(seat, kind)
        offer.accepted = sorted({*offer.accepted, seat})
        if self._playing() <= set(offer.accepted):
            if kind == "draw":
                self._log("end", self.game.agree(), None, reason="agreement")
            else:
                self._take_back(offer.by)

    def decline(self, seat: int, kind: str) -> None:
        """Refuse an offer, or withdraw one's own."""
        self._standing(seat, kind)
        del self.match.offers[kind]

    def _take_back(self, seat: int) -> None:
        match = self.match
        match.ply = match.latest[seat] - 1
        number = match.entry_of(match.ply)
        earlier = entry_at(self._site, match.id, number)
        match.latest = list(earlier.latest)
        match.skipped = [span for span in match.skipped if span[1] < number]
        match.skipped.append([number + 1, match.entry])
        self._log("takeback", load_state(match, earlier.state), seat)

    def announce(self, kind: str, **data: Any) -> None:
        players = [player["id"] for player in self.match.players]
        about = {"match": self.match.id, "game": self.match.game, "players": players}
        self.events.append((kind, about | data))

    def _log(self, kind: str, game: GameBase, seat: int | None, **details: Any) -> None:
        match, waited = self.match, set(self.match.to_move)
        self.game, match.state = game, game.dump()
        # A state that its own game cannot read would leave the match stuck for good.
        load_state(match, match.state)
        match.entry += 1
        match.updated = self.now
        match.outcome = match.outcome or game.status.outcome
        match.to_move = [] if match.outcome else sorted(game.status.to_move)
        if kind != "move":
            match.skipped.append([match.entry, match.entry])
        if kind != "move" or match.outcome:
            match.offers.clear()
            match.premoves[:] = [[] for _ in match.players]
        for each in range(len(match.players)):
            changed = (each in waited) != (each in match.to_move)
            if changed or each == seat or kind == "takeback":
                match.renewed[each] = match.entry
        details |= {"ply": match.ply, "latest": list(match.latest), "state": match.state}
        self.entries.append(Entry(kind=kind, at=self.now, seat=seat, **details))

    def _playing(self) -> set[int]:
        return set(range(len(self.match.players))) - self.game.status.out

    def _clock(self) -> Clock:
        self._check_open()
        if self.match.clock is None:
            raise Refusal("no_clock", "this match has no clock")
        return self.match.clock

    def _standing(self, seat: int, kind: str) -> Offer:
        self._check_playing(seat)
        if kind not in self.match.offers:
            raise Stale("no_offer", f"no {kind:.40} is on offer")
        return self.match.offers[kind]

    def _check_open(self) -> None:
        if outcome := self.match.outcome:
            raise Stale("game_over", f"the match is over: {outcome.result} ({outcome.reason})")

    def _check_playing(self, seat: int) -> None:
        self._check_open()
        if seat in self.game.status.out:
            raise Stale("out_of_game", "you are out of this game")
