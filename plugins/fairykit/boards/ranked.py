"""What boards with numbered ranks have in common."""

from abc import abstractmethod
from collections.abc import Sequence

from fairykit.core.board import Board


class Ranked(Board):
    """Each side's back rank is its first, and its pawns have their double step on `pawn_rank`."""

    pawn_rank: int | None

    @abstractmethod
    def rank(self, number: int, facing: int = 0) -> tuple[int, ...]:
        """The cells of a rank, counted from 1 on the facing's own side."""

    def home_row(self, facing: int) -> Sequence[int]:
        return self.rank(1, facing)

    def pawn_cells(self, facing: int) -> frozenset[int]:
        return frozenset(self.rank(self.pawn_rank, facing) if self.pawn_rank else ())
