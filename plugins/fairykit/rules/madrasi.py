"""Like men paralyse each other."""

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rules.inhibition import Inhibition


class Madrasi(Inhibition):
    """A man other than a king that an enemy of its own kind attacks cannot move or give check."""

    name = "madrasi"

    def forbids(self, position: Position, step: Step) -> str | None:
        cell, man = step.origin, step.piece
        if cell is None or man is None or man.royal:
            return None
        for enemy in self.referee.enemy_placements(position, man.owner):
            if enemy.piece.kind is man.kind and enemy.bears_on(cell, position.cells):
                here, there = self.board.names[cell], self.board.names[enemy.cell]
                return f"the {man.kind.name} on {here} is paralysed by the one on {there}"
        if self._is_open_to_en_passant(position, cell):
            return "a pawn that can be taken en passant is paralysed"
        return None

    def _is_open_to_en_passant(self, position: Position, cell: int) -> bool:
        return any(
            enemy.piece.kind is position[cell].kind and enemy.bears_on(crossed, position.cells)
            for crossed, pawn, owner in position.state.get("en-passant", ())
            if pawn == cell
            for enemy in self.referee.enemy_placements(position, owner)
        )
