"""Capturing a pawn on a cell that it has just passed over."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from boardkit.lazy import Lazy
from fairykit.core.movement import is_open
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from heterodox import InvalidPosition


class Passed(NamedTuple):
    crossed: int
    pawn: int
    owner: int


class EnPassant(Rule):
    """Open until the pawn moves again or its owner's next turn begins, on a turn's first step."""

    name = "en-passant"
    slot = "en_passant"

    def bind(self) -> None:
        self._lasts_one_step = self.referee.single_step and self.info.seats == 2
        self._pawn_cells = Lazy(self.board.pawn_cells)
        self._double_steps = Lazy(self._find_double_steps)

    def is_open(self, position: Position) -> bool:
        """Whether the capture may be made at this point in the turn."""
        return not position.steps

    def record(self, before: Position, step: Step, after: Position) -> None:
        if before.state[self.name]:
            after.state[self.name] = self._still_exposed(before, after)
        for cell in step.crossed:
            if self._is_watched(cell, after) and self._is_exposed(step, after):
                assert step.target is not None
                after.state[self.name] += (Passed(cell, step.target, before.seat),)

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
        for placed in after.placements[1 - after.seat]:
            if crossed in placed.attacks:
                for line in placed.lines:
                    if line.en_passant:
                        return True
        return False

    def _is_exposed(self, step: Step, after: Position) -> bool:
        pawn = step.piece
        if pawn is None or step.target is None or after.cells[step.target] is not pawn:
            return False
        return pawn.kind.pawn and step.origin in self._pawn_cells[pawn.facing]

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
        for placed in position.placements[position.seat]:
            if crossed in placed.attacks and owner in placed.piece.prey:
                ways = placed.piece.table.ways_to(placed.cell, crossed)
                if any(line.en_passant and is_open(gate, cells) for line, gate in ways):
                    for step in placed.steps[crossed]:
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
            crossed = self.board.leading_cell(part)
            if crossed is None:
                raise InvalidPosition(f"the en passant field has {part!r:.20}, which is no cell")
            named = part[len(self.board.names[crossed]) :]
            pawns = self._passers(position, crossed)
            pawns = [cell for cell in pawns if named in ("", self.board.names[cell])]
            # Only a later step or a side effect can have filled the crossed cell.
            fillable = not self.referee.single_step or self.referee.rulebook.effects
            if not pawns or (position.cells[crossed] and not fillable):
                raise InvalidPosition(f"no pawn can just have passed {part:.20} for en passant")
            position.state[self.name] += (Passed(crossed, pawns[0], position[pawns[0]].owner),)

    def _passers(self, position: Position, crossed: int) -> list[int]:
        """The enemy pawns that stand where a double step over this cell would end."""
        return [
            placed.cell
            for placed in self.referee.enemy_placements(position, position.seat)
            if placed.piece.kind.pawn and (crossed, placed.cell) in self._double_steps[placed.piece]
        ]

    def _find_double_steps(self, pawn: Piece) -> set[tuple[int, int]]:
        return {
            (crossed, target)
            for origin in self._pawn_cells[pawn.facing]
            for target, steps in pawn.placements[origin].steps.items()
            for step in steps
            for crossed in step.crossed
        }
