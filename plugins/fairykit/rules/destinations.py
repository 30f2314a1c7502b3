"""Goals that are won by bringing the king somewhere."""

from math import dist, isclose

from boardkit.drawing.scene import Scene
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from heterodox import InvalidPosition, Outcome

GOAL_COLOUR = "#8a4fd8"


class Hill(Rule):
    """A player whose king makes a legal move onto the hill wins at once."""

    name = "hill"
    voids = ("material",)

    def __init__(self, cells: str | None = None) -> None:
        """`cells` names the hill, as in "d4 e4"; by default it is the middle of the board."""
        self.cells = cells

    def bind(self) -> None:
        self.hill = self._middle() if self.cells is None else self.board.named(self.cells)

    def describe(self) -> str:
        cells = " ".join(sorted(self.board.names[cell] for cell in self.hill))
        return f"A player whose king makes a legal move onto the hill wins at once: {cells}."

    def _middle(self) -> tuple[int, ...]:
        points = self.board.coordinates
        centre = [sum(axis) / len(points) for axis in zip(*points, strict=True)]
        distances = [dist(point, centre) for point in points]
        least = min(distances)
        return tuple(cell for cell in self.board.cells if isclose(distances[cell], least))

    def _holders(self, position: Position) -> set[int]:
        return {man.owner for cell in self.hill if (man := position.cells[cell]) and man.royal}

    def record(self, before: Position, step: Step, after: Position) -> None:
        # Without this, a turn of several steps would have to go on after the win.
        if step.target in self.hill:
            after.outcome = after.outcome or self.verdict(after)

    def verdict(self, position: Position) -> Outcome | None:
        holders = self._holders(position)
        return Outcome.win(self.info, min(holders), "king on the hill") if holders else None

    def validate(self, position: Position) -> None:
        if len(self._holders(position)) > 1:
            raise InvalidPosition("only one king can be on the hill: the first to arrive wins")

    def show(self, position: Position, scene: Scene) -> None:
        scene.flood(GOAL_COLOUR, *self.hill)


class Race(Rule):
    """The first king on its last cells wins, unless the other side's arrives in the same round."""

    name = "race"
    voids = ("material",)

    def bind(self) -> None:
        self.finish = [self.board.last_cells(seat) for seat in range(self.info.seats)]

    def _arrived(self, position: Position) -> list[int]:
        return [
            seat
            for seat, finish in enumerate(self.finish)
            if not finish.isdisjoint(position.royals(seat))
        ]

    def _can_arrive(self, position: Position) -> bool:
        referee, finish = self.referee, self.finish[position.seat]
        return any(
            step.target in finish and referee.is_legal(position, step)
            for king in position.royals(position.seat)
            for step in referee.reach(position, king)
        )

    def verdict(self, position: Position) -> Outcome | None:
        arrived = self._arrived(position)
        if len(arrived) > 1:
            ranks = [1 if seat in arrived else len(arrived) + 1 for seat in range(self.info.seats)]
            return Outcome.ranked(self.info, ranks, "dead heat")
        if not arrived or (arrived[0] < position.seat and self._can_arrive(position)):
            return None
        return Outcome.win(self.info, arrived[0], "race")

    def validate(self, position: Position) -> None:
        arrived = self._arrived(position)
        if len(arrived) > 1 and position.seat == arrived[-1]:
            name = self.info.seat_names[position.seat]
            raise InvalidPosition(f"the race was over when {name}'s king arrived")

    def show(self, position: Position, scene: Scene) -> None:
        for finish in self.finish:
            scene.flood(GOAL_COLOUR, *sorted(finish))
