"""Co-Chess: a man that moves acts, with each partner, on the other corners of their rectangle."""

from boardkit.errors import InvalidDefinition
from fairykit.boards.rectangle import Rectangle
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.castling import Castle, Castling

#: The paragraph with which every Co-Chess game's rules begin.
ABOUT_CO_SQUARES = """
    Two men of one side and kind, other than pawns, are a pair, and so are the king and each queen.
    When a man moves, it and each partner that is then on another rank and file mark two corners of
    a rectangle; the other two corners are co-squares, for that move only. A pawn's move makes
    none, even when it promotes. Castling moves both king and rook. Your king need only be safe once
    the co-squares have acted; that goes for the square it crosses in castling too, though by our
    ruling you still cannot castle out of check.
"""


class CoSquares(Rule):
    """A base for the rules that say what befalls a man on a co-square."""

    def __init__(self, consort: str = "Q") -> None:
        """`consort` is the kind of man with which a king pairs."""
        self.consort = consort

    def describe(self) -> str:
        return (
            "When a man other than a pawn moves, it and each of its side and kind (the king pairs "
            f"with {self.consort}) mark two corners of a rectangle. The other two are co-squares."
        )

    def bind(self) -> None:
        if not isinstance(self.board, Rectangle):
            raise InvalidDefinition(f"{self.name} needs a board of ranks and files")
        for rule in self.referee.rulebook.rules:
            if isinstance(rule, CoSquares) and rule is not self:
                raise InvalidDefinition(
                    f"{self.name} cannot be mixed with {rule.name}: both act on co-squares"
                )

    def can_pair(self, piece: Piece) -> bool:
        return not piece.kind.pawn

    def partners(self, position: Position, cell: int) -> list[int]:
        """The cells of the men that pair with the one on this cell."""
        piece = position[cell]
        if not self.can_pair(piece):
            return []
        letter = self.consort if piece.royal else piece.kind.letter
        return [
            other
            for other in position.men(piece.owner)
            if other != cell
            and (man := position.cells[other])
            and (self.consort if man.royal else man.kind.letter) == letter
            and self.can_pair(man)
        ]

    def co_squares(self, step: Step, after: Position) -> list[int]:
        """The co-squares of a step whose edits have been made, in cell order."""
        if step.origin is None or step.piece is None or step.piece.kind.pawn:
            return []
        points, corners = self.board.coordinates, set()
        for cell, moved in step.edits:
            if moved and after.cells[cell]:
                x, y = points[cell]
                for partner in self.partners(after, cell):
                    far_x, far_y = points[partner]
                    if x != far_x and y != far_y:
                        corners |= {(x, far_y), (far_x, y)}
        return sorted(self.board.at[corner] for corner in corners if corner in self.board.at)


class CoCastling(Castling):
    """The cells that the king crosses need only be safe once the co-squares have acted."""

    def obstacle(self, position: Position, castle: Castle) -> str | None:
        return super().obstacle(position, castle._replace(path=castle.path[:1]))

    def crossed(self, position: Position) -> list[int]:
        """The cells that the king has passed over, if the move being made is a castling."""
        step = next(step for step in reversed(position.steps) if step.joiner == ",")
        if step.tag != self.name or self.through_check:
            return []
        row: list[int | None] = list(self.board.home_row(position.seat))
        near, far = sorted((row.index(step.origin), row.index(step.target)))
        return list(self.board.home_row(position.seat)[near + 1 : far])

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        for cell in self.crossed(after):
            for king in after.royals(after.seat):
                if self.referee.exposes(after.edited(((king, None), (cell, after[king])))):
                    name = self.board.names[cell]
                    return f"you cannot castle: the king would pass through check on {name}"
        return None
