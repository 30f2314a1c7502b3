"""A power is a movement that depends on the other men, and `Powers` the rule that works it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from boardkit.lazy import Lazy
from fairykit.core.board import Board
from fairykit.core.movement import Gate, Line
from fairykit.core.pieces import NEUTRAL, Movement, Piece, Step, Table
from fairykit.core.position import Position
from fairykit.library.geometry import Survey
from fairykit.rule import Rule
from fairykit.rules.promotion import Promotion
from heterodox import spend

#: Begins the mark of a style that a man has gained for good, as in `R{+N}`.
GAINED = "+"


class Power:
    """Listed among a kind's moves. Override only what it changes."""

    #: Whether its kind's moves can be borrowed.
    lends = True
    #: Checks from `geometry`, which refuse a board on which it has no meaning.
    demands: ClassVar[tuple[Callable[[Board, Piece], None], ...]] = ()
    #: The movements that replace its man's while it bears a mark.
    forms: ClassVar[Mapping[str, Sequence[Movement]]] = {}

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterable[Line]:
        """Its fixed lines, if it has any."""
        for demand in self.demands:
            demand(board, piece)
        return ()

    def reach(self, at: "Mover", steps: list[Step]) -> list[Step]:
        """The man's moves, given those along its lines. It must not ask what others attack."""
        return steps

    def refine(self, at: "Mover", steps: list[Step]) -> list[Step]:
        """As `reach`, but it may ask. In return it is ignored when lenders are looked for."""
        return steps

    def jumps(self, at: "Mover") -> Iterable[Step]:
        """Further quiet moves, which a test for check need not list."""
        return ()

    def actions(self, at: "Mover", position: Position) -> Iterable[Step]:
        """What the man can do in place of moving. Of the borrowers, only a shapeshifter can too."""
        return ()

    def yields(self, victim: Piece, taker: Piece) -> bool | None:
        """Whether its man can be captured by this one, if that is not as usual."""
        return None


def has(piece: Piece | None, power: type[Power]) -> bool:
    """Whether the man's own kind has a power."""
    spend(0.2)
    return piece is not None and any(isinstance(each, power) for each in piece.kind.movements)


class Style:
    """One kind's way of moving, as it is lent. `key` stands for it in position text."""

    def __init__(self, key: str, movements: Sequence[Movement]) -> None:
        self.key, self.movements = key, movements
        self.powers = tuple(each for each in movements if isinstance(each, Power))
        self.reaches = [each.reach for each in self.overriding("reach")]
        self.refines = [each.refine for each in self.overriding("refine")]
        self.lends = all(power.lends for power in self.powers)

    def __lt__(self, other: "Style") -> bool:
        return self.key < other.key

    def overriding(self, method: str) -> list[Power]:
        unused = getattr(Power, method)
        return [power for power in self.powers if getattr(type(power), method) is not unused]


class Holding(NamedTuple):
    """The styles that a man has besides its own: for quiet moves, and for captures."""

    quiet: frozenset[Style] = frozenset()
    captures: frozenset[Style] = frozenset()


class Mover(NamedTuple):
    """A man whose moves are being found."""

    powers: "Powers"
    #: The position, less the men that obstruct nothing.
    position: Position
    origin: int
    man: Piece
    #: The seat for which it moves, and the owners whose men it then takes.
    side: int
    prey: frozenset[int]
    #: The lines of the style in which it moves.
    table: Table
    holding: Holding = Holding()
    #: Cells whose men count as enemies, and the only cells on which it may capture (None: any).
    also: frozenset[int] = frozenset()
    only: frozenset[int] | None = None
    #: Whether other men's auras are ignored.
    free: bool = False

    def takes(self, cell: int) -> bool:
        """Whether there is a man on the cell that it is allowed to capture."""
        spend(0.1)
        victim = self.position.cells[cell]
        if victim is None or (self.only is not None and cell not in self.only):
            return False
        for power in self.powers.immunities[victim.kind.letter]:
            if (yields := power.yields(victim, self.man)) is not None:
                return yields
        return victim.camp in self.prey or cell in self.also

    def is_friend(self, cell: int) -> bool:
        man = self.position.cells[cell]
        if man is None or cell == self.origin or cell in self.also:
            return False
        return man.owner != NEUTRAL and man.owner not in self.prey

    def may_pass(self, gate: Gate, target: int, *, stays: bool = False) -> bool:
        """Whether no aura closes this way. A man that `stays` only shoots along it."""
        spend(0.3)
        return self.free or all(
            obstacle.lets(self, gate, target)
            for obstacle in self.powers.obstacles
            if obstacle.stops_shots or not stays
        )

    def steps_to(self, target: int) -> tuple[Step, ...]:
        spend(0.2)
        return self.powers.plain_steps[self.man, self.origin, target]

    def walk(self) -> list[Step]:
        """Its steps along the lines of its table."""
        cells, powers = self.position.cells, self.powers
        as_usual = self.prey is self.man.prey and not self.also and self.only is None
        if as_usual and powers.nothing_intervenes:
            return self.table.steps(self.origin, cells)
        passes = self.may_pass if powers.obstacles else None
        return list(self.table.placements[self.origin].walk(cells, self.takes, passes))


