"""A position: the men, the seat to move, and what each rule keeps."""

from bisect import insort
from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import Any

from fairykit.core.pieces import NEUTRAL, Edit, Piece, Placement, Step
from heterodox import Outcome, spend

#: Where a man came from and went to; None is off the board.
Trail = tuple[tuple[int | None, int | None], ...]
#: Up to four seats, and last the neutral men.
OWNERS = (0, 1, 2, 3, NEUTRAL)
_cell = attrgetter("cell")


class Position:
    """Only whoever is making a position may change it, and its cells only through `put`."""

    __slots__ = (
        "_changed",
        "_row_texts",
        "cells",
        "clock",
        "kings",
        "memo",
        "number",
        "outcome",
        "placements",
        "progress",
        "seat",
        "state",
        "steps",
        "taken",
        "trail",
    )

    def __init__(
        self,
        cells: list[Piece | None],
        seat: int = 0,
        clock: int = 0,
        number: int = 1,
        index: tuple[list[list[Placement]], list[Placement]] | None = None,
    ) -> None:
        """`index` is `placements` and `kings`, from a caller that has them already."""
        #: The man on each cell, or None. Cells are numbers: `board.names` has their names.
        self.cells = cells
        #: Each owner's men in cell order, and all the royal men. Copies share these lists.
        self.placements, self.kings = index or _index(cells)
        #: The seat to move.
        self.seat = seat
        #: Turns since the last capture or pawn move, and the move number.
        self.clock, self.number = clock, number
        #: Each rule's immutable value, under the rule's name.
        self.state: dict[str, Any] = {}
        #: Set by a rule that ends the game at once, or in a way that the board does not show.
        self.outcome: Outcome | None = None
        #: The steps of the unfinished turn.
        self.steps: tuple[Step, ...] = ()
        #: Whether any of them resets the clock.
        self.progress = False
        #: The men that the latest step captured, each with the cell where it stood.
        self.taken: tuple[tuple[int, Piece], ...] = ()
        #: The comings and goings of the latest turn, for the picture.
        self.trail: Trail = ()
        #: For anything worth working out only once.
        self.memo: dict[Any, Any] = {}
        # For `notation.rows`: the rows as last read or written, and a bit for each cell put since.
        self._row_texts: Sequence[str] = ()
        self._changed = 0

    def copy(self) -> "Position":
        return self.edited(())

    def edited(self, edits: Iterable[Edit]) -> "Position":
        """A copy with these cells changed, and no rule consulted."""
        # This is the hottest path of all, and `__init__` would set half the fields twice.
        spend(0.5 + len(self.cells) / 128)
        other = Position.__new__(Position)
        other.cells, other.placements = self.cells.copy(), self.placements.copy()
        other.seat, other.clock, other.number = self.seat, self.clock, self.number
        other.steps, other.progress, other.trail = self.steps, self.progress, self.trail
        other.kings, other.state = self.kings, self.state.copy()
        other.outcome, other.taken, other.memo = None, (), {}
        other._changed, other._row_texts = self._changed, self._row_texts
        other._edit(edits)
        return other

    def _edit(self, edits: Iterable[Edit]) -> None:
        cells, placements = self.cells, self.placements
        # The list that was copied last, and so is shared with no other position.
        own: Any = None
        for cell, piece in edits:
            old = cells[cell]
            cells[cell] = piece
            self._changed |= 1 << cell
            if old is not None:
                if own is not placements[old.owner]:
                    own = placements[old.owner] = placements[old.owner].copy()
                own.remove(gone := old.placements[cell])
                if old.royal:
                    self.kings = self.kings.copy()
                    self.kings.remove(gone)
            if piece is not None:
                if own is not placements[piece.owner]:
                    own = placements[piece.owner] = placements[piece.owner].copy()
                insort(own, placed := piece.placements[cell], key=_cell)
                if piece.royal:
                    self.kings = self.kings.copy()
                    insort(self.kings, placed, key=_cell)

    def __getitem__(self, cell: int) -> Piece:
        """The man on a cell that is known to hold one."""
        piece = self.cells[cell]
        assert piece is not None
        return piece

    def men(self, owner: int) -> list[int]:
        """The cells of an owner's men."""
        spend(0.05 + len(self.placements[owner]) / 32)
        return list(map(_cell, self.placements[owner]))

    def everyone(self) -> list[Placement]:
        """The men of all seats."""
        men = [placed for own in self.placements[:NEUTRAL] for placed in own]
        spend(len(men) / 16)
        return men

    def royals(self, owner: int) -> list[int]:
        """The cells of an owner's royal men."""
        spend(0.05 + len(self.kings) / 128)
        return [king.cell for king in self.kings if king.piece.owner == owner]

    def captures(self, step: Step) -> bool:
        """Whether the step would capture anything here."""
        for cell in step.victims:  # noqa: SIM110  (`any` takes three times as long)
            if self.cells[cell] is not None:
                return True
        return False

    def put(self, cell: int, piece: Piece | None) -> None:
        """Put a man on a cell, or with None empty it. This captures nothing."""
        self._edit(((cell, piece),))
        self.memo.clear()

    def take(self, cell: int) -> None:
        """Capture a man as a side effect."""
        self.taken += ((cell, self[cell]),)
        self.trail += ((cell, None),)
        self.progress = True
        self.put(cell, None)

    def shift(self, origin: int, target: int) -> None:
        """Move a man to an empty cell as a side effect."""
        piece = self[origin]
        self.trail += ((origin, target),)
        self.progress |= piece.kind.pawn
        self.put(origin, None)
        self.put(target, piece)


def _index(cells: list[Piece | None]) -> tuple[list[list[Placement]], list[Placement]]:
    men = [piece.placements[cell] for cell, piece in enumerate(cells) if piece is not None]
    by_owner = [[placed for placed in men if placed.piece.owner == owner] for owner in OWNERS]
    return by_owner, [placed for placed in men if placed.piece.royal]
