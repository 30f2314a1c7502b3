"""Chinese checkers: a race across a star."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from boardkit.stones import Hexagon, Specimen, Step, Stones
from heterodox import GameInfo, Outcome, Sampler

MOST_TURNS = 1000
#: The points of the star at which the seats begin, counted clockwise from the bottom.
HOMES = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 6: (0, 1, 2, 3, 4, 5)}
#: For each point, the axis along which it sticks out, and which way.
POINTS = ((0, 1), (2, -1), (1, 1), (0, -1), (2, 1), (1, -1))


@cache
def star(seats: int) -> Hexagon:
    rotations = [-60 * home % 360 for home in HOMES[seats]]
    return Hexagon(9, lambda axes: min(axes) >= -4 or max(axes) <= 4, rotations)


@cache
def triangle(point: int) -> list[int]:
    """The ten cells of a point, its tip first."""
    board, (axis, sign) = star(2), POINTS[point % 6]
    depths = {cell: sign * board.axes(cell)[axis] for cell in board.cells}
    return sorted(depths, key=lambda cell: -depths[cell])[:10]


class ChineseCheckers(Stones[Hexagon]):
    info = GameInfo(
        id="chinese-checkers",
        name="Chinese Checkers",
        family="Abstract strategy",
        summary="Hop your pegs across the star, with two to six players.",
        aliases=("Sternhalma",),
        rules="Move one of your ten pegs: either a step to an empty neighbouring cell, or any "
        "number of hops, each over one neighbouring peg of any colour to the empty cell just "
        "beyond. Nothing is captured. Give only where the peg starts and where it stops. "
        "Whoever cannot move passes.\n\nThe first to fill the opposite point of the star with "
        f"their own pegs wins. After {MOST_TURNS} turns in all, the game is drawn. The pegs of "
        "a player who leaves are taken off when that player's turn comes.",
        credit="Published in Germany as Stern-Halma, 1892, after George Howard Monks's Halma.",
        seat_names=("Red", "Blue", "Green", "Yellow", "Purple", "Orange"),
        players=(2, 3, 4, 6),
    )
    specimens = (
        Specimen(
            "peg",
            "Steps to a neighbouring cell, or hops over one peg after another.",
            "It can step, or hop over a peg of any colour.",
            "B/BB/BBB/4/13/4B7/11/4B5/4B4/4AA4/11/12/13/1A2/AAA/AA/A A 9",
            "h8",
        ),
    )

    @classmethod
    def board_for(cls, options: Mapping[str, Any]) -> Hexagon:
        return star(options["players"])

    @classmethod
    def setup(cls, options: Mapping[str, Any], sampler: Sampler) -> str:
        homes = zip("ABCDEF", HOMES[options["players"]], strict=False)
        return cls.opening(options, {cell: peg for peg, home in homes for cell in triangle(home)})

    def goal(self, seat: int) -> list[int]:
        return triangle(HOMES[self.info.seats][seat] + 3)

    def legal(self) -> Iterator[Step]:
        for peg in self.held_by(self.seat):
            yield from ((peg, cell) for cell in self.board.neighbours(peg) if not self.cells[cell])
            reached = [peg]
            for cell in reached:
                for direction in self.board.directions:
                    match self.board.line(cell, direction)[:2]:
                        case over, to if self.cells[over] and not (self.cells[to] or to in reached):
                            reached.append(to)
                            yield peg, to

    def play_absent(self) -> str:
        """Left where they are, its pegs could close another's goal for good."""
        return self.after(dict.fromkeys(self.held_by(self.seat), ""))

    def verdict(self) -> Outcome | None:
        for seat, peg in enumerate("ABCDEF"[: self.info.seats]):
            if all(self.cells[cell] == peg for cell in self.goal(seat)):
                return Outcome.win(self.info, seat, "all home")
        if self.turn > MOST_TURNS and self.options["auto_draw"]:
            return Outcome.draw(self.info, "move limit")
        return None

    def evaluate(self, seat: int) -> float:
        others = (self._way_to_go(each) for each in range(self.info.seats) if each != seat)
        return min(filter(None, others), default=0) - self._way_to_go(seat)

    def _way_to_go(self, seat: int) -> float:
        """A peg that is far behind counts for more, so that none is left there."""
        tip = self.goal(seat)[0]
        return sum(self.board.distance(peg, tip) ** 2 for peg in self.held_by(seat)) / 32
