"""How good a position is, in pawns, by terms that hold on any board and for any men."""

from collections.abc import Iterable
from functools import partial
from math import sqrt

from boardkit.lazy import Lazy
from fairykit.core.pieces import Piece, Placement
from fairykit.core.position import Position
from fairykit.play.referee import Referee
from heterodox import spend

Distances = dict[int, int]
#: For each step away from the edge, up to three.
_CENTRE = 0.05
#: For the cells that a man would reach on an empty board, up to sixteen.
_REACH = 0.2
#: For a pawn at the door of promotion. It falls with the square of the steps to go.
_ADVANCE = 1.0
#: For a man next to an enemy king. It falls with distance.
_MENACE = 0.6
#: For each step between a bare king and the king that hunts it.
_HUNT = 0.12
#: For a bare king that could walk the whole board.
_ROOM = 3.0
#: A lead fades by this much with each turn that brings no progress.
_STALENESS = 0.004
#: A king comes out when its enemies have no more men than this, pawns aside.
_FEW = 3


class Appraisal:
    def __init__(self, referee: Referee) -> None:
        board, self._army = referee.board, referee.army
        self._board, self._seats = board, range(referee.info.seats)
        self._rules = [rule.evaluate for rule in referee.rulebook.using("evaluate")]
        #: Each man's worth wherever it stands.
        self.values = Lazy(self._army.value)
        self._neighbours = Lazy(board.neighbours)
        self._to_cell = Lazy[int, Distances](lambda cell: self._distances([cell]))
        self._to_goal = Lazy[int, Distances](
            lambda facing: self._distances(board.last_cells(facing))
        )
        self._to_edge: Distances = {}
        #: By the cell of the enemy's king, the worth of each man on each cell.
        self._worths: Lazy[int | None, Lazy[Placement, float]]
        self._worths = Lazy(lambda king: Lazy(partial(self._worth, king)))

    def lead(self, position: Position, seat: int) -> float:
        """What the seat's side has, less what the other sides have on average."""
        spend(1 + len(position.placements[seat]) / 16)
        enemies = self._army.enemies[seat]
        share = (len(self._seats) - len(enemies)) / len(enemies)
        lead = 0.0
        for owner in self._seats:
            lead += self._holding(position, owner) * (-share if owner in enemies else 1)
        return lead * (1 - _STALENESS * min(position.clock, 100))

    def _holding(self, position: Position, owner: int) -> float:
        enemies, men = self._army.enemies[owner], position.placements[owner]
        own = enemy = None
        for king in position.kings:
            if king.piece.owner == owner:
                own = king
            elif king.piece.owner in enemies:
                enemy = king
        worths = self._worths[enemy.cell if enemy else None]
        total: float = sum(map(worths.__getitem__, men))
        for evaluate in self._rules:
            total += evaluate(position, owner)
        if own and enemy:
            hunters = position.placements[enemy.piece.owner]
            if len(men) == 1 < len(hunters):
                total += self._freedom(position, own, enemy, hunters)
            elif len(hunters) < 10 and sum(not man.piece.kind.pawn for man in hunters) <= _FEW:
                total += 3 * _CENTRE * self._centrality(own.cell)
        return total

    def _worth(self, enemy_king: int | None, man: Placement) -> float:
        piece, cell = man.piece, man.cell
        value, centre = self.values[piece], _CENTRE * self._centrality(cell)
        if piece.royal:
            return value - 2 * centre
        if piece.kind.pawn:
            return value + centre + self._advance(piece, cell)
        value += centre + _REACH * min(len(man.attacks), 16) / 16
        if enemy_king is None:
            return value
        return value + _MENACE / (1 + max(1, self._to_cell[enemy_king].get(cell, 99)))

    def _advance(self, pawn: Piece, cell: int) -> float:
        steps = self._to_goal[pawn.facing].get(cell, 0)
        return _ADVANCE / steps**2 - 0.03 * steps + 0.15 if steps else 0

    def _freedom(
        self, position: Position, king: Placement, hunter: Placement, hunters: list[Placement]
    ) -> float:
        """What a bare king has left: room to walk in, and distance from the edge and the enemy."""
        cells = position.cells.copy()
        cells[king.cell] = None
        closed: set[int | None] = {man.cell for man in hunters}
        for man in hunters:
            closed.update(step.target for step in man.moves(cells))
        room, placements = [king.cell], king.piece.placements
        closed.add(king.cell)
        for cell in room:
            onward = placements[cell].attacks.keys() - closed
            closed |= onward
            room += onward
        spend(1 + len(room) / 8)
        return (
            _ROOM * sqrt(len(room) / len(cells))
            + _HUNT * self._to_cell[king.cell].get(hunter.cell, 0)
            + 5 * _CENTRE * self._centrality(king.cell)
            - _ROOM
        )

    def _centrality(self, cell: int) -> int:
        if not self._to_edge:
            cells, neighbours = self._board.cells, self._neighbours
            most = max(len(neighbours[each]) for each in cells)
            edge = [each for each in cells if len(neighbours[each]) < most]
            self._to_edge = self._distances(edge or cells)
        return min(self._to_edge.get(cell, 0), 3)

    def _distances(self, cells: Iterable[int]) -> Distances:
        """How many king's steps each cell is from the nearest of these."""
        found = dict.fromkeys(cells, 0)
        queue = list(found)
        for cell in queue:
            for neighbour in self._neighbours[cell]:
                if neighbour not in found:
                    found[neighbour] = found[cell] + 1
                    queue.append(neighbour)
        spend(len(found) / 8)
        return found
