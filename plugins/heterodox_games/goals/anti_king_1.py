"""Anti-King Chess from the corners, with Berolina pawns and a leap in place of castling."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from boardkit.drawing.glyphs import chessman, inverted
from boardkit.lazy import Lazy
from fairykit import Kind, Piece, Position, Rule, Step, Variant
from fairykit.core.betza import betza
from fairykit.core.pieces import Table
from fairykit.rules.anti_king import AntiCheckNotation
from heterodox import InvalidPosition
from heterodox_games.goals.anti_king_2 import ANTI_KING_RULES, anti_king_2

SLOW_BEROLINA = Kind("P", "pawn", "fmFfcW", inverted(chessman("pawn")), value=1, pawn=True)


class OpeningLeap(Rule):
    """A man that has not moved may leap like a knight, to an empty cell. It replaces castling.

    Its state is the cells of those men, whose letters fill the castling field: `KAka`.
    """

    name = "opening-leap"
    slot = "castling"
    voids = ("castling",)

    def __init__(self, letters: Sequence[str] = ("K",)) -> None:
        """`letters` are the kinds that may leap. A seat should have one man of each."""
        self.letters = letters

    def describe(self) -> str:
        men = " or ".join(self.army.kind(letter).name for letter in self.letters)
        return f"A {men} that has not moved may leap like a knight, to an empty cell."

    def bind(self) -> None:
        self._leaps: Lazy[Piece, Table] = Lazy(lambda piece: Table(piece, betza("mN")))

    @cached_property
    def homes(self) -> dict[Piece, int]:
        """Where each man that may leap begins, in the order of position text."""
        array = self.referee.array
        seats = range(self.info.seats)
        men = (self.army.piece(letter, seat) for seat in seats for letter in self.letters)
        return {man: array.index(man) for man in men if man in array}

    def read(self, position: Position, text: str) -> None:
        men = {man.text: man for man in self.homes}
        for right in text:
            if right not in men:
                known = "".join(men)
                raise InvalidPosition(f"{right!r} is no right to leap: the rights are {known}")
            if position.cells[self.homes[men[right]]] is not men[right]:
                raise InvalidPosition(
                    f"right to leap {right}: the {men[right].kind.name} has moved"
                )
        position.state[self.name] = tuple(
            cell for man, cell in self.homes.items() if man.text in text
        )

    def write(self, position: Position) -> str:
        return "".join([position[cell].text for cell in position.state[self.name]])

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        for cell in position.state[self.name]:
            if origin in (None, cell) and position[cell].owner == position.seat:
                yield from self._leaps[position[cell]].steps(cell, position.cells)

    def record(self, before: Position, step: Step, after: Position) -> None:
        after.state[self.name] = tuple(
            cell for cell in before.state[self.name] if after.cells[cell] is before.cells[cell]
        )

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        unmoved = [position[cell] for cell in position.state[self.name]]
        for seat, name in enumerate(self.info.seat_names):
            if kinds := [man.kind.name for man in unmoved if man.owner == seat]:
                yield f"{name} may leap", ", ".join(kinds)

    def describe_man(self, piece: Piece) -> str:
        said = "As its first move it may leap like a knight, to an empty cell."
        return said if piece.kind.letter in self.letters else ""


class BerolinaNotation(AntiCheckNotation):
    """Two pawns can step to one cell, so a pawn's move always names its file: `gf5`."""

    def san(self, position: Position, step: Step, rivals: Sequence[int] | None = None) -> str:
        if step.origin is None or not position[step.origin].kind.pawn or position.captures(step):
            return super().san(position, step, rivals)
        return self.judge.board.file_and_rank(step.origin)[0] + super().san(position, step, ())


anti_king_1 = Variant(
    "anti-king-1",
    base=anti_king_2,
    name="Anti-King Chess I",
    family="Other ways to win",
    summary="Keep your king safe and your anti-king under attack, with Berolina pawns.",
    aliases=("anti-king i",),
    about=f"""{ANTI_KING_RULES}
        The armies start in opposite corners. Pawns are Berolina pawns: they step diagonally forward
        and capture straight ahead, with no double step or en passant. There is no castling, but a
        king or anti-king that has not moved may leap like a knight to an empty cell, even to get
        out of check or anti-check.
    """,
    credit="Invented by Peter Aronson, 2002.",
    men=[SLOW_BEROLINA],
    start="2prbkqA/2p1nnbr/2pppppp/8/8/PPPPPP2/RBNN1P2/aQKBRP2 w KAka - 0 1",
    rules=[OpeningLeap("KA")],
    without=["en-passant", "no-back-pawns"],
    notation=BerolinaNotation,
)
