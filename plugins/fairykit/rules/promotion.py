"""Where pawns promote, and where they cannot stand."""

from collections.abc import Callable, Iterable, Sequence

from boardkit.errors import InvalidDefinition
from boardkit.lazy import Lazy
from fairykit.core.board import Board
from fairykit.core.pieces import TURNED, Kind, Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.check import Check
from heterodox import InvalidPosition

#: The cells meant for a facing: a function of the board, or their names for each facing.
Zone = Callable[[Board, int], Iterable[int]] | Sequence[str]


def cells_of(zone: Zone, board: Board, facing: int) -> frozenset[int]:
    return frozenset(zone(board, facing) if callable(zone) else board.named(zone[facing]))


class Promotion(Rule):
    """A pawn that reaches the last cells must become another man."""

    name = "promotion"
    needs = ("promotion",)

    def __init__(
        self,
        to: Sequence[str] | None = None,
        zone: Zone | None = None,
        optional: Zone | None = None,
    ) -> None:
        """By default a pawn may become any man but a king or a pawn. In `optional` it need not."""
        self.to, self.zone, self.optional = to, zone, optional

    def bind(self) -> None:
        kinds = self.army.kinds.values()
        usual = [kind.letter for kind in kinds if not (kind.royal or kind.pawn or kind.neutral)]
        self.letters = usual if self.to is None else [self.army.kind(to).letter for to in self.to]
        for letter in self.letters:
            self._check_choice(self.army.kind(letter))
        self.must = Lazy(self._must)
        self.may = Lazy(self._may)
        self._closed = Lazy(self._closed_to_pawns)

    def _check_choice(self, kind: Kind) -> None:
        check = self.referee.rulebook.find(Check)
        if kind.royal and check and not check.several_kings:
            reason = "check allows each side only one, where king-capture allows more"
        elif kind.pawn:
            reason = "to let it stay one, make part of the zone `optional`"
        else:
            return
        raise InvalidDefinition(f"a pawn cannot promote to a {kind.name}: {reason}")

    def _closed_to_pawns(self, facing: int) -> frozenset[int]:
        """The zone, but only its far edge if some rule can leave a pawn in it unpromoted."""
        using = self.referee.rulebook.using
        movers = {rule.name for rule in (*using("reach"), *using("steps"), *using("effects"))}
        deep = movers <= {"castling", "en-passant"}
        return self.must[facing] if deep else self.must[facing] & self.board.last_cells(facing)

    def _must(self, facing: int) -> frozenset[int]:
        if self.zone is None:
            return self.board.last_cells(facing)
        return cells_of(self.zone, self.board, facing)

    def _may(self, facing: int) -> frozenset[int]:
        return cells_of(self.optional, self.board, facing) if self.optional else frozenset()

    def offered(self, pawn: Piece, cell: int) -> Iterable[Piece]:
        """What a pawn may become on a cell."""
        return (pawn.but(letter=letter, marks=pawn.marks - {TURNED}) for letter in self.letters)

    def arrivals(self, step: Step) -> Iterable[Step]:
        pawn, cell = step.arrival, step.target
        if pawn is None or cell is None or not pawn.kind.pawn or pawn.promotes == "never":
            return (step,)
        if cell in self.must[pawn.facing] and pawn.promotes == "must":
            return map(step.choosing, self.offered(pawn, cell))
        if cell in self.must[pawn.facing] or cell in self.may[pawn.facing]:
            return (*map(step.choosing, self.offered(pawn, cell)), step)
        return (step,)

    def validate(self, position: Position) -> None:
        _refuse_pawns(self, position, self._closed, "should have promoted")


class NoBackPawns(Rule):
    """No position has a pawn on its own back cells. Games where it can get there drop this."""

    name = "no-back-pawns"

    def __init__(self, exempt: tuple[int, ...] = ()) -> None:
        """`exempt` lists the seats whose pawns may stand there."""
        self.exempt = exempt

    def bind(self) -> None:
        self._barred = Lazy(self.barred)

    def barred(self, facing: int) -> frozenset[int]:
        return frozenset() if facing in self.exempt else self.board.first_cells(facing)

    def validate(self, position: Position) -> None:
        _refuse_pawns(self, position, self._barred, "cannot stand on its first rank")


def _refuse_pawns(
    rule: Rule, position: Position, barred: Lazy[int, frozenset[int]], reason: str
) -> None:
    for facing in range(rule.board.seats):
        for cell in barred[facing]:
            man = position.cells[cell]
            if man and man.kind.pawn and man.promotes == "must" and man.facing == facing:
                raise InvalidPosition(f"the {man.kind.name} on {rule.board.names[cell]} {reason}")
