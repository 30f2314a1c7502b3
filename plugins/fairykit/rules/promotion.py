"""Where pawns promote, and where they cannot stand."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from operator import itemgetter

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
        self._last = _PawnlessZone(self, self._pawnless, "should have promoted")

    def _check_choice(self, kind: Kind) -> None:
        check = self.referee.rulebook.find(Check)
        if kind.royal and check and not check.several_kings:
            reason = "check allows each side only one, where king-capture allows more"
        elif kind.pawn:
            reason = "to let it stay one, make part of the zone `optional`"
        else:
            return
        raise InvalidDefinition(f"a pawn cannot promote to a {kind.name}: {reason}")

    def _pawnless(self, facing: int) -> frozenset[int]:
        """A rule that moves men may leave a pawn in a deep zone, to promote on its next move."""
        movers = chain(*map(self.referee.rulebook.using, ("reach", "steps", "effects")))
        if {rule.name for rule in movers} <= {"castling", "en-passant"}:
            return self.must[facing]
        return self.must[facing] & self.board.last_cells(facing)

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
        self._last.validate(position)


class NoBackPawns(Rule):
    """No position has a pawn on its own back cells. Games where it can get there drop this."""

    name = "no-back-pawns"

    def __init__(self, exempt: tuple[int, ...] = ()) -> None:
        """`exempt` lists the seats whose pawns may stand there."""
        self.exempt = exempt

    def bind(self) -> None:
        self._first = _PawnlessZone(self, self.barred, "cannot stand on its first rank")

    def barred(self, facing: int) -> frozenset[int]:
        return frozenset() if facing in self.exempt else self.board.first_cells(facing)

    def validate(self, position: Position) -> None:
        self._first.validate(position)


class _PawnlessZone:
    """Cells on which no pawn of a facing may stand."""

    def __init__(self, rule: Rule, zone: Callable[[int], frozenset[int]], reason: str) -> None:
        self._names, self._reason = rule.board.names, reason
        self._places = [
            (cell, facing) for facing in range(rule.board.seats) for cell in zone(facing)
        ]
        cells = [cell for cell, _ in self._places] or [0]
        # A cell is repeated, since an itemgetter gives a tuple only of two or more.
        self._look = itemgetter(*cells, cells[0])
        #: Men met so far that are no pawns. Mostly the zone holds nothing else.
        self._harmless: set[Piece | None] = {None}

    def validate(self, position: Position) -> None:
        if self._harmless.issuperset(self._look(position.cells)):
            return
        for cell, facing in self._places:
            if (piece := position.cells[cell]) is None:
                continue
            if piece.kind.pawn and piece.promotes == "must" and piece.facing == facing:
                name = self._names[cell]
                raise InvalidPosition(f"the {piece.kind.name} on {name} {self._reason}")
            if not (piece.kind.pawn or piece.marks or piece.under):
                self._harmless.add(piece)
