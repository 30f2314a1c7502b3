"""Small games on `heterodox.Game` that each declare one thing: chance, sealed turns, or swap."""

import re

from heterodox import Click, Game, GameInfo, InvalidPosition, Outcome
from tests.support.toy_games import track_picture


class Numbers(Game):
    """A position is some numbers: the mover, one of the game's own, and a score for each seat."""

    goal = 20

    @classmethod
    def setup(cls, options, sampler):
        return " ".join("0" * (2 + cls.info.seated(options).seats))

    def read(self, position):
        if not re.fullmatch(rf"\d( \d+){{{1 + self.info.seats}}}", position):
            raise InvalidPosition("a position is some numbers")
        self.seat, self.spare, *self.scores = map(int, position.split())

    def text(self, seat, spare, gain=0, gainer=None):
        scores = list(self.scores)
        scores[self.seat if gainer is None else gainer] += gain
        return " ".join(map(str, (seat % self.info.seats, spare, *scores)))

    def mover(self):
        return self.seat

    def verdict(self):
        best = max(self.scores)
        return (
            Outcome.win(self.info, self.scores.index(best), "goal") if best >= self.goal else None
        )

    def evaluate(self, seat):
        return 2 * self.scores[seat] - sum(self.scores)

    def draw(self, viewer, display):
        return track_picture([["A" if self.spare == n else "-" for n in range(4)]])


class Gamble(Numbers):
    """Take 1, or `roll` for 0 to 999 and move again if that is even. `spare` is 1 for a roll."""

    info = GameInfo(
        id="gamble",
        name="Gamble",
        rules="Reach 9,000.",
        chance=True,
        players=(2, 3, 4),
        seat_names=("North", "East", "South", "West"),
    )
    goal = 9000

    def steps(self):
        return {"take": [Click(0, 0)], "roll": [Click(0, 1)]}

    def play(self, step):
        return self.text(self.seat, 1) if step == "roll" else self.text(self.seat + 1, 0, 1)

    def throw(self, sampler):
        if self.spare:
            pips = sampler.below(1000)
            return self.text(self.seat + pips % 2, 0, pips)
        return None


class Fingers(Numbers):
    """All show 1 to 3 fingers, and the sum counts round to the seat that scores it."""

    info = GameInfo(
        id="fingers",
        name="Fingers",
        rules="Reach 20.",
        simultaneous=True,
        players=(2, 3),
        seat_names=("North", "East", "South"),
    )

    def steps(self):
        return {f"f{n}": [Click(0, n)] for n in (1, 2, 3)}

    def play(self, step):
        total = self.spare + int(step[1])
        if self.seat + 1 < self.info.seats:
            return self.text(self.seat + 1, total)
        return self.text(0, 0, total, total % self.info.seats)


class Grab(Numbers):
    """Add 1 to 3 to one's score."""

    info = GameInfo(id="grab", name="Grab", rules="Reach 6.", swap=True)
    goal = 6

    def steps(self):
        return {f"g{n}": [Click(0, n)] for n in (1, 2, 3)}

    def play(self, step):
        return self.text(self.seat + 1, 0, int(step[1]))


class Queue(Numbers):
    """`spare` says what a turn offers: 0 a choice, 1 only a pass, 2 only a step. Then it rises."""

    info = GameInfo(id="queue", name="Queue", rules="Reach 500.")
    goal = 500

    def steps(self):
        names = (("left", "right"), ("pass",), ("step",))[min(self.spare, 2)]
        return {name: [Click(0, col)] for col, name in enumerate(names)}

    def play(self, step):
        return self.text(self.seat + 1, self.spare + 1, 1)


GAMES = (Gamble, Fingers, Grab, Queue)
