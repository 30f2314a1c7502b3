"""Captured men change sides and come back as drops."""

from collections.abc import Iterable, Iterator

from boardkit.drawing.glyphs import Layers, badge
from boardkit.lazy import Lazy
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.rules.promotion import Promotion
from fairykit.rules.reserve import Reserve

#: The mark of a man that was a pawn, and will be one again when it is captured.
PROMOTED = "~"


class Drops(Reserve):
    """Instead of moving, a player may put a man from the hand on an empty cell."""

    name = "drops"
    syntax = "N@f3"
    voids = ("material",)
    undoes_progress = True
    marks: tuple[str, ...] = (PROMOTED,)
    # After promotion, whose men it marks.
    order = 1

    def __init__(self, *, from_captures: bool = True) -> None:
        """Without `from_captures`, something else must fill the hands."""
        self.from_captures = from_captures
        self.changes = ("captures",) if from_captures else ()

    def bind(self) -> None:
        super().bind()
        self._cells: Lazy[Piece, tuple[int, ...]] = Lazy(lambda piece: tuple(self.cells_for(piece)))

    def cells_for(self, piece: Piece) -> Iterable[int]:
        """Where a man may ever be dropped."""
        if not piece.kind.pawn:
            return self.board.cells
        barred = self.board.first_cells(piece.facing) | self.board.last_cells(piece.facing)
        if promotion := self.referee.rulebook.find(Promotion):
            barred |= promotion.must[piece.facing]
        return (cell for cell in self.board.cells if cell not in barred)

    def as_captured(self, victim: Piece, owner: int) -> Piece:
        """The man that reaches a hand."""
        letter = victim.kind.letter
        if PROMOTED in victim.marks:
            letter = next((kind.letter for kind in self.army.kinds.values() if kind.pawn), letter)
        return self.army.piece(letter, owner)

    def arrivals(self, step: Step) -> Iterable[Step]:
        arrival = step.arrival
        if step.piece and step.piece.kind.pawn and arrival and not arrival.kind.pawn:
            step = step.arriving_as(arrival.but(marks=arrival.marks | set(self.marks)))
        return (step,)

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        if origin is None:
            cells = position.cells
            for piece in dict.fromkeys(self.held(position, position.seat)):
                drops = self.drops[piece]
                yield from [drops[cell] for cell in self._cells[piece] if cells[cell] is None]

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == "drop" and step.piece:
            self.remove(after, step.piece)
        if self.from_captures:
            for _, victim in after.taken:
                if self.may_hold(piece := self.as_captured(victim, before.seat)):
                    self.add(after, piece)

    def explain(self, position: Position, text: str) -> str | None:
        letter, sign, name = text.replace("*", "@").partition("@")
        kind = self.army.kinds.get(letter.upper() or "P")
        if not sign or kind is None or name not in self.board.index:
            return None
        if all(piece.kind is not kind for piece in self.held(position, position.seat)):
            return f"you have no {kind.name} in hand"
        if position.cells[self.board.index[name]]:
            return f"{name} is occupied, and a drop needs an empty cell"
        return f"a {kind.name} cannot be dropped on {name}"

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        return layers + badge("P", "#0a6fd6") if PROMOTED in piece.marks else layers
