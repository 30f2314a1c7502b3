"""The fast path: a king's checks and pins, found once, tell which plain moves are safe."""

from collections.abc import Iterable, Sequence

from fairykit.core.movement import is_open
from fairykit.core.pieces import Men, Placement, Step
from fairykit.core.position import Position


def attacker(cells: Men, enemies: Iterable[Placement], target: int, seat: int) -> Placement | None:
    """The first enemy whose own moves would take the seat's man on the target."""
    for placed in enemies:
        if target in placed.attacks and cells[placed.cell] is placed.piece:
            for gate in placed.attacks[target]:
                if is_open(gate, cells) and seat in placed.piece.prey:
                    return placed
    return None


class Pins:
    __slots__ = (
        "_by_text", "_safety", "cells", "enemies", "evasions", "king", "listed", "pinned", "seat",
    )  # fmt: skip

    def __init__(self, position: Position, king: int, enemies: Sequence[Placement]) -> None:
        self.cells, self.seat = position.cells, position.seat
        self.king, self.enemies = king, enemies
        #: The cells on which another man would stop every check; None when there is no check.
        self.evasions: set[int] | None = None
        #: For each man that alone shields the king, the cells on which it still would.
        self.pinned: dict[int, set[int]] = {}
        #: The legal steps, once they have been listed: a search then plays them one by one.
        self.listed: Sequence[Step] = ()
        self._by_text: dict[str, Step] | None = None
        #: Whether the king is safe on the cells tried so far, which castling asks about again.
        self._safety: dict[int, bool] = {}

    @staticmethod
    def find(position: Position, enemies: Sequence[Placement]) -> "Pins | None":
        """None without a single king, or if a hopper bears on it: a new man might screen that."""
        king, seat, cells = None, position.seat, position.cells
        for royal in position.kings:
            if royal.piece.owner == seat:
                if king is not None:
                    return None
                king = royal.cell
        if king is None:
            return None
        pins = Pins(position, king, enemies)
        for placed in enemies:
            if king in placed.attacks and seat in placed.piece.prey:
                for clear, screen in placed.attacks[king]:
                    if screen:
                        return None
                    shield = None
                    for cell in clear:
                        if cells[cell] is not None:
                            if shield is not None:
                                break
                            shield = cell
                    else:
                        pins._add(shield, {placed.cell, *clear})
        return pins

    def _add(self, shield: int | None, stops: set[int]) -> None:
        if shield is not None:
            self.pinned[shield] = stops & self.pinned.get(shield, stops)
        else:
            self.evasions = stops if self.evasions is None else self.evasions & stops

    def listed_as(self, text: str) -> Step | None:
        if self._by_text is None:
            self._by_text = {step.text: step for step in self.listed}
        return self._by_text.get(text)

    def allows(self, origin: int, target: int) -> bool:
        """Whether a man's own move between these cells is safe."""
        if origin == self.king:
            return self.king_is_safe_on(target)
        if origin in self.pinned and target not in self.pinned[origin]:
            return False
        return self.evasions is None or target in self.evasions

    def leave_room(self, own: Iterable[Placement]) -> bool:
        """Whether one of these men is free, and has an empty cell beside it to move to."""
        if self.evasions is None:
            for placed in own:
                is_free = placed.cell != self.king and placed.cell not in self.pinned
                if is_free and placed.has_room(self.cells):
                    return True
        return False

    def safe_moves(self, placed: Placement, once: bool = True) -> Sequence[Step]:
        """One of the mover's men's safe moves."""
        steps: Sequence[Step]
        if once:
            placed.add_moves(steps := [], self.cells)
        else:
            steps = placed.moves(self.cells)
        if placed.cell == self.king:
            return steps and self._safe_king_moves(steps)
        if placed.cell in self.pinned:
            stops = self.pinned[placed.cell]
            steps = [step for step in steps if step.target in stops]
        if self.evasions is not None:
            steps = [step for step in steps if step.target in self.evasions]
        return steps

    def all_safe_moves(self, own: Sequence[Placement], once: bool) -> list[Step]:
        cells = self.cells
        found: list[Step] = []
        bound = {self.king, *self.pinned} if self.evasions is None else range(len(cells))
        for placed in own:
            if placed.cell in bound:
                found += self.safe_moves(placed, once)
            elif once:
                placed.add_moves(found, cells)
            else:
                try:  # This spares a call for most men, which is a tenth of a perft.
                    found += placed.known[placed.look(cells)]
                except KeyError:
                    found += placed.moves(cells)
        return found

    def _safe_king_moves(self, steps: Sequence[Step]) -> list[Step]:
        lifted, safe = self.cells.copy(), []
        lifted[self.king] = None
        for step in steps:
            if (target := step.target) is not None:
                self._safety[target] = not attacker(lifted, self.enemies, target, self.seat)
                if self._safety[target]:
                    safe.append(step)
        return safe

    def king_is_safe_on(self, cell: int) -> bool:
        if cell == self.king:
            return self.evasions is None
        if cell in self._safety:
            return self._safety[cell]
        lifted = self.cells.copy()
        lifted[self.king] = None
        return not attacker(lifted, self.enemies, cell, self.seat)

    def safe_among(self, steps: Iterable[Step]) -> list[Step]:
        """The safe ones among steps of any other kind, such as drops and castling."""
        safe = []
        for step in steps:
            if step.tag == "drop":
                if self.evasions is None or step.target in self.evasions:
                    safe.append(step)
                continue
            cells, king, enemies = self.cells.copy(), self.king, self.enemies
            for cell, piece in step.edits:
                cells[cell] = piece
                if piece and piece.royal and piece.owner == self.seat:
                    king = cell
                elif piece and piece.owner != self.seat:
                    enemies = [*enemies, piece.placements[cell]]
            if not attacker(cells, enemies, king, self.seat):
                safe.append(step)
        return safe
