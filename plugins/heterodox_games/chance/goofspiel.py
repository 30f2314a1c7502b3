"""Goofspiel: sealed bids for prizes. Each card has a cell of its own in one of three rows."""

from collections.abc import Iterator, Mapping
from typing import Any

from boardkit.drawing.glyphs import Layers
from boardkit.stones import Specimen, Squares, Step, Stones
from heterodox import GameInfo, InvalidPosition, Outcome, Sampler

CARDS = 13
#: A prize is face down, or up for bids; once won, it has its winner's letter.
DOWN, UP = "d", "u"
SECOND_HAND, PRIZES, FIRST_HAND = (range(row * CARDS, (row + 1) * CARDS) for row in range(3))
HANDS = FIRST_HAND, SECOND_HAND


def value(cell: int) -> int:
    return cell % CARDS + 1


class Goofspiel(Stones[Squares]):
    info = GameInfo(
        id="goofspiel",
        name="Goofspiel",
        family="Dice and cards",
        summary="Bid your cards in secret for thirteen prizes.",
        aliases=("GOPS", "Game of Pure Strategy"),
        rules="Each player holds the cards 1 to 13, and a third set of them are the prizes. In "
        "each round one of the prizes that are left is turned up at random, and both bid one card "
        "for it in secret. The higher bid wins as many points as the prize shows; on a tie nobody "
        "does. Both bids are then spent. After thirteen rounds, the higher score wins.\n\n"
        "The middle row has the prizes: gold is up for bids, grey is yet to come, and one that "
        "is won takes its winner's colour. A move is the number of a card.",
        credit="Merrill Flood, in the 1930s.",
        seat_names=("Red", "Blue"),
        chance=True,
        simultaneous=True,
    )
    board = Squares(CARDS, 3, labels=False, row_gap=0.5)
    neutral = DOWN + UP
    specimens = (
        Specimen(
            "card",
            "Is bid once, in secret. The higher bid takes the prize that is turned up.",
            "Any card in your hand may be bid for the gold prize.",
            mark="choice",
        ),
    )

    @classmethod
    def setup(cls, options: Mapping[str, Any], sampler: Sampler) -> str:
        rows = {"A": FIRST_HAND, "B": SECOND_HAND, DOWN: PRIZES}
        return cls.opening(options, {cell: card for card, row in rows.items() for cell in row})

    def read(self, position: str) -> None:
        """When Blue is to bid, the note has the bid that Red has made."""
        super().read(position)
        self.hands = [[cell for cell in hand if self.cells[cell]] for hand in HANDS]
        self.left = [cell for cell in PRIZES if self.cells[cell] in (DOWN, UP)]
        self.prize = next((cell for cell in self.left if self.cells[cell] == UP), None)
        self.scores = [sum(value(c) for c in PRIZES if self.cells[c] == card) for card in "AB"]
        if not len(self.hands[0]) + self.seat == len(self.hands[1]) == len(self.left):
            raise InvalidPosition("each hand has a card for each prize that is left")
        if self.note not in (map(str, range(1, CARDS + 1)) if self.seat else [""]):
            raise InvalidPosition("a position ends with Red's bid just when Blue is to move")

    def throw(self, sampler: Sampler) -> str | None:
        if self.prize is not None:
            return None
        return self.after({sampler.choice(self.left): UP}, again=True, note=self.note)

    def legal(self) -> Iterator[Step]:
        return ((cell,) for cell in self.hands[self.seat])

    def apply(self, step: tuple[int, ...]) -> str:
        bid = value(step[0])
        if self.prize is None or self.seat == 0:
            return self.after({step[0]: ""}, note=str(bid))
        winner = "" if bid == int(self.note) else "AB"[bid > int(self.note)]
        return self.after({step[0]: "", self.prize: winner})

    def play_absent(self) -> str:
        return self.apply((self.hands[self.seat][0],))

    def name(self, cells: tuple[int, ...]) -> str:
        return str(value(cells[0]))

    def prompt(self, clicks: int) -> str:
        return "Choose a card to bid."

    def verdict(self) -> Outcome | None:
        if self.left:
            return None
        ranks = [1 + (score < max(self.scores)) for score in self.scores]
        return Outcome.ranked(self.info, ranks, "points")

    def sidebar(self) -> Iterator[tuple[str, object]]:
        yield from [("Prize", value(self.prize))] if self.prize is not None else ()
        yield from zip(self.info.seat_names, self.scores, strict=True)

    def evaluate(self, seat: int) -> float:
        worth = [self.scores[n] + sum(map(value, self.hands[n])) for n in (0, 1)]
        return (worth[seat] - worth[1 - seat]) / 4

    def look(self, stone: str, cell: int) -> Layers:
        colour = {UP: "#ffc800", DOWN: "#d4d4d4"}.get(stone) or self.colour(stone)
        ink = "#000000" if stone in self.neutral else "#ffffff"
        number = {"text": str(value(cell)), "colour": ink, "scale": 0.6}
        return [{"name": "piece-square", "colour": colour}, number]
