"""The things that can be done to a match, worked out in memory."""

from collections import deque
from typing import Any

from heterodox.errors import IllegalMove
from heterodox.matches import automatic, endings, offers, premoves
from heterodox.matches.clock import MAX_SECONDS, Clock
from heterodox.matches.journal import Journal
from heterodox.protocol import Outcome, Played, check_seat
from heterodox.refusals import Refusal, Stale

#: A match is drawn when its log reaches this length.
MAX_ENTRIES = 10_000
MAX_TURN_CHARACTERS = 4_000


class Revision(Journal):
    """A match as of `now`."""

    #: The seat and text of the last turn that `move` was asked to play.
    attempt: tuple[int, str] | None = None

    def check_turn(self, seat: int, token: str) -> None:
        self.check_playing(seat)
        if token != self.match.turn_token(seat):
            raise Stale("stale_turn", "the match has moved on since that turn token; reload it")

    def move(self, seat: int, text: str) -> None:
        """Play a turn, and the premoves and automatic turns that it sets off."""
        self.check_playing(seat)
        if seat not in self.match.to_move:
            raise Stale("not_your_turn", "it is not your turn")
        if len(text) > MAX_TURN_CHARACTERS:
            message = f"a turn has at most {MAX_TURN_CHARACTERS} characters"
            raise IllegalMove("unreadable_move", message)
        self.attempt = seat, text
        if self.match.declined and self.match.declined.by == seat:
            self.match.declined = None
        self._play_with_replies(seat, text)
        self.play_forced()

    def play_forced(self) -> None:
        """Play the turns that leave no choice, for the seats that have asked for that."""
        while forced := automatic.due(self):
            try:
                self._play_with_replies(*forced)
            except IllegalMove:  # A view with secrets offers attempts.
                return

    def set_automatic(self, seat: int, wish: automatic.Wish) -> None:
        """Have `passes`, all `forced` turns or `nothing` played for the seat, from now on."""
        self.check_playing(seat)
        wishes = self.match.automatic | {str(seat): wish}
        self.match.automatic = {key: each for key, each in wishes.items() if each != "nothing"}
        self.play_forced()

    def _play_with_replies(self, seat: int, text: str) -> None:
        self.match.replace_premoves(seat, [])
        replies = deque(self._play(seat, text))
        while replies and not self.match.outcome:
            seat, text = replies.popleft()
            try:
                replies += self._play(seat, text)
            except IllegalMove:  # A turn on another board has made it impossible.
                self.match.drop_premoves(seat, "move")

    def _play(self, seat: int, text: str) -> list[tuple[int, str]]:
        match, game = self.match, self.game.move(text, seat)
        played = game.last() or Played(seat, text, text)
        match.ply += 1
        match.latest[seat] = match.ply
        if match.clock:
            match.clock.moved(seat)
        offers.lapse(match, seat)
        said = played.announcements
        self.advance("move", game, seat, move=played.move, san=played.san, announcements=said)
        if match.entry >= MAX_ENTRIES and not match.outcome:
            self.end(Outcome.draw(game.info, "match length"))
        replies = []
        for other, tree in enumerate(match.premoves):
            if other != seat:
                reply, match.premoves[other] = premoves.follow(tree, played)
                if reply:
                    replies.append((other, reply))
                elif tree and not match.premoves[other]:
                    match.drop_premoves(other, "move")
        return replies

    def set_premoves(self, seat: int, branches: Any) -> None:
        self.check_playing(seat)
        tree = premoves.checked(self.game, seat, branches) if branches else []
        if tree and seat in self.match.to_move:
            raise Stale("your_turn", "it is your turn, so make a move instead")
        self.match.replace_premoves(seat, tree)

    def forfeit(self, seat: int, reason: str) -> None:
        """Take a seat out of the game. The rules say whether the others play on."""
        endings.forfeit(self, seat, reason)
        self.play_forced()

    def leave(self, seat: int) -> None:
        """Resign if the seat is still playing: now, or as soon as a paused match resumes."""
        endings.leave(self, seat)
        self.play_forced()

    def abort(self, seat: int) -> None:
        endings.abort(self, seat)

    def end(self, outcome: Outcome | None) -> None:
        """Adjudicate, whatever the position. With no outcome the match is void, and unrated.

        A match that is over can still be made void.
        """
        if outcome is None and self.match.outcome:
            endings.annul(self)
        elif outcome is None:
            endings.void(self)
        else:
            endings.adjudicate(self, outcome)

    def claim(self, seat: int) -> None:
        """Let the flag fall on an opponent whose time has run out."""
        self.check_playing(seat)
        own_side = next(side for side in self.game.info.sides if seat in side)
        late = [
            other for other in self._clock().overdue(self.match.to_move) if other not in own_side
        ]
        if not late:
            raise Stale("nothing_to_claim", "no opponent has run out of time")
        endings.flag(self, late[0])
        self.play_forced()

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

    def offer(self, seat: int, kind: str) -> None:
        """Propose a draw, or to go back to before the seat's last turn."""
        offers.propose(self, seat, kind)

    def accept(self, seat: int, kind: str) -> None:
        """Consent to an offer. It takes effect once all who are still playing have."""
        offers.accept(self, seat, kind)

    def decline(self, seat: int, kind: str) -> None:
        """Refuse an offer, or withdraw one's own."""
        offers.decline(self, seat, kind)

    def _clock(self) -> Clock:
        self.check_open()
        if self.match.clock is None:
            raise Refusal("no_clock", "this match has no clock")
        return self.match.clock
