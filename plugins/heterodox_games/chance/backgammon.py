"""Backgammon, without the cube. The rules count points as the mover does: 25 is the bar, 0 off."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from boardkit.stones import Columns, Specimen, Step, Stones
from heterodox import GameInfo, InvalidPosition, Outcome, Sampler

OFF, BAR, CHECKERS = 0, 25, 15
#: The cell of each of a seat's points. The far row has cells 0 to 13, and the near one 14 to 27.
TRACK = [27, *range(26, 20, -1), *range(19, 13, -1), *range(6), *range(7, 13), 6]
TRACKS = TRACK, [(cell + 14) % 28 for cell in TRACK]
WORDS = ["off", *map(str, range(1, BAR)), "bar"]
CAPTIONS = [[WORDS[t.index(cell)] if cell in t else " " for cell in range(28)] for t in TRACKS]
FAR, NEAR = "13 14 15 16 17 18 barA 19 20 21 22 23 24 offB", "12 11 10 9 8 7 barB 6 5 4 3 2 1 offA"


class Backgammon(Stones[Columns]):
    info = GameInfo(
        id="backgammon",
        name="Backgammon",
        family="Dice and cards",
        summary="Race fifteen checkers home by the throw of the dice.",
        rules="Race your fifteen checkers from your point 24 towards your point 1. Each die moves "
        "one checker that far, and a double counts four times. Play as many dice as you can, and "
        "if either but not both, the higher. Two or more enemy checkers close a point. One alone "
        "is hit and goes to the bar, from where it must enter before any other moves.\n\n"
        "With all on points 1 to 6 you may bear off: exactly, or from your highest point with a "
        "larger die. The first to bear off all wins; there is no cube, and a gammon counts no "
        "more. At the start each throws one die, and the higher plays both.\n\n"
        "Each counts from their own side: `24/18,13/10`, `bar/22`, `3/off`, or `pass`.",
        credit="Traditional; known in England since the seventeenth century.",
        chance=True,
    )
    board = Columns(FAR, NEAR, "barA barB offA offB", CAPTIONS)
    tallest = CHECKERS
    specimens = (
        Specimen(
            "checker",
            "Goes as many points as a die shows, unless two or more enemies stand there.",
            "From point 13, with a 6 and a 5.",
            "(5A)3(3B)2(5B)4(2A)1/(5B)3(3A)2(5A)4(2B)1 A 1 [65]",
            "13",
            mark="choice",
        ),
    )

    @classmethod
    def setup(cls, options: Mapping[str, Any], sampler: Sampler) -> str:
        piles, dice = {24: 2, 13: 5, 8: 3, 6: 5}.items(), sampler.shuffled(range(1, 7))[:2]
        cells = {TRACKS[seat][point]: n * "AB"[seat] for seat in (0, 1) for point, n in piles}
        return cls.opening(options, cells, int(dice[0] < dice[1]), max(dice), min(dice))

    def read(self, position: str) -> None:
        super().read(position)
        self.track = TRACKS[self.seat]
        self.men = [[self.cells[cell].count("AB"[n]) for cell in TRACKS[n]] for n in (0, 1)]
        counts = *map(sum, self.men), sum(map(len, self.cells)) / 2
        if set(counts) != {CHECKERS} or any(len(set(pile)) > 1 for pile in self.cells):
            raise InvalidPosition(f"each side has {CHECKERS} checkers, and no two share a point")
        if max(self.dice, default=1) > 6 or len(self.dice) > (2 if len(set(self.dice)) > 1 else 4):
            raise InvalidPosition("the dice are two of 1 to 6, or up to four alike")

    def throw(self, sampler: Sampler) -> str | None:
        if self.dice:
            return None
        low, high = sorted(1 + sampler.below(6) for _ in range(2))
        return self.after(again=True, dice=[high, low] * (2 if high == low else 1))

    def plays(self, men: list[int], dice: Sequence[int]) -> Iterator[tuple[int, int, int]]:
        """Each way to play one die: where from, the die, and the most dice that it lets be used."""
        points = [point for point in range(BAR, OFF, -1) if men[point]]
        for die in sorted(set(dice)):
            for point in points[:1] if men[BAR] else points:
                to, rest, left = max(point - die, OFF), list(dice), list(men)
                may_leave = points[0] <= 6 and point in (die, points[0])
                if self.men[1 - self.seat][BAR - to] < 2 if to else may_leave:
                    rest.remove(die)
                    left[point], left[to] = left[point] - 1, left[to] + 1
                    most = 0
                    for _, _, used in self.plays(left, rest):
                        if (most := max(most, used)) == len(rest):
                            break
                    yield point, die, 1 + most

    def legal(self) -> Iterator[Step]:
        # Where only one die can be used, it must be the higher.
        found = list(self.plays(self.men[self.seat], self.dice))
        best = max(((used, die * (used == 1)) for _, die, used in found), default=None)
        for point, die, used in found:
            if (used, die * (used == 1)) == best:
                yield self.track[point], self.track[max(point - die, OFF)]

    def apply(self, step: tuple[int, ...]) -> str:
        (source, target), dice, enemy = step, list(self.dice), "BA"[self.seat]
        pips = self.track.index(source) - self.track.index(target)
        dice.remove(min(die for die in dice if die >= pips))
        changes = {source: self.cells[source][1:], target: self.cells[target] + self.own}
        if self.cells[target] == enemy:
            bar = TRACKS[1 - self.seat][BAR]
            changes |= {target: self.own, bar: self.cells[bar] + enemy}
        men = [changes.get(cell, self.cells[cell]).count(self.own) for cell in self.track]
        again = any(self.plays(men, dice))
        return self.after(changes, again=again, dice=dice if again else ())

    def name(self, cells: tuple[int, ...]) -> str:
        return "/".join(WORDS[self.track.index(cell)] for cell in cells)

    def prompt(self, clicks: int) -> str:
        dice = " or ".join(map(str, dict.fromkeys(self.dice)))
        return super().prompt(clicks) if clicks else f"Choose a checker to move {dice}."

    def verdict(self) -> Outcome | None:
        done = [seat for seat in (0, 1) if self.men[seat][OFF] == CHECKERS]
        return Outcome.win(self.info, done[0], "bearing off") if done else None

    def sidebar(self) -> Iterator[tuple[str, object]]:
        for name, men in zip(self.info.seat_names, self.men, strict=True):
            yield f"{name}'s pips", sum(point * count for point, count in enumerate(men))

    def evaluate(self, seat: int) -> float:
        burdens = [
            sum(point * n + 4 * (n > 0) * (n == 1 or -0.5) for point, n in enumerate(men) if point)
            - 3 * men[OFF]
            for men in self.men
        ]
        return (burdens[1 - seat] - burdens[seat]) / 8
