"""Amazons: queens that shoot, on a board that shrinks."""

from collections.abc import Iterator

from boardkit.drawing.glyphs import Layers, Look, chessman
from boardkit.stones import Specimen, Squares, Step, Stones
from heterodox import GameInfo, InvalidPosition, Outcome

ARROW = "x"


class Amazons(Stones[Squares]):
    info = GameInfo(
        id="amazons",
        name="Amazons",
        family="Abstract strategy",
        summary="Move a queen and shoot an arrow, until one side is walled in.",
        aliases=("Game of the Amazons",),
        rules="Each turn, move one of your four amazons like a chess queen, and then shoot an "
        "arrow from where she lands, which flies like a queen too. Neither may cross or land on "
        "an amazon or an arrow, and nothing is ever captured. The arrow stays for good. Whoever "
        "cannot move loses.\n\nA turn is written `d1-d7,g7`: the move, and then the arrow.",
        credit="Walter Zamkauskas, 1988.",
    )
    board = Squares(10, 10, style="squares-checkered")
    array = ("a4 d1 g1 j4", "a7 d10 g10 j7")
    neutral = ARROW
    specimens = (
        Specimen(
            "amazon",
            "Moves as a chess queen, without capturing, and then shoots an arrow.",
            "From d4, with an arrow and another amazon in the way.",
            "10/10/10/3x6/10/10/3A3B2/10/10/10 A 9",
            "d4",
        ),
        Specimen(
            "arrow",
            "Flies as a queen from where the amazon has landed, and blocks its cell for good.",
            "Shot from d4.",
            "10/10/10/3x6/10/10/3A3B2/10/10/10 A 9 d4",
            "d4",
            ARROW,
        ),
    )

    def read(self, position: str) -> None:
        super().read(position)
        #: Between her move and her shot, the note names the amazon's cell.
        self.archer = self.board.index.get(self.note)
        if self.note and self.archer not in self.held_by(self.seat):
            raise InvalidPosition(f"the mover has no amazon on {self.note!r:.20} to shoot")

    def reach(self, cell: int) -> Iterator[int]:
        for direction in self.board.directions:
            for target in self.board.line(cell, direction):
                if self.cells[target]:
                    break
                yield target

    def legal(self) -> Iterator[Step]:
        if self.archer is not None:
            return ((target,) for target in self.reach(self.archer))
        return ((cell, target) for cell in self.held_by(self.seat) for target in self.reach(cell))

    def apply(self, step: tuple[int, ...]) -> str:
        if self.archer is not None:
            return self.after({step[0]: ARROW})
        return self.after(self.moved(*step), again=True, note=self.board.names[step[1]])

    def prompt(self, clicks: int) -> str:
        return super().prompt(clicks) if self.archer is None else "Now shoot an arrow."

    def verdict(self) -> Outcome | None:
        return Outcome.loss(self.info, self.seat, "no move") if self.stuck else None

    def evaluate(self, seat: int) -> float:
        own, other = (
            {target for cell in self.held_by(each) for target in self.reach(cell)}
            for each in (seat, 1 - seat)
        )
        return (len(own) - len(other)) / 4

    def look(self, stone: str, cell: int) -> Layers:
        if stone == ARROW:
            return [{"name": "piece", "colour": "#b3412c", "scale": 0.65}]
        return chessman("queen")(Look("AB".index(stone), self.colour(stone)))
