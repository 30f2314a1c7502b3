"""Oware, by the abapa rules."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice, takewhile
from typing import Any

from boardkit.stones import Pits, Specimen, Step, Stones
from heterodox import GameInfo, InvalidPosition, Outcome, Sampler

SEED, SEEDS, ONWARD = "s", 48, (1,)


class Oware(Stones[Pits]):
    info = GameInfo(
        id="oware",
        name="Oware",
        family="Abstract strategy",
        summary="The West African mancala game: sow seeds round the pits, and capture "
        "twos and threes.",
        aliases=("Awari", "Awale"),
        rules="Take all the seeds from one pit in your row, and sow them one by one "
        "anticlockwise, passing over the pit that they came from. If the last makes two or three "
        "in a pit of the other row, you capture those, and those of each pit before it in that "
        "row for as long as they hold two or three. A move that would capture all of the other's "
        "seeds captures none. If the other row is empty, you must sow into it.\n\n"
        "More than 24 seeds win, and 24 each is a draw. If the mover has no move, or a position "
        "comes a second time, the game ends and each adds the seeds in their own row.",
        credit="Traditional, from West Africa.",
        seat_names=("South", "North"),
    )
    board = Pits(6)
    neutral, tallest = SEED, SEEDS
    specimens = (
        Specimen(
            "seed",
            "All those of one pit are sown anticlockwise, one in each pit that follows.",
            "The pits from which the first player may sow.",
            stone="s",
            mark="choice",
        ),
    )

    @classmethod
    def setup(cls, options: Mapping[str, Any], sampler: Sampler) -> str:
        return cls.opening(options, {pit: 4 * SEED for side in cls.board.sides for pit in side})

    def read(self, position: str) -> None:
        super().read(position)
        if "".join(self.cells) != SEEDS * SEED:
            raise InvalidPosition(f"the pits and stores hold {SEEDS} seeds, written {SEED}")
        self.seeds = [len(pile) for pile in self.cells]
        self.scores = [self.seeds[store] for store in self.board.stores]
        self.far = self.board.sides[1 - self.seat]

    def sown(self, pit: int) -> list[int]:
        return list(islice(cycle(self.board.line(pit, ONWARD)), self.seeds[pit]))

    def legal(self) -> Iterator[Step]:
        fed = any(self.seeds[pit] for pit in self.far)
        for pit in self.board.sides[self.seat]:
            if self.seeds[pit] and (fed or any(each in self.far for each in self.sown(pit))):
                yield (pit,)

    def apply(self, step: tuple[int, ...]) -> str:
        seeds, sown = list(self.seeds), self.sown(step[0])
        seeds[step[0]] = 0
        for pit in sown:
            seeds[pit] += 1
        taken = list(takewhile(lambda pit: pit in self.far and seeds[pit] in (2, 3), sown[::-1]))
        if any(seeds[pit] for pit in self.far if pit not in taken):
            for pit in taken:
                seeds[self.board.stores[self.seat]] += seeds[pit]
                seeds[pit] = 0
        return self.after({cell: count * SEED for cell, count in enumerate(seeds)})

    def prompt(self, clicks: int) -> str:
        return "Choose a pit to sow from."

    def verdict(self) -> Outcome | None:
        if max(self.scores) > SEEDS / 2 or self.stuck:
            return self._counted("seeds")
        return None

    def repeated(self) -> Outcome:
        return self._counted("seeds, after a repetition")

    def _counted(self, reason: str) -> Outcome:
        south = self.scores[0] + sum(self.seeds[pit] for pit in self.board.sides[0])
        if south == SEEDS / 2:
            return Outcome.draw(self.info, reason)
        return Outcome.win(self.info, int(south < SEEDS / 2), reason)

    def key(self) -> object:
        return self.seeds, self.seat

    def progress(self) -> object:
        return self.scores

    def sidebar(self) -> Iterator[tuple[str, object]]:
        return zip(self.info.seat_names, self.scores, strict=True)

    def evaluate(self, seat: int) -> float:
        return self.scores[seat] - self.scores[1 - seat]
