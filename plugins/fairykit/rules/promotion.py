"""Where pawns promote, and where they cannot stand."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from boardkit.errors import InvalidDefinition
from boardkit.lazy import Lazy
from fairykit.boards.regions import Region, cells_in
from fairykit.core.board import Board
from fairykit.core.pieces import TURNED, Kind, Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.check import Check
from fairykit.rules.settings import (
    Letters,
    Sided,
    by_seat,
    by_side,
    letters_of,
    names_of,
    regions_in_words,
    sides_in_words,
)
from heterodox import InvalidPosition

#: A region, or a list with each seat's cells, or a function of the board and the facing.
Zone = (
    int
    | str
    | Sequence[str | Sequence[str]]
    | Mapping[str, Region]
    | Callable[[Board, int], Iterable[int]]
)


def zone_cells(zone: Zone, board: Board, seats: Sequence[str]) -> list[frozenset[int]]:
    if callable(zone):
        return [frozenset(zone(board, facing)) for facing in range(board.seats)]
    regions: Sequence[Region]
    if isinstance(zone, Mapping):
        nowhere: Region = "none"
        regions = by_side(seats, zone, nowhere)
    else:
        regions = [zone] * board.seats if isinstance(zone, int | str) else zone
    if len(regions) < len(seats) or len(regions) > board.seats:
        raise InvalidDefinition("give a number of ranks, or each seat's cells")
    return [cells_in(region, board, facing) for facing, region in enumerate(regions)]


class Promotion(Rule):
    """A pawn that reaches the last cells must become another man."""

    name = "promotion"
    needs = ("promotion",)

    def __init__(
        self,
        to: Sided[Letters] | None = None,
        zone: Zone | None = None,
        optional: Zone | None = None,
        men: Sided[Letters] = "pawns",
        *,
        open_zone: bool = False,
    ) -> None:
        """`to` is the choice, by default any man but a king or a pawn.

        Promotion is compulsory in the `zone`, by default the last rank. It is a choice in the rest
        of `optional`. `men` are the kinds that promote. With `open_zone`, a position may have
        such a man in the zone.
        """
        self.to, self.zone, self.optional, self.men = to, zone, optional, men
        self.open_zone = open_zone

    def bind(self) -> None:
        seats, board = self.info.seat_names, self.board
        self.must = zone_cells(1 if self.zone is None else self.zone, board, seats)
        self.may = zone_cells(self.optional or "none", board, seats)
        self.promoters = [letters_of(self, each) for each in by_seat(self, self.men, "pawns")]
        choices: list[Letters | None] = by_seat(self, self.to, None)
        self.letters = [self._usual() if to is None else letters_of(self, to) for to in choices]
        for letters, promoters in zip(self.letters, self.promoters, strict=True):
            for letter in letters:
                self._check_choice(self.army.kind(letter), promoters)
        self._closed = Lazy(self._closed_to_pawns)

    def _usual(self) -> tuple[str, ...]:
        turning = any(rule.name == "piece-promotion" for rule in self.referee.rulebook.rules)
        return tuple(
            letter
            for letter, kind in self.army.kinds.items()
            if not (kind.royal or kind.pawn or kind.neutral or kind.shared)
            and not (turning and letter[0] == "+")
            and not any(letter in promoters for promoters in self.promoters)
        )

    def _check_choice(self, kind: Kind, promoters: Sequence[str]) -> None:
        check = self.referee.rulebook.find(Check)
        if kind.royal and check and not check.several_kings:
            reason = "check allows each side only one, where king-capture allows more"
        elif kind.letter in promoters:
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

    def promotes(self, man: Piece) -> bool:
        return man.kind.letter in self.promoters[max(man.owner, 0)]

    def offered(self, pawn: Piece, cell: int) -> Iterable[Piece]:
        """What a pawn may become on a cell."""
        letters = self.letters[max(pawn.owner, 0)]
        return (pawn.but(letter=letter, marks=pawn.marks - {TURNED}) for letter in letters)

    def arrivals(self, step: Step) -> Iterable[Step]:
        pawn, cell = step.arrival, step.target
        if pawn is None or cell is None or not self.promotes(pawn) or pawn.promotes == "never":
            return (step,)
        if step.san_suffix == "=":
            # It has declined to turn over, which leaves this choice still to make.
            choosing = step.but(clicks=step.clicks[:-1], san_suffix="").choosing
        else:
            choosing = step.choosing
        if cell in self.must[pawn.facing] and pawn.promotes == "must":
            return map(choosing, self.offered(pawn, cell))
        if cell in self.must[pawn.facing] or cell in self.may[pawn.facing]:
            return (*map(choosing, self.offered(pawn, cell)), step)
        return (step,)

    def describe(self) -> str:
        men = sides_in_words(self, [names_of(self, each) or "no man" for each in self.promoters])
        to = sides_in_words(self, [names_of(self, each) or "nothing" for each in self.letters])
        may = [optional - must for optional, must in zip(self.may, self.must, strict=False)]
        ways = [f"must promote on {regions_in_words(self, self.must)}"] * any(self.must)
        ways += [f"may promote on {regions_in_words(self, self.may)}"] * any(may)
        return f"A {men} {' and '.join(ways)}, to {to}." if ways and any(self.promoters) else ""

    def validate(self, position: Position) -> None:
        if not self.open_zone:
            _refuse_pawns(self, position, self._closed, self.promotes, "should have promoted")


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
        reason = "cannot stand on its first rank"
        _refuse_pawns(self, position, self._barred, lambda man: man.kind.pawn, reason)

    def describe(self) -> str:
        return ""


def _refuse_pawns(
    rule: Rule,
    position: Position,
    barred: Lazy[int, frozenset[int]],
    is_meant: Callable[[Piece], bool],
    reason: str,
) -> None:
    for facing in range(rule.board.seats):
        for cell in barred[facing]:
            man = position.cells[cell]
            if man and is_meant(man) and man.promotes == "must" and man.facing == facing:
                raise InvalidPosition(f"the {man.kind.name} on {rule.board.names[cell]} {reason}")
