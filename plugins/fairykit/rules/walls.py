"""Walls, which nothing can take or pass through, built as play goes on."""

from collections.abc import Iterable, Iterator
from typing import Literal

from boardkit.drawing.glyphs import Layers, Look
from boardkit.errors import InvalidDefinition
from boardkit.lazy import Lazy
from fairykit.boards.regions import region_in_words
from fairykit.core.pieces import NEUTRAL, Button, Kind, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.bearings import ORTHOGONAL, sides_of
from fairykit.rules.passing import standing_still
from fairykit.rules.results import for_each_side
from fairykit.rules.settings import Region, Sided, cells_by_seat

Build = Literal["anywhere", "arrow", "behind", "edge", "moving", "none"]
_PLACES = {
    "anywhere": "builds a wall on an empty cell",
    "arrow": "builds a wall on a cell to which the moved man could move next",
    "behind": "builds a wall on the cell just left",
    "edge": "builds a wall on an empty cell at the edge or beside another wall",
    "moving": "moves the one wall to another empty cell",
}
_STANDS = "stand"


def _block(look: Look) -> Layers:
    return [{"name": "piece-square", "colour": "#5a5148", "scale": 0.9}]


WALL = Kind("*", "wall", glyph=_block, value=0, neutral=True)


class Walls(Rule):
    """After each move the player builds a wall: `d1d5,d5g8` moves to d5 and walls g8."""

    name = "walls"
    needs = ("one-board",)
    brings = (WALL,)
    # Whatever else the move leaves pending comes first.
    order = 1

    def __init__(
        self,
        build: Build = "anywhere",
        region: Sided[Region] = "all",
        *,
        instead: bool = False,
        shields: bool = False,
    ) -> None:
        """`build` says where in the `region` a wall may go; with "none" only the array has walls.
        With `instead` a turn is a move or a wall. With `shields` a new wall may stop a check.
        """
        if instead and build in ("arrow", "behind", "none"):
            raise InvalidDefinition(f"a wall that is built {build!r} cannot replace the move")
        self.build, self.region, self.instead, self.shields = build, region, instead, shields
        self.passes = instead
        self.changes = () if build == "none" else ("one-step",)

    def bind(self) -> None:
        self._regions = cells_by_seat(self, self.region)
        self._buildings, self._stands = Lazy(self._building, limit=4096), Lazy(self._stand)
        self._sides: Lazy[int, list[int]] = Lazy(lambda cell: sides_of(self.board, cell))

    def describe(self) -> str:
        solid = "Nothing can take a wall, land on it or slide through it."
        if self.build == "none":
            return solid
        when = "if they choose, instead of moving" if self.instead else "after each move"
        sentences = [
            f"{{}} {_PLACES[self.build]} {when}"
            + f", on {region_in_words(cells, self.board, seat)}"
            * (len(cells) < len(self.board.cells))
            + "."
            for seat, cells in enumerate(self._regions)
        ]
        return f"{for_each_side(self, sentences)} {solid}"

    def _stand(self, text: str) -> Step:
        clicks = (Button.labelled("wall", "Build a wall"),)
        return Step(text, None, None, None, (), clicks, tag=_STANDS, san="wall")

    def steps(self, position: Position, origin: int | None) -> Iterable[Step]:
        return (self._stands[standing_still(self, position)],) if self.instead else ()

    def _owes_a_wall(self, position: Position) -> bool:
        if not position.steps or self.build == "none":
            return False
        last = position.steps[-1]
        return last.tag == _STANDS if self.instead else None not in (last.origin, last.target)

    def pending(self, position: Position) -> Iterable[Step] | None:
        return self._choices(position) if self._owes_a_wall(position) else None

    def must_be_safe(self, position: Position) -> bool:
        return not (self.shields and self._owes_a_wall(position))

    def _choices(self, position: Position) -> Iterator[Step]:
        last, cells = position.steps[-1], position.cells
        names = self.board.names
        mover = last.text[: len(last.text) // 2] if last.target is None else names[last.target]
        lifted = tuple(self._walls(position)) if self.build == "moving" else ()
        # The wall is chosen with the move, so not among the cells that its effects have cleared.
        cleared = {last.target} | {cell for cell, _ in position.taken if cell not in last.victims}
        for cell in self._sites(position, last):
            if cells[cell] is None and cell in self._regions[position.seat] and cell not in cleared:
                yield self._buildings[mover, cell, lifted]

    def _walls(self, position: Position) -> list[int]:
        return [cell for cell in position.men(NEUTRAL) if position[cell].kind.letter == WALL.letter]

    def _sites(self, position: Position, last: Step) -> Iterable[int]:
        if self.build == "behind":
            return [] if last.origin is None else [last.origin]
        if self.build == "arrow":
            if last.target is None or position.cells[last.target] is None:
                return []
            # A pawn that has promoted shoots as the pawn that it was.
            assert last.piece is not None
            shots = last.piece.table.steps(last.target, position.cells)
            return sorted({shot.target for shot in shots if shot.target is not None})
        if self.build == "edge":
            walls, most = set(self._walls(position)), len(self.board.vectors(ORTHOGONAL))
            sides = ((cell, self._sides[cell]) for cell in self.board.cells)
            return [cell for cell, near in sides if len(near) < most or not walls.isdisjoint(near)]
        return self.board.cells

    def _building(self, key: tuple[str, int, tuple[int, ...]]) -> Step:
        mover, cell, lifted = key
        wall, name = self.army.piece(WALL.letter, NEUTRAL), self.board.names[cell]
        edits = (*((old, None) for old in lifted), (cell, wall))
        step = Step(mover + name, wall, None, cell, edits, (cell,), tag=self.name, san=f"@{name}")
        return step.but(aliases=(name,))

    def explain(self, position: Position, text: str) -> str | None:
        if not self._owes_a_wall(position):
            return None
        example = next(self._choices(position), None)
        if example is None:
            return "there would be no cell for the wall"
        return f"the player now {_PLACES[self.build]}, as with {example.text}"
