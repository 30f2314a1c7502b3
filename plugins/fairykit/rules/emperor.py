"""The emperor of the largest shogis, which goes anywhere but takes only what is unprotected."""

from collections.abc import Iterator

from boardkit.lazy import Lazy
from fairykit.core.board import Board
from fairykit.core.movement import Line
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rules.settings import Letters, letters_of
from fairykit.rules.sprawl import Sprawling

_leaps: Lazy[int, Line] = Lazy(lambda cell: Line((cell,)))


class Anywhere:
    """Leaps to any empty cell, or captures any enemy that is not protected.

    Its man must bring the rule `Emperor`, which says who is protected.
    """

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        return (_leaps[cell] for cell in board.cells if cell != origin)


ANYWHERE = Anywhere()


class Emperor(Sprawling):
    """An emperor leaps to any cell, but captures only where no enemy could then take it."""

    name = "emperor"
    movement = Anywhere

    def __init__(self, men: Letters = "K") -> None:
        """`men` are the kinds that move so. An emperor protects all the men of its side."""
        self.men = men

    def bind(self) -> None:
        super().bind()
        self._letters = letters_of(self, self.men)
        self._emperors: set[Piece] = set()

    def equip(self, piece: Piece) -> None:
        if piece.kind.letter in self._letters:
            piece.movements = (ANYWHERE,)
        if self.has_movement(piece):
            self._emperors.add(piece)
        super().equip(piece)

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        """Without the captures that it may not make, which therefore give no check."""
        if position[origin] not in self._emperors:
            return steps
        return [step for step in steps if not self.narrow(position, step)]

    def narrow(self, position: Position, step: Step) -> str | None:
        man, cell = step.piece, step.target
        if man is None or cell is None or man not in self._emperors:
            return None
        victim = position.cells[cell]
        if victim and cell in step.victims and self.is_protected(position, step.origin, cell):
            where = f"the {victim.kind.name} on {self.board.names[cell]}"
            return f"{where} is protected, so the {man.kind.name} may not capture it"
        return None

    def is_protected(self, position: Position, origin: int | None, cell: int) -> bool:
        """Whether an enemy would reach the cell once the emperor on `origin` had captured there."""
        assert origin is not None
        man = position[origin]
        if any(guard != cell for guard in self._rivals(position, man.owner)):
            return True
        after = position.edited(((origin, None), (cell, man)))
        return next(self.referee.attackers(after, cell, man.owner), None) is not None

    def _rivals(self, position: Position, seat: int) -> list[int]:
        """The cells of the emperors that play against a seat."""
        cells: list[int] | None = position.memo.get((Emperor, seat))
        if cells is None:
            enemies = self.referee.enemy_placements(position, seat)
            cells = [placed.cell for placed in enemies if placed.piece in self._emperors]
            position.memo[Emperor, seat] = cells
        return cells

    def explain(self, position: Position, text: str) -> str | None:
        origin = self.board.leading_cell(text)
        if origin is None or origin not in position.men(position.seat):
            return None
        steps = position[origin].table.steps(origin, position.cells)
        return next((self.narrow(position, step) for step in steps if step.text == text), None)

    def describe(self) -> str:
        return (
            "A man is protected from an emperor if, once it had been captured, an enemy could "
            "reach that cell. An emperor reaches every cell, and so protects all its men."
        )
