"""Castling rights that outlast being moved by others."""

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.castling import Castling
from heterodox import InvalidPosition

#: For each unmoved man's cell, the cell where it began.
Homes = dict[int, int]


class UnmovedMen(Rule):
    """A king or rook that never moved by its own power may castle whenever it is back in place.

    A rule that displaces a man calls `carry` from its `record`, with an `order` above this one's.
    Position text lists the unmoved men that the castling field does not show: `unmoved:d4,e1`.
    """

    name = "unmoved"
    slot = "extra"
    requires = ("castling",)
    order = 1

    def __init__(self, *, own_corner: bool = False) -> None:
        """With `own_corner` a rook must return to where it began, which is written: `d4a1`."""
        self.own_corner = own_corner

    def bind(self) -> None:
        self.castling = self.referee.rulebook.get(Castling)
        # A shuffled array has no fixed corners for a rook to choose between.
        self.own_corner |= self.castling.shuffled

    def home_of(self, position: Position, cell: int) -> int | None:
        """Where the man on a cell began, if it has never moved."""
        homes: Homes = position.state[self.name]
        return homes.get(cell)

    def carry(self, position: Position, cell: int, home: int | None) -> None:
        """Note that a man whose `home_of` was this has been put on a cell."""
        if home is not None:
            self._set(position, position.state[self.name] | {cell: home})

    def record(self, before: Position, step: Step, after: Position) -> None:
        homes: Homes = before.state[self.name]
        edited = dict(step.edits)
        kept = {
            cell: home
            for cell, home in homes.items()
            if cell not in edited and after.cells[cell] is before.cells[cell]
        }
        if len(kept) < len(homes):
            self._set(after, kept)
        else:
            after.state[self.castling.name] = before.state[self.castling.name]

    def end_turn(self, before: Position, after: Position) -> None:
        if after.state[self.name] is not before.state[self.name]:
            self._set(after, self._paired(after, after.state[self.name]))

    def _paired(self, position: Position, homes: Homes) -> Homes:
        """The men that still have someone to castle with."""
        men = {cell: position[cell] for cell in homes}
        roles = {(man.owner, man.royal) for man in men.values()}
        return {
            cell: homes[cell] for cell, man in men.items() if (man.owner, not man.royal) in roles
        }

    def _set(self, position: Position, homes: Homes) -> None:
        position.state[self.name] = homes
        in_place = {
            cell: home
            for cell, home in homes.items()
            if cell == home or (not self.own_corner and cell in self._homes_for(position, cell))
        }
        position.state[self.castling.name] = frozenset(self._paired(position, in_place))

    def _homes_for(self, position: Position, cell: int) -> list[int]:
        """Where the man on a cell may have begun, if it is one that castles."""
        man, rights = position.cells[cell], self.castling.rights
        if man is None or not (man.royal or self.castling.may_castle_with(man, man.owner)):
            return []
        if self.castling.shuffled:
            return list(rights.rows[man.owner])
        if not man.royal:
            return rights.corners[man.owner]
        throne = rights.thrones[man.owner]
        return [] if throne is None else [throne]

    def write(self, position: Position) -> str:
        names, shown = self.board.names, position.state[self.castling.name]
        return ",".join(
            names[cell] + (names[home] if self.own_corner and home != cell else "")
            for cell, home in sorted(position.state[self.name].items())
            if cell not in shown
        )

    def read(self, position: Position, text: str) -> None:
        homes = {cell: cell for cell in position.state[self.castling.name]}
        for part in text.split(",") if text else ():
            cell = self.board.leading_cell(part)
            possible = [] if cell is None else self._homes_for(position, cell)
            if cell is None or not possible:
                raise InvalidPosition(f"unmoved: {part!r:.20} names no king or rook")
            named = part[len(self.board.names[cell]) :]
            if named or self.own_corner:
                home = self.board.index.get(named) if named else cell
                possible = [each for each in possible if each == home]
            free = [home for home in possible if home not in homes.values()]
            if cell in homes or not free:
                raise InvalidPosition(f"unmoved: {part!r:.20} has no starting cell of its own")
            homes[cell] = free[0]
        self._set(position, self._paired(position, homes))