def removing(step: Step, victims: Iterable[int]) -> Step:
    """The same step, which also captures on these cells."""
    if not (cells := tuple(victims)):
        return step
    edits = (*((cell, None) for cell in cells), *step.edits)
    return step.but(edits=edits, victims=step.victims + cells)


def spelt_out(step: Step, position: Position, sign: str) -> Step:
    """The same step with a SAN that names both cells, for a man that is moved in an unusual way."""
    assert step.piece is not None and step.origin is not None and step.target is not None
    names, takes = step.piece.army.board.names, "x" * position.captures(step)
    path = f"{names[step.origin]}{sign}{takes}{names[step.target]}"
    return step.but(san=f"{step.piece.kind.letter}{path}{step.san_suffix}")


class Obstacle(Rule):
    """A rule that closes ways which the men on them would leave open."""

    #: Whether it also stops a man that captures from where it stands.
    stops_shots = True

    def lets(self, at: Mover, gate: Gate, target: int) -> bool:
        raise NotImplementedError

    def ghosts(self, position: Position) -> Iterable[int]:
        """The cells of its men that others move through."""
        return ()


class Lender(Rule):
    """A rule that gives some men styles which depend on the position."""

    def holdings(self, position: Position) -> dict[int, Holding]:
        raise NotImplementedError

    def takes_powers(self, piece: Piece) -> bool:
        """Whether the man also gets the auras and actions of the styles that it holds."""
        raise NotImplementedError


class _Lent(NamedTuple):
    """A movement without its opening moves."""

    movement: Movement

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        return (line for line in self.movement.lines(board, piece, origin) if not line.initial)


