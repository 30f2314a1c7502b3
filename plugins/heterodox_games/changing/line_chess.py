"""Chess in which a piece becomes the piece of the file that it lands on."""

from collections.abc import Iterable

from boardkit.drawing.scene import Scene
from boardkit.lazy import Lazy
from fairykit import InvalidDefinition, Piece, Position, Step, Variant
from fairykit.rules.castling import Castle, Castling
from fairykit.rules.king_capture import KingCapture
from fairykit.rules.promotion import Promotion
from heterodox import Outcome, Sampler
from heterodox_games.classic.chess import chess

KING_LINE_COLOUR = "#8a4fd6"


class Lines(Promotion):
    """A piece, or a promoting pawn, becomes the man that begins on the file where it lands."""

    changes = ("crowns",)

    def __init__(self) -> None:
        super().__init__()

    def bind(self) -> None:
        super().bind()
        self._natives = Lazy(self._native)

    def setup(self, start: str, sampler: Sampler) -> str:
        for cell in (cell for facing in range(self.board.seats) for cell in self.must[facing]):
            if (native := self._natives[cell]) is None or native.kind.pawn:
                name = self.board.names[cell]
                raise InvalidDefinition(f"no piece begins on the file of {name}, to promote to")
        return start

    def _native(self, cell: int) -> Piece | None:
        board, file = self.board, self.board.file_and_rank(cell)[0]
        homes = (home for home in board.home_row(0) if board.file_and_rank(home)[0] == file)
        return next((self.referee.array[home] for home in homes), None)

    def landed(self, man: Piece, cell: int) -> Piece:
        native = self._natives[cell]
        if native is None or (man.kind.pawn and cell not in self.must[man.facing]):
            return man
        return man.but(letter=native.kind.letter)

    def arrivals(self, step: Step) -> Iterable[Step]:
        assert step.arrival is not None and step.origin is not None and step.target is not None
        landed = self.landed(step.arrival, step.target)
        if step.arrival.kind.pawn and not landed.kind.pawn:
            # There is no choice to write, but a player may name the piece all the same.
            (file, _), name = self.board.file_and_rank(step.origin), self.board.names[step.target]
            spellings = (step.text, name if name.startswith(file) else file + name)
            step = step.but(aliases=tuple(text + landed.kind.letter for text in spellings))
        return (step.arriving_as(landed),)

    def explain(self, position: Position, text: str) -> str | None:
        for origin in position.men(position.seat):
            for step in self.referee.reach(position, origin):
                if step.arrival and text[:-1] in (alias[:-1] for alias in step.aliases):
                    return f"on that file a pawn can only become a {step.arrival.kind.name}"
        return None

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.piece and step.piece.royal and not after.royals(before.seat):
            after.outcome = Outcome.loss(self.info, before.seat, "loss of the last king")

    def show(self, position: Position, scene: Scene) -> None:
        line = (cell for cell in self.board.cells if (man := self._natives[cell]) and man.royal)
        scene.flood(KING_LINE_COLOUR, *line)


class CastlingWithSpareKing(Castling):
    """Both men change with their files, so the player needs another king."""

    def obstacle(self, position: Position, castle: Castle) -> str | None:
        if len(position.royals(position.seat)) < 2:
            return "you need a second king"
        return super().obstacle(position, castle)

    def effects(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == self.name and (lines := self.referee.rulebook.find(Lines)):
            for cell, man in step.edits:
                if man:
                    after.put(cell, lines.landed(man, cell))


line_chess = Variant(
    "line-chess",
    base=chess,
    name="Russian Line Chess",
    family="Pieces that change",
    summary="A piece turns into whichever piece belongs to the file that it lands on.",
    about="""
        Each file belongs to the piece that begins on it, and any piece that lands there becomes
        that piece: rooks on a and h, knights on b and g, bishops on c and f, queens on d and kings
        on e. A pawn stays a pawn until the last rank, where it too becomes the file's piece.

        You may have several kings, and there is no check. You lose when you have none, whether
        the last was captured or you moved it off the e-file. Castling needs a second king,
        ignores attacks, and changes both men. We keep the double step and en passant, and rule
        that having no move is a draw.
    """,
    credit="Credited to Valery Danilchuk; first played in a tournament in Volgograd, 2018.",
    rules=[Lines(), CastlingWithSpareKing(), KingCapture("loss of the last king")],
)
