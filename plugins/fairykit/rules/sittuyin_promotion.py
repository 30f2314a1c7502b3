"""Promotion as a move of its own, as in Burmese chess."""

from collections.abc import Iterator

from boardkit.drawing.scene import Scene
from fairykit.boards.regions import region_in_words
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.results import for_each_side
from fairykit.rules.settings import Letters, Region, Sided, cells_by_seat, letters_of, names_of
from heterodox import Outcome

_ZONE_COLOUR = "#a8702a"


class SittuyinPromotion(Rule):
    """A pawn promotes in a move of its own, where it stands or a step away: `d5d5f`, `d5e6f`."""

    name = "sittuyin-promotion"
    voids = ("promotion",)
    needs = ("promotion",)

    def __init__(
        self, to: Letters = "F", zone: Sided[Region] = "last rank", limit: int | None = 1
    ) -> None:
        """A pawn in the `zone` may promote `to` a kind of which its side has less than `limit`."""
        self.to, self.zone, self.limit = to, zone, limit

    def bind(self) -> None:
        self._letters, self._zones = letters_of(self, self.to), cells_by_seat(self, self.zone)

    def describe(self) -> str:
        zones = [
            f"{{}} may spend a move on making a {names_of(self, self._letters)} of a pawn on "
            f"{region_in_words(cells, self.board, seat)}, or of a last pawn anywhere."
            for seat, cells in enumerate(self._zones)
        ]
        limit = f" A side can have only {self.limit} of that kind." if self.limit else ""
        return (
            f"{for_each_side(self, zones)}{limit} The new man stays there or makes a move to an "
            "empty cell, and must neither attack an enemy nor uncover a check. A player with only "
            "king and pawn, and no other move, draws."
        )

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        own = position.placements[position.seat]
        letters = [placed.piece.kind.letter for placed in own]
        pawns = [placed.cell for placed in own if placed.piece.kind.pawn]
        for letter in self._letters:
            if not self.limit or letters.count(letter) < self.limit:
                for cell in pawns:
                    is_ready = len(pawns) == 1 or cell in self._zones[position.seat]
                    if is_ready and origin in (None, cell):
                        yield from self._promotions(
                            position, cell, position[cell].but(letter=letter)
                        )

    def _promotions(self, position: Position, cell: int, man: Piece) -> Iterator[Step]:
        moves = (step.target for step in man.table.steps(cell, position.cells))
        empty = (to for to in moves if to is not None and position.cells[to] is None)
        for target in dict.fromkeys((cell, *empty)):
            yield Step.moving(position[cell], cell, target, victims=(), tag=self.name).choosing(man)

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        if step.tag != self.name or step.target is None:
            return None
        if any(map(after.captures, self.referee.reach(after, step.target))):
            return f"a new {after[step.target].kind.name} may not attack an enemy"
        if self.referee.gives_check(after, before.seat):
            return "a promotion may not uncover a check"
        return None

    def show(self, position: Position, scene: Scene) -> None:
        scene.flood(_ZONE_COLOUR, *sorted(frozenset().union(*self._zones)))

    def draw(self, position: Position) -> Outcome | None:
        """Nobody can be made to promote, so a player who has nothing else is stalemated."""
        referee, own = self.referee, position.placements[position.seat]
        if len(own) != 2 or not referee.options["auto_draw"]:
            return None
        if referee.in_check(position, position.seat):
            return None
        if {step.tag for step in referee.legal_steps(position)} == {self.name}:
            return Outcome.draw(self.info, "stalemate")
        return None
