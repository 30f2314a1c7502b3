"""Chess in which knights lend their leap and neither take nor are taken."""

from collections.abc import Sequence

from boardkit.drawing.glyphs import placed
from boardkit.drawing.scene import Scene
from boardkit.lazy import Lazy
from fairykit import Piece, Position, Rule, Step, Variant
from fairykit.men.orthodox import KNIGHT
from fairykit.notation.moves import Notation
from fairykit.notation.spellings import tidy
from heterodox_games.classic.chess import chess

RELAY_KNIGHT = KNIGHT._replace(moves="mN")
SUFFIX = "R"
_HALO = [{"name": "piece", "colour": "#8fd3ff"}]


class Relay(Rule):
    """A man that a friendly knight guards may leap as one. Knights never take, nor are taken."""

    name = "relay"
    # A pawn can leap back.
    undoes_progress = True

    def bind(self) -> None:
        self.knights = [self.army.piece(KNIGHT.letter, seat) for seat in range(self.info.seats)]
        #: The cells that are a knight's leap from each cell.
        self.around: Lazy[int, tuple[int, ...]] = Lazy(
            lambda cell: tuple(self.knights[0].placements[cell].steps)
        )
        self._leaps = Lazy(self._make_leaps)

    def _make_leaps(self, placed: tuple[Piece, int]) -> list[tuple[int, Step]]:
        (man, origin), board = placed, self.board
        barred = board.first_cells(man.facing) | board.last_cells(man.facing)
        return [
            (target, Step.moving(man, origin, target, tag=self.name, san_suffix=SUFFIX))
            for target in self.around[origin]
            if not (man.kind.pawn and target in barred)
        ]

    def is_relayed(self, position: Position, cell: int) -> bool:
        man = position[cell]
        if man.royal or man.kind.neutral or man is self.knights[man.owner]:
            return False
        return self.knights[man.owner] in map(position.cells.__getitem__, self.around[cell])

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        if not self.is_relayed(position, origin):
            return steps
        man = position[origin]
        # On some boards a man's own moves reach a cell that is also a knight's leap away.
        reached = {step.target for step in steps}
        return steps + [
            leap
            for target, leap in self._leaps[man, origin]
            if target not in reached
            and ((there := position.cells[target]) is None or there.camp in man.prey)
        ]

    def narrow(self, position: Position, step: Step) -> str | None:
        if any(position.cells[cell] in self.knights for cell in step.victims):
            return "a knight cannot be captured"
        return None

    def explain(self, position: Position, text: str) -> str | None:
        origin = self.board.leading_cell(text)
        if origin is None or origin not in position.men(position.seat):
            return None
        man, name = position[origin], self.board.names[origin]
        target = self.board.leading_cell(text.removeprefix(name))
        if target not in self.around[origin] or man in self.knights:
            return None
        if man.royal:
            return "a knight does not relay its leap to a king"
        if not self.is_relayed(position, origin):
            return f"the {man.kind.name} on {name} can only leap while a knight of yours guards it"
        if target not in dict(self._leaps[man, origin]):
            return "a pawn cannot leap to the first or last rank"
        return None

    def show(self, position: Position, scene: Scene) -> None:
        for seat, knight in enumerate(self.knights):
            figure = self.referee.painter.layers(knight, scene.display)
            emblem = placed(_HALO + placed(figure, 0.8, 0, 0), 0.45, 330, -330)
            for cell in position.men(seat):
                if self.is_relayed(position, cell):
                    scene.overlay(cell, self.name, emblem)

    def describe_man(self, piece: Piece) -> str:
        if piece in self.knights:
            return "It cannot be captured, and lends its leap to the friends that it guards."
        return "" if piece.royal else "While a friendly knight guards it, it also leaps as one."


class RelayNotation(Notation):
    """SAN marks a relayed leap with `R`, which a player may leave out."""

    def readings(self, position: Position, text: str) -> list[Step]:
        plain = super().readings(position, text)
        if any(self.judge.is_legal(position, step) for step in plain):
            return plain
        marked = super().readings(position, tidy(text) + SUFFIX)
        return plain + [step for step in marked if step.tag == Relay.name and step not in plain]

    def san(self, position: Position, step: Step, rivals: Sequence[int] | None = None) -> str:
        """The mark already tells a leap from a plain move, so 1.e4 has no rival in d2-e4."""
        if step.san or step.target is None or not (relay := self.judge.rulebook.find(Relay)):
            return super().san(position, step, rivals)
        leapers = relay.around[step.target]
        rivals = self._rivals(position, step) if rivals is None else rivals
        alike = [cell for cell in rivals if (cell in leapers) == (step.origin in leapers)]
        return super().san(position, step, alike)


knight_relay = Variant(
    "knight-relay",
    base=chess,
    name="Knight Relay Chess",
    family="Pieces that change",
    summary="Knights cannot capture, but lend their leap to the pieces that they guard.",
    aliases=("n-relay",),
    about="""
        Knights cannot capture, give check or be captured. Instead, a queen, rook, bishop or pawn
        that stands a knight's leap from a knight of its own side may also move, capture and check
        as a knight. The picture marks such men, and scores mark such a leap with R, as in `Bb3R`.

        A pawn cannot leap to the first or last rank, nor attack it by a leap. One that returns to
        its second rank has its double step again. There is no en passant.
    """,
    credit="Invented by Mannis Charosh, 1972.",
    men=[RELAY_KNIGHT],
    rules=[Relay()],
    without=["en-passant"],
    notation=RelayNotation,
)
