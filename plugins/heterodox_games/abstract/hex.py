"""Hex: join your two sides of a rhombus."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from boardkit.stones import Rhombus, Specimen, Step, Stones
from heterodox import GameInfo, Option, Outcome

GOALS = ("NS", "WE")


@cache
def rhombus(size: int) -> Rhombus:
    red, blue = "#d93025", "#1f6fd6"
    return Rhombus(size, size, {"N": red, "S": red, "W": blue, "E": blue})


class Hex(Stones[Rhombus]):
    info = GameInfo(
        id="hex",
        name="Hex",
        family="Abstract strategy",
        summary="Join your two sides of the board with a chain of stones.",
        rules="Take turns to put a stone on an empty cell. Red, who begins, wins with a chain of "
        "stones from the top side to the bottom, and Blue with one from the left side to the "
        "right. A corner belongs to both of its sides. There are no draws.\n\n"
        "Blue may answer the first move with `swap`: the red stone is replaced by a blue one at "
        "its mirror image in the long diagonal, so `c2` becomes `b3`, and Red moves again.",
        credit="Piet Hein, 1942, and independently John Nash, 1948.",
        seat_names=("Red", "Blue"),
        options=(Option("size", 11, "The cells along each side.", minimum=2, maximum=19),),
        swap=True,
    )
    specimens = (
        Specimen(
            "stone",
            "Is put on any empty cell, and never moves or leaves.",
            "Red needs one more stone to join top and bottom.",
            "5A5/5A5/4BA5/5AB4/4BA5/3B7/5AB4/4BA5/5AB4/4BAB4/5AB4 A 21",
        ),
    )

    @classmethod
    def board_for(cls, options: Mapping[str, Any]) -> Rhombus:
        return rhombus(options["size"])

    def legal(self) -> Iterator[Step]:
        return ((cell,) for cell in self.empty())

    def swapped(self) -> str:
        size, reds = self.board.width, self.held_by(0)
        mirrored = {cell % size * size + cell // size: "B" for cell in reds}
        return self.after(dict.fromkeys(reds, "") | mirrored)

    def verdict(self) -> Outcome | None:
        for seat, goal in enumerate(GOALS):
            if self.board.connects(self.held_by(seat), *(self.board.edges[side] for side in goal)):
                return Outcome.win(self.info, seat, "connection")
        return None

    def evaluate(self, seat: int) -> float:
        return self._stones_needed(1 - seat) - self._stones_needed(seat)

    def _stones_needed(self, seat: int) -> int:
        start, end = (self.board.edges[side] for side in GOALS[seat])
        own, closed = set(self.held_by(seat)), set(self.held_by(1 - seat))
        # The count is of the stones before a cell, and the queue is kept in order of it.
        queue = deque((cell, 0) for cell in start)
        fewest = len(self.cells)
        while queue:
            cell, count = queue.popleft()
            if cell not in closed:
                closed.add(cell)
                count += cell not in own
                fewest = min(fewest, count) if cell in end else fewest
                onward = [(near, count) for near in self.board.neighbours(cell)]
                (queue.extendleft if cell in own else queue.extend)(onward)
        return fewest
