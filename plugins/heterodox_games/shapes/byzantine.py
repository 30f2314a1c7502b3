"""Zatrikion: medieval chess on four rings."""

from collections.abc import Iterator

from boardkit.drawing.glyphs import Layers, badge, chessman
from boardkit.lazy import Lazy
from fairykit import Kind, Piece, Position, Rule, Step, Variant
from fairykit.boards.ring import Ring
from fairykit.core.board import PAWN_STEP
from fairykit.core.pieces import TURNED
from fairykit.rules.check import Stalemate
from heterodox import InvalidPosition, Outcome
from heterodox_games.classic.chess import chess

GENERAL = Kind("Q", "general", "F", chessman("queen"), value=1.5)
ELEPHANT = Kind("B", "elephant", "A", chessman("bishop"), value=1.25)


class CirclingPawns(Rule):
    """Pawns go round a ring for ever, either way. Two of one side that meet head-on are lost."""

    name = "circling-pawns"
    marks = (TURNED,)
    voids = ("promotion", "no-back-pawns")
    undoes_progress = True

    def bind(self) -> None:
        self._ahead = Lazy(self._cells_ahead)

    def _cells_ahead(self, facing_and_cell: tuple[int, int]) -> list[int]:
        board, (facing, cell) = self.board, facing_and_cell
        forward = (board.orient(vector, facing, cell) for vector in board.vectors(PAWN_STEP))
        return [ahead for vector in forward for ahead, _ in board.step(cell, vector)]

    def _meetings(self, position: Position, cell: int) -> Iterator[int]:
        """The cells of its own side's pawns that a pawn on this cell stands face to face with."""
        if (pawn := position.cells[cell]) and pawn.kind.pawn:
            for ahead in self._ahead[pawn.facing, cell]:
                other = position.cells[ahead]
                is_fellow = other and other.kind.pawn and other.owner == pawn.owner
                if other and is_fellow and other.facing != pawn.facing:
                    yield ahead

    def effects(self, before: Position, step: Step, after: Position) -> None:
        if step.target is not None and (met := list(self._meetings(after, step.target))):
            for cell in (step.target, *met):
                after.take(cell)

    def validate(self, position: Position) -> None:
        for seat in range(self.info.seats):
            for cell in position.men(seat):
                for other in self._meetings(position, cell):
                    both = f"{self.board.names[cell]} and {self.board.names[other]}"
                    raise InvalidPosition(f"the pawns on {both} have met and should be gone")

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        if not piece.kind.pawn:
            return layers
        return layers + (badge("↺", "#c01818") if piece.facing else badge("↻", "#0a6fd6"))

    def describe_man(self, piece: Piece) -> str:
        return "It goes round its ring for ever, and never promotes." * piece.kind.pawn


class BareKingLoses(Rule):
    """A player with only a king has lost, unless it can bare the other at once, which draws."""

    name = "bare-king"
    voids = ("material",)

    def _is_bare(self, position: Position, seat: int) -> bool:
        return all(position[cell].royal for cell in position.men(seat))

    def verdict(self, position: Position) -> Outcome | None:
        bare = [seat for seat in range(self.info.seats) if self._is_bare(position, seat)]
        if not bare:
            return None
        if len(bare) == self.info.seats or (bare == [position.seat] and self._can_reply(position)):
            return Outcome.draw(self.info, "bare kings")
        return Outcome.loss(self.info, bare[0], "bare king")

    def _can_reply(self, position: Position) -> bool:
        replies = (self.referee.play(position, step) for step in self.referee.legal_steps(position))
        enemies = self.army.enemies[position.seat]
        return any(self._is_bare(after, seat) for after in replies for seat in enemies)


byzantine = Variant(
    "byzantine",
    base=chess,
    name="Byzantine Chess",
    family="Unusual boards",
    summary="Medieval chess on a round board, with the old short moves.",
    aliases=("zatrikion",),
    about="""
        Played on four rings, a (the innermost) to d, of sixteen sectors. King, rook and knight are
        orthodox. The general (Q) steps one cell diagonally, and the elephant (B) leaps exactly two.
        There is no castling, double step, en passant or promotion.

        Each side's pawns set out in two groups, one each way round, and keep that heading for ever.
        When two pawns of one side meet head-on, both are lost. In the old game the opponent chose
        whether to remove them; here they go with the move that blocks them, before check is tested.

        You win by mate, by stalemating the opponent, or by leaving the opponent a bare king, unless
        that king could bare yours at once, which is a draw.
    """,
    credit="Medieval; one set of rules is given by Muhammad ibn Mahmud Amuli (1325).",
    board=Ring(4, 16, pawn_rank=None, laps=True),
    men=[GENERAL, ELEPHANT],
    start="RP4prrp^4P^R/NP4pnnp^4P^N/BP4pbbp^4P^B/QP4pqkp^4P^K w - - 0 1",
    rules=[CirclingPawns(), BareKingLoses(), Stalemate("loss")],
    without=["castling", "en-passant"],
)
