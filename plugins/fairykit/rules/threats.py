"""Which men a move chases, in the sense of the Asian rules of xiangqi."""

from collections.abc import Collection, Iterator, Mapping

from fairykit.core.movement import is_open
from fairykit.core.pieces import Men, Placement
from fairykit.core.position import Position
from fairykit.rules.bearings import ORTHOGONAL, rays_from


def _hits(placed: Placement, cell: int, cells: Men) -> bool:
    return any(is_open(gate, cells) for gate in placed.attacks.get(cell, ()))


def shields(position: Position, seat: int) -> set[int]:
    """The men of either side whose going would uncover an attack on the seat's king."""
    found, cells = set(), position.cells
    for king in position.royals(seat):
        aimed = [
            placed
            for placed in position.placements[1 - seat]
            if king in placed.attacks and not _hits(placed, king, cells)
        ]
        # One of a battery does not shield the king from the other.
        battery = {placed.cell for placed in aimed if not placed.attacks[king][0][1]}
        for clear, screen in (gate for placed in aimed for gate in placed.attacks[king]):
            between = {cell for cell in clear + screen if cells[cell]}
            between -= set() if screen else battery
            if len(between) == 1 + bool(screen):
                found |= between
    return found


class Threats:
    """For one move between two players."""

    def __init__(
        self,
        before: Position,
        after: Position,
        ranks: Mapping[str, int],
        soldiers: Collection[str],
        home: Collection[int],
    ) -> None:
        """The defender's `soldiers` may be attacked freely while they are at `home`."""
        self.before, self.after, self.ranks, self.soldiers = before, after, ranks, soldiers
        self.seat, self.cells = 1 - before.seat, after.cells
        self.hunters, self.defenders = after.placements[before.seat], after.placements[self.seat]
        self.quarry = {
            placed.cell
            for placed in self.defenders
            if not placed.piece.royal
            and not (placed.piece.kind.letter in soldiers and placed.cell in home)
        }
        self.shields = shields(after, self.seat)
        self.pinned = self.shields | self._between_kings()

    def chased(self, origin: int | None, target: int) -> set[int]:
        found = {
            prey for each in self._new(origin, target) if self._wins(*each) for prey in each[1:]
        }
        for cell in self.shields - shields(self.before, self.seat):
            placed = self.after[cell].placements[cell]
            found.update(
                self._undefended(placed) if placed in self.defenders else self._freed(placed)
            )
        return found

    def _new(self, origin: int | None, target: int) -> Iterator[tuple[Placement, int]]:
        """The attacks that the move makes or uncovers. Kings and soldiers may chase."""
        for hunter in self.hunters:
            if hunter.piece.royal or hunter.piece.kind.letter in self.soldiers:
                continue
            for prey in self.quarry & hunter.attacks.keys():
                turned = hunter.cell == target and (
                    origin is None or prey not in hunter.piece.placements[origin].attacks
                )
                if _hits(hunter, prey, self.cells) and (
                    turned or not _hits(hunter, prey, self.before.cells)
                ):
                    yield hunter, prey

    def _wins(self, hunter: Placement, prey: int) -> bool:
        kind, victim = hunter.piece.kind, self.after[prey].placements[prey]
        if self.ranks.get(victim.piece.kind.letter, 0) > self.ranks.get(
            kind.letter, len(self.cells)
        ):
            return True
        is_offer = victim.piece.kind is kind and _hits(victim, hunter.cell, self.cells)
        if is_offer and prey not in self.pinned:
            return False
        cells = self._without(hunter.cell)
        return not any(
            _hits(guard, prey, cells)
            and guard.cell not in self.pinned
            and not (guard.piece.royal and prey in self._in_sight(cells))
            for guard in self.defenders
        )

    def _undefended(self, pinned: Placement) -> Iterator[int]:
        """The attacked men that a newly pinned man was protecting."""
        bound = shields(self.after, 1 - self.seat)
        free = [hunter for hunter in self.hunters if hunter.cell not in bound]
        for prey in self.quarry:
            if _hits(pinned, prey, self.cells) and any(_hits(h, prey, self.cells) for h in free):
                yield prey

    def _freed(self, hunter: Placement) -> Iterator[int]:
        """The men that could now be taken with discovered check, and that no king could avenge."""
        kings = [placed for placed in self.defenders if placed.piece.royal]
        cells = self._without(hunter.cell, *(king.cell for king in kings))
        for prey in (placed.cell for placed in self.defenders):
            if _hits(hunter, prey, self.cells) and (
                not any(_hits(king, prey, self.cells) for king in kings)
                or any(_hits(other, prey, cells) for other in self.hunters if other is not hunter)
            ):
                yield prey

    def _without(self, *lifted: int) -> Men:
        return [None if cell in lifted else man for cell, man in enumerate(self.cells)]

    def _rays(self) -> Iterator[tuple[int, ...]]:
        for placed in self.hunters:
            if placed.piece.royal:
                board = placed.piece.army.board
                yield from rays_from(board, placed.cell, board.vectors(ORTHOGONAL))

    def _in_sight(self, cells: Men) -> set[int | None]:
        """The men on which the defender's king would face the other."""
        return {next((cell for cell in ray if cells[cell]), None) for ray in self._rays()}

    def _between_kings(self) -> set[int]:
        for ray in self._rays():
            men = [cell for cell in ray if (man := self.cells[cell]) and man.owner == self.seat]
            if len(men) == 2 and any(self.after[cell].royal for cell in men):
                return {cell for cell in men if not self.after[cell].royal}
        return set()