class Powers(Rule):
    """Moves and captures that depend on where the other men stand."""

    name = "piece-powers"
    # Other rules' `reach` builds on this one's.
    order = -5

    def bind(self) -> None:
        rulebook, kinds = self.referee.rulebook, self.army.kinds
        #: What it costs a power to look along all the lines from a cell.
        self._scan = len(self.board.cells) ** 0.5 / 8
        self.survey = Survey(self.board)
        self.styles = {letter: Style(letter, kind.movements) for letter, kind in kinds.items()}
        for letter in kinds:
            for power in self.styles[letter].powers:
                for mark, movements in power.forms.items():
                    self.styles[f"{letter}-{mark}"] = Style(f"{letter}-{mark}", movements)
        self.immunities = {letter: self.styles[letter].overriding("yields") for letter in kinds}
        self.obstacles = [rule for rule in rulebook.rules if isinstance(rule, Obstacle)]
        self.nothing_intervenes = not (self.obstacles or any(self.immunities.values()))
        self._lender, self._promotion = rulebook.find(Lender), rulebook.find(Promotion)
        self.plain_steps = Lazy(self._plain_steps, limit=8192)
        self.own = Lazy(self._own, limit=1024)
        self._tables = Lazy(self._table, limit=512)

    # Styles

    def _own(self, piece: Piece) -> tuple[Style, Holding]:
        """A man's style, and those that it has gained."""
        letter, marks = piece.kind.letter, sorted(piece.marks)
        forms = (self.styles.get(f"{letter}-{mark}") for mark in marks)
        keys = (mark[1:] for mark in marks if mark.startswith(GAINED))
        gains = frozenset(self.styles[key] for key in keys if key in self.styles)
        return next(filter(None, forms), self.styles[letter]), Holding(gains, gains)

    def lent(self, piece: Piece) -> frozenset[Style]:
        """The styles that a man passes on, wherever it stands."""
        style, gains = self.own[piece]
        return gains.quiet | {style} if style.lends else gains.quiet

    def holding(self, position: Position, cell: int) -> Holding:
        style, gains = self.own[position[cell]]
        if style.lends or self._lender is None:
            return gains
        return self._lender.holdings(self.ground(position)).get(cell, gains)

    def in_force(self, position: Position, cell: int) -> tuple[Power, ...]:
        """The powers whose auras and actions a man has."""
        style = self.own[position[cell]][0]
        if style.lends or not (self._lender and self._lender.takes_powers(position[cell])):
            return style.powers
        held = sorted(self.holding(position, cell).quiet)
        return tuple(dict.fromkeys(power for each in (style, *held) for power in each.powers))

    def men_with(self, position: Position, power: type[Power]) -> list[int]:
        """The cells of the players' men for which a power is in force."""
        cells: list[int] | None = position.memo.get(power)
        if cells is None:
            cells = position.memo[power] = [
                placed.cell
                for placed in position.everyone()
                if self.own[placed.piece][0].powers
                and any(isinstance(each, power) for each in self.in_force(position, placed.cell))
            ]
        spend(len(cells) / 16)
        return cells

    def _table(self, key: tuple[Piece, Style]) -> Table:
        return Table(key[0], [_Lent(each) for each in key[1].movements])

    def _plain_steps(self, key: tuple[Piece, int, int]) -> tuple[Step, ...]:
        return self.army.arrivals(Step.moving(*key))

    # Moves

    def ground(self, position: Position) -> Position:
        """The position without the men that obstruct nothing."""
        if not position.placements[NEUTRAL]:
            return position
        ground: Position | None = position.memo.get(Powers)
        if ground is None:
            ghosts = [cell for rule in self.obstacles for cell in rule.ghosts(position)]
            if not ghosts:
                return position
            ground = position.memo[Powers] = position.edited((cell, None) for cell in ghosts)
            ground.memo[Obstacle] = ghosts
        return ground

    def lifted(self, ground: Position) -> list[int]:
        """The cells that `ground` emptied."""
        cells: list[int] = ground.memo.get(Obstacle, [])
        return cells

    def mover(self, position: Position, origin: int) -> Mover:
        man, holding = position[origin], self.holding(position, origin)
        ground = self.ground(position)
        spend(0.5)
        return Mover(self, ground, origin, man, man.owner, man.prey, man.table, holding)

    def in_style(self, at: Mover, style: Style) -> Mover:
        return at._replace(table=self._tables[at.man, style])

    def styled(self, at: Mover, style: Style, *, refined: bool = True) -> list[Step]:
        """The man's moves in one style, whose table it must have."""
        steps = at.walk()
        for change in style.reaches + style.refines if refined else style.reaches:
            steps = change(at, steps)
            spend(self._scan + len(steps) / 4)
        return steps

    def moves(self, at: Mover) -> list[Step]:
        """The man's moves in all its styles. Some may be there twice."""
        steps = self.styled(at, self.own[at.man][0])
        quiet, captures = at.holding
        if not (quiet or captures):
            return steps
        for style in sorted(quiet | captures):
            borrower = self.in_style(at, style)
            if style not in captures:
                borrower = borrower._replace(only=frozenset())
            more = self.styled(borrower, style)
            steps += more if style in quiet else filter(at.position.captures, more)
        # Of moves between the same cells, the one that captures least keeps the plain text.
        return sorted(steps, key=lambda step: len(step.victims))

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        man = position[origin]
        if self.nothing_intervenes and not man.marks and not self.own[man][0].powers:
            return steps
        return self.moves(self.mover(position, origin))

    def might_reach(self, at: Mover, cell: int) -> bool:
        """False if it is plain at a glance that no quiet move of the man's can end on the cell."""
        spend(0.1)
        if at.holding.quiet or self.own[at.man][0].reaches:
            return True
        return cell in at.table.placements[at.origin].watched

    def bears_on(self, position: Position, origin: int, style: Style, cell: int) -> bool:
        """Whether a man, in this style, would attack an enemy on the cell. Auras are ignored."""
        spend(0.2)
        man = position[origin]
        table = self._tables[man, style]
        if not style.reaches:
            return table.placements[origin].bears_on(cell, position.cells)
        also = frozenset({cell})
        at = Mover(self, position, origin, man, man.owner, man.prey, table, also=also, free=True)
        return any(cell in step.victims for step in self.styled(at, style, refined=False))

    def may_stand(self, piece: Piece, cell: int) -> bool:
        """No pawn can be put, or carried, on an end rank."""
        spend(0.2)
        for man in (piece, *piece.under):
            if man.kind.pawn and (
                cell in self.board.first_cells(man.facing)
                or cell in self.board.last_cells(man.facing)
                or (self._promotion and cell in self._promotion.must[man.facing])
            ):
                return False
        return True


class PoweredRule(Rule):
    """A rule that works through `Powers`."""

    requires = (Powers.name,)

    def bind(self) -> None:
        self.powers = self.referee.rulebook.get(Powers)
