"""Lines of Action: bring all of your stones together."""

from collections.abc import Iterator
from math import dist
from statistics import fmean

from boardkit.stones import Specimen, Squares, Step, Stones
from heterodox import GameInfo, InvalidPosition, Outcome

MOST_TURNS = 1000


class LinesOfAction(Stones[Squares]):
    info = GameInfo(
        id="lines-of-action",
        name="Lines of Action",
        family="Abstract strategy",
        summary="Gather all your stones into one group.",
        aliases=("LOA",),
        rules="A stone moves along a rank, file or diagonal, exactly as many cells as there are "
        "stones of both colours on that whole line. It may jump its own side's stones but not "
        "the other's, and it captures an enemy stone by landing on it. Black begins.\n\n"
        "You win when all of your stones form one group, joined at sides or corners; one stone "
        "alone is a group. If a move does that for both, the mover wins. Whoever cannot move "
        "loses. The game is drawn when an arrangement of the stones comes a second time, or "
        f"after {MOST_TURNS} moves.",
        credit="Claude Soucie; published by Sid Sackson in A Gamut of Games, 1969.",
        seat_names=("Black", "White"),
    )
    board = Squares(8, 8, style="squares-checkered")
    array = ("b1 c1 d1 e1 f1 g1 b8 c8 d8 e8 f8 g8", "a2 a3 a4 a5 a6 a7 h2 h3 h4 h5 h6 h7")
    specimens = (
        Specimen(
            "stone",
            "Goes along a line as many cells as there are stones on it, over friends only.",
            "From d4: two along the file, three along the rank, one diagonally.",
            "A7/7B/3B4/8/1B1AA3/8/8/8 A 9",
            "d4",
        ),
    )

    def read(self, position: str) -> None:
        super().read(position)
        if not {"A", "B"} <= set(self.cells):
            raise InvalidPosition("each side needs a stone")

    def legal(self) -> Iterator[Step]:
        cells, enemy = self.cells, "BA"[self.seat]
        for cell in self.held_by(self.seat):
            for x, y in self.board.directions:
                ahead, behind = self.board.line(cell, (x, y)), self.board.line(cell, (-x, -y))
                others = sum(1 for each in ahead + behind if cells[each])
                lands = others < len(ahead) and cells[ahead[others]] != self.own
                if lands and all(cells[each] != enemy for each in ahead[:others]):
                    yield cell, ahead[others]

    def verdict(self) -> Outcome | None:
        for seat in (1 - self.seat, self.seat):
            if len(self.board.groups(self.held_by(seat))) == 1:
                return Outcome.win(self.info, seat, "connection")
        if self.turn > MOST_TURNS and self.options["auto_draw"]:
            return Outcome.draw(self.info, "move limit")
        return Outcome.loss(self.info, self.seat, "no move") if self.stuck else None

    def key(self) -> object:
        return self.cells

    def evaluate(self, seat: int) -> float:
        return 3 * (self._spread(1 - seat) - self._spread(seat))

    def _spread(self, seat: int) -> float:
        places = [self.board.coordinates[cell] for cell in self.held_by(seat)]
        centre = [fmean(axis) for axis in zip(*places, strict=True)]
        return fmean(dist(place, centre) for place in places)
