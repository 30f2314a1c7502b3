"""Which man of a kind is shown, where it stands, and who else may appear."""

from collections.abc import Iterator
from functools import cached_property
from math import dist

from fairykit.core.pieces import NEUTRAL, Kind, Piece
from fairykit.play.referee import Referee
from fairykit.teaching.stage import Stage, empty_position

_MOST_EXTRAS = 8
#: A man with more lines than a few queens have is costly to put on many cells.
_MOST_EFFORT = 4
_CENTRAL_CELLS, _NEAR_THE_MIDDLE = 4, 24


class Casting:
    """For the men that one seat has, or else for those of the first seat that has any."""

    def __init__(self, referee: Referee, seat: int) -> None:
        self.referee, self.seat = referee, seat
        self._array = [(cell, man) for cell, man in enumerate(referee.array) if man]

    @cached_property
    def central(self) -> list[int]:
        """The cells, from the middle outwards."""
        points = self.referee.board.coordinates
        centre = [sum(axis) / len(points) for axis in zip(*points, strict=True)]
        return sorted(
            self.referee.board.cells, key=lambda cell: (dist(points[cell], centre), -cell)
        )

    def man(self, kind: Kind) -> Piece:
        if kind.neutral:
            return self.referee.army.piece(kind.letter, NEUTRAL)
        owners = {man.owner for _, man in self._array if man.kind is kind}
        owner = self.seat if self.seat in owners or kind.shared else min(owners, default=self.seat)
        return self.referee.army.piece(kind.letter, owner)

    def kinds_of(self, seat: int) -> list[Piece]:
        """A few of a seat's men that are not royal, those with the fewest moves first."""
        army, middle = self.referee.army, self.central[0]
        plain = [kind for kind in army.kinds.values() if not (kind.royal or kind.neutral)]
        present = {man.kind.letter for _, man in self._array if man.owner == seat}
        kinds = [kind for kind in plain if kind.letter in present] or plain
        kinds.sort(key=lambda kind: (not kind.pawn, kind.value or 0))
        men = [army.piece(kind.letter, seat) for kind in kinds[:_MOST_EXTRAS]]
        men = [man for man in men if man.placements[middle].lines] or men
        men.sort(key=lambda man: len(man.placements[middle].watched))
        return men[:1] + [man for man in men[1:] if man.placements[middle].effort < _MOST_EFFORT]

    def kings_of(self, seat: int) -> list[Piece]:
        army = self.referee.army
        return [army.piece(kind.letter, seat) for kind in army.kinds.values() if kind.royal][:1]

    def stage(self, piece: Piece, *, kings: bool) -> Stage:
        """The piece alone where it has the most lines, or escorted if a rule insists on that.

        With `kings`, the other royal men stand where they begin.
        """
        seat = self.seat if piece.owner == NEUTRAL else piece.owner
        royal = [(at, man) for at, man in self._array if kings and man.royal and man is not piece]
        empty = empty_position(self.referee, seat, royal)
        stages = [Stage(self.referee, empty.edited([(at, piece)]), at) for at in self._sites(piece)]
        stages.sort(key=lambda stage: -len(piece.placements[stage.origin].lines))
        stages.sort(key=lambda stage: len(stage.objections()))
        for stage in stages:
            if stage.moves:
                return stage
        for stage in (each for each in stages if each.offered()):
            aside = next(cell for cell in reversed(self.central) if cell != stage.origin)
            for king in (man for _, man in self._array):
                if king.owner == seat and (escorted := stage.among({aside: king})).moves:
                    return escorted
        return next((stage for stage in self._after_a_move(stages[0]) if stage.played), stages[0])

    def _after_a_move(self, alone: Stage) -> Iterator[Stage]:
        """For a piece that copies the opponent's move, or that moves once its player has."""
        referee, seat = self.referee, alone.position.seat
        for mover in ((seat - 1) % referee.info.seats, seat):
            aside = [cell for cell in self.central if cell != alone.origin][-1]
            for man in self.kinds_of(mover)[1:2]:
                before = alone.position.edited([(aside, man)])
                before.seat = mover
                for after in list(Stage(referee, before, aside).played.values())[:1]:
                    if mover != seat and referee.is_complete(after):
                        referee.end_turn(before, after)
                    if after.seat == seat and after.cells[alone.origin] is alone.piece:
                        yield Stage(referee, after, alone.origin)

    def _sites(self, piece: Piece) -> Iterator[int]:
        """The middle of the board and, for a man that may be confined, where it starts or steps."""
        # Where a board is in two parts, its middle is an edge of both.
        neighbours = self.referee.board.neighbours
        inner = sorted(self.central[:_NEAR_THE_MIDDLE], key=lambda cell: -len(neighbours(cell)))
        yield from inner[:_CENTRAL_CELLS]
        homes = {cell for cell, man in self._array if man is piece}
        if piece.owner != NEUTRAL and piece.kind.pawn:
            homes = set(piece.start_cells) or homes
        for home in [cell for cell in self.central if cell in homes][:1]:
            yield home
            near = piece.placements[home].watched
            yield from [cell for cell in self.central if cell in near][:2]
