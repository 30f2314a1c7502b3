"""Capturing a pawn on a cell that it has just passed over."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boardkit.lazy import Lazy
from fairykit.core.board import KING_STEP
from fairykit.core.movement import is_open
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.double_step import DoubleStep, where
from fairykit.rules.settings import Region, Sided, cells_by_seat
from heterodox import InvalidPosition


class Passed(NamedTuple):
    crossed: int
    pawn: int
    owner: int


class EnPassant(Rule):
    """A pawn that has just passed over a cell may be taken there by a pawn, as if it had stopped.

    That is open until it moves again or its owner's next turn begins, on a turn's first step.
    """

    name = "en-passant"
    slot = "en_passant"

    def __init__(
        self, region: Sided[Region] = "all", *, any_man: bool = False, promotes: bool = True
    ) -> None:
        """A side captures so only on its `region`. With `any_man`, not only pawns are exposed.

        Without `promotes`, the capturer stays as it is even where it would otherwise promote.
        """
        self.region, self.any_man, self.promotes = region, any_man, promotes

    def bind(self) -> None:
        self._lasts_one_step = self.referee.single_step and self.info.seats == 2
        self._regions = None if self.region == "all" else cells_by_seat(self, self.region)
        self._double_steps = Lazy(self._find_double_steps)
        self._origins = Lazy(self._find_origins)
        self._opening = self.referee.rulebook.find(DoubleStep)

    def describe(self) -> str:
        text = super().describe()
        if self.any_man:
            text += " So may any other man that has just passed a cell by an opening move."
        if self._regions is not None:
            text += f" The capture can be made only on {where(self, self._regions)}."
        return text + " Nobody promotes by it." * (not self.promotes)

    def is_open(self, position: Position) -> bool:
        """Whether the capture may be made at this point in the turn."""
        return not position.steps

    def record(self, before: Position, step: Step, after: Position) -> None:
        if before.state[self.name]:
            after.state[self.name] = self._still_exposed(before, after)
        for cell in self._crossed(step) if self.any_man else step.crossed:
            if self._is_watched(cell, after) and self._is_exposed(step, after):
                assert step.target is not None
                after.state[self.name] += (Passed(cell, step.target, before.seat),)

    def _crossed(self, step: Step) -> tuple[int, ...]:
        """Also the cells that a straight leap goes over, if it is only an opening move."""
        man, origin, target = step.piece, step.origin, step.target
        if step.crossed or man is None or origin is None or target is None or step.tag != "move":
            return step.crossed
        if {line.initial for line, _ in man.table.ways_to(origin, target) if line.quiet} == {True}:
            for vector in self.board.vectors(KING_STEP):
                for ray in self.board.rays(origin, self.board.orient(vector, 0, origin)):
                    if target in (cells := [cell for cell, _ in ray]):
                        return tuple(cells[: cells.index(target)])
        return ()

    def _still_exposed(self, before: Position, after: Position) -> tuple[Passed, ...]:
        return tuple(
            each
            for each in (() if self._lasts_one_step else before.state[self.name])
            if (before.steps or each.owner != before.seat)
            and after.cells[each.pawn] is before.cells[each.pawn]
        )

    def _is_watched(self, crossed: int, after: Position) -> bool:
        """False if the chance is sure to pass before any pawn could take it, as it mostly is."""
        if not self._lasts_one_step:
            return True
        for placed in self.referee.enemy_placements(after, after.seat):
            if crossed in placed.attacks:
                for line in placed.lines:
                    if line.en_passant:
                        return True
        return False

    def _is_exposed(self, step: Step, after: Position) -> bool:
        pawn = step.piece
        if pawn is None or step.target is None or after.cells[step.target] is not pawn:
            return False
        return (pawn.kind.pawn or self.any_man) and step.origin in self._origins[pawn.facing]

    def _find_origins(self, facing: int) -> frozenset[int]:
        if self._opening:
            return self._opening.origins[facing] | self._opening.far_origins[facing]
        return frozenset(self.board.cells) if self.any_man else self.board.pawn_cells(facing)

    def steps(self, position: Position, origin: int | None) -> Iterable[Step]:
        passed = position.state[self.name]
        if not passed or not self.is_open(position):
            return ()
        return [step for each in passed for step in self.captures(position, each)]

    def captures(self, position: Position, passed: Passed) -> Iterator[Step]:
        """The mover's captures of one pawn, legal or not."""
        cells, (crossed, pawn, owner) = position.cells, passed
        if owner == position.seat or cells[crossed] is not None:
            return
        if self._regions is not None and crossed not in self._regions[position.seat]:
            return
        for placed in position.placements[position.seat]:
            if crossed in placed.attacks and owner in placed.piece.prey:
                ways = placed.piece.table.ways_to(placed.cell, crossed)
                lines = [line for line, gate in ways if is_open(gate, cells)]
                # A man that may simply move there does just that: the two would have one text.
                if any(line.en_passant for line in lines) and not any(line.quiet for line in lines):
                    steps = placed.steps[crossed]
                    if not self.promotes:
                        steps = (Step.moving(placed.piece, placed.cell, crossed),)
                    for step in steps:
                        edits = (*step.edits, (pawn, None))
                        yield step.but(edits=edits, victims=(pawn,), tag=self.name)

    def can_be_taken(self, position: Position, passed: Passed) -> bool:
        """Only a legal capture is part of the position, for FEN and for repetition."""
        if position.steps:
            position = position.copy()
            position.steps = ()
        return any(
            self.referee.is_legal(position, step) for step in self.captures(position, passed)
        )

    def explain(self, position: Position, text: str) -> str | None:
        if text and position.state[self.name] and not self.is_open(position):
            start = position.copy()
            start.steps = ()
            if any(step.tag == self.name for step in self.referee.notation.readings(start, text)):
                return "en passant must come at the start of a turn"
        return None

    def write(self, position: Position) -> str:
        """The crossed cells, each followed by the pawn's cell if that is not plain."""
        passed, names = position.state[self.name], self.board.names
        if not passed:
            return ""
        return ",".join(
            names[each.crossed]
            + (names[each.pawn] if len(self._passers(position, each.crossed)) > 1 else "")
            for each in sorted(passed)
            if self.can_be_taken(position, each)
        )

    def read(self, position: Position, text: str) -> None:
        position.state[self.name] = ()
        for part in dict.fromkeys(text.split(",")) if text else ():
            position.state[self.name] += self._read_part(position, part)

    def _read_part(self, position: Position, part: str) -> tuple[Passed, ...]:
        """The cells that one pawn crossed, run together, and its own if the writer wants to."""
        listed, rest = [], part
        while rest:
            if (cell := self.board.leading_cell(rest)) is None or cell in listed:
                raise InvalidPosition(f"the en passant field has {part!r:.20}, which is no cell")
            listed.append(cell)
            rest = rest[len(self.board.names[cell]) :]
        # Only a later step or a side effect can have filled the crossed cell.
        fillable = self.any_man or not self.referee.single_step or self.referee.rulebook.effects
        passers = {cell: self._passers(position, cell) for cell in listed}
        candidates = [pawn for pawns in passers.values() for pawn in pawns]
        for pawn in sorted(candidates, key=lambda pawn: pawn not in listed):
            crossed = [cell for cell in listed if cell != pawn]
            if all(pawn in passers[cell] for cell in crossed) and (
                fillable or not any(position.cells[cell] for cell in crossed)
            ):
                mover = 1 - position.seat if position[pawn].shared else position[pawn].owner
                return tuple(Passed(cell, pawn, mover) for cell in crossed)
        if self.any_man and any(position.cells[cell] for cell in listed):
            # The man's own cell is named, but its opening move crossed nothing.
            return ()
        raise InvalidPosition(f"no pawn can just have passed {part:.20} for en passant")

    def _passers(self, position: Position, crossed: int) -> list[int]:
        """The enemy pawns that stand where a double step over this cell would end."""
        return [
            placed.cell
            for placed in self.referee.enemy_placements(position, position.seat)
            if (placed.piece.kind.pawn or self.any_man)
            and (crossed, placed.cell) in self._double_steps[placed.piece]
        ]

    def _find_double_steps(self, pawn: Piece) -> set[tuple[int, int]]:
        return {
            (crossed, target)
            for origin in self._origins[pawn.facing]
            if any(line.initial for line in pawn.placements[origin].lines)
            for target, steps in pawn.placements[origin].steps.items()
            for step in steps
            for crossed in (self._crossed(step) if self.any_man else step.crossed)
        }
