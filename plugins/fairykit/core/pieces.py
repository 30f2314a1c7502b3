"""Men, their steps, and the tables that hold each man's steps ready. They define each other."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from operator import attrgetter, itemgetter
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, cast

from attrs import define, evolve, fields_dict

from boardkit.drawing.glyphs import Glyph
from boardkit.drawing.scene import BUTTON_PREFIX
from boardkit.lazy import Lazy, Pool, answers
from fairykit.core.betza import betza
from fairykit.core.board import Board
from fairykit.core.movement import (
    Cells,
    Gate,
    Line,
    Ray,
    attacks,
    first_cells,
    is_open,
    is_ordinary,
    ray_of,
)
from heterodox import spend

if TYPE_CHECKING:
    from fairykit.rule import Rule

#: The owner of a man that belongs to nobody.
NEUTRAL = -1
#: The camp, and the mark, of the problemists' neutral men, which either side may move or take.
SHARED, SHARED_MARK = -2, "="
#: The mark of a man that has been turned round, and so moves as its opposite's men do.
TURNED = "^"
_PICK = "pick_"
#: All games' tables, in units of about 100 bytes. Past the bound, those not in use are let go.
footprint = Pool(150_000)


class Movement(Protocol):
    def lines(self, board: Board, piece: "Piece", origin: int) -> Iterable[Line]: ...


class Kind(NamedTuple):
    """A kind of man. `letter` is upper case: one letter or several, perhaps after a plus."""

    letter: str
    name: str
    #: A Betza string, or movements.
    moves: str | Sequence[Movement] = ""
    #: How it is drawn; by default as a lettered disc.
    glyph: Glyph | None = None
    #: Its worth in pawns, for bots; by default a guess from its mobility.
    value: float | None = None
    royal: bool = False
    #: A pawn promotes, resets the move clock and goes without a letter in SAN.
    pawn: bool = False
    #: Its men belong to nobody, as walls do.
    neutral: bool = False
    #: Other letters that records use for it.
    aliases: tuple[str, ...] = ()
    #: Rules that come with it into any game.
    rules: tuple["Rule", ...] = ()
    #: Either side may move or take its men. `rules.neutral_men.neutral` makes such a kind.
    shared: bool = False

    @property
    def movements(self) -> tuple[Movement, ...]:
        return betza(self.moves) if isinstance(self.moves, str) else tuple(self.moves)


class Maker(Protocol):
    """What a man asks of the army that made it."""

    board: Board

    @property
    def enemies(self) -> Mapping[int, tuple[int, ...]]: ...
    def piece(self, letter: str, owner: int, marks: frozenset[str], under: "Stack") -> "Piece": ...
    def spell(self, piece: "Piece") -> str: ...
    def legend_key(self, piece: "Piece") -> str: ...
    def start_cells(self, piece: "Piece") -> frozenset[int]: ...
    def arrivals(self, step: "Step") -> "tuple[Step, ...]": ...


class Piece:
    """A man. Its army makes each only once, so men are compared with `is`.

    A rule's `equip` may change `movements`, `start_cells`, `prey`, `royal`, `promotes` and
    `facing`; after that a man never changes.
    """

    # Without slots, a man whose `start_cells` are cached would be slower to read than the others.
    __slots__ = (
        "__dict__", "__weakref__", "_pile", "army", "camp", "facing", "key", "kind", "marks",
        "movements", "owner", "placements", "prey", "promotes", "royal", "shared", "symbol",
        "table", "text", "under",
    )  # fmt: skip

    def __init__(
        self, army: Maker, kind: Kind, owner: int, marks: frozenset[str], under: "Stack"
    ) -> None:
        self.army = army
        self.kind = kind
        #: A seat, or `NEUTRAL`.
        self.owner = owner
        #: Each is a punctuation character or a short word.
        self.marks = marks
        #: Whether either side may move or take it. Its `owner` then has it on loan.
        self.shared = SHARED_MARK in marks
        #: What must be among a man's `prey` for it to take this one: the owner, or `SHARED`.
        self.camp = SHARED if self.shared else owner
        #: As SAN has it.
        self.symbol = f"n{kind.letter}" if self.shared and not kind.shared else kind.letter
        #: The men that it stands on, the nearest first.
        self.under = under
        #: As position text has it.
        self.text = army.spell(self)
        #: As a picture's legend has it.
        self.key = army.legend_key(self)
        # For the painter: the keys of the men that it stands on, bottom first, and then its own.
        self._pile: tuple[str, ...] = (*(man.key for man in reversed(under)), self.key)
        #: Whether it can be in check.
        self.royal = kind.royal
        #: Whether, as a pawn, it becomes another man on the last cells.
        self.promotes: Literal["must", "may", "never"] = "must"
        #: The seat whose "forward" is its own.
        self.facing = army.board.opposite(owner) if TURNED in marks else max(owner, 0)
        #: The camps whose men it may capture.
        self.prey = frozenset(army.enemies[owner])
        self.movements = kind.movements
        #: `table.steps(cell, position.cells)` gives its own moves, before any rule has its say.
        self.table = Table(self)
        #: For each cell, its lines and attacks from there.
        self.placements = self.table.placements

    @cached_property
    def start_cells(self) -> frozenset[int]:
        """Where it has its opening moves."""
        return self.army.start_cells(self)

    def but(
        self,
        *,
        letter: str | None = None,
        owner: int | None = None,
        marks: frozenset[str] | None = None,
        under: "Stack | None" = None,
    ) -> "Piece":
        """The man that differs from this one only as given."""
        return self.army.piece(
            letter or self.kind.letter,
            self.owner if owner is None else owner,
            self.marks if marks is None else marks,
            self.under if under is None else under,
        )

    def opposes(self, other: "Piece") -> bool:
        """Whether the two are enemies, as a neutral man is to any other."""
        return self.shared or other.shared or other.owner in self.army.enemies[self.owner]

    def __repr__(self) -> str:
        return f"<Piece {self.text}>"


Stack = tuple[Piece, ...]
Men = Sequence[Piece | None]
Edit = tuple[int, Piece | None]


class Button(NamedTuple):
    """Something off the board to click: a man in a tray, or a labelled button."""

    #: What a click on it reports as its `piece`.
    key: str
    #: What stands for that click in a draft.
    text: str
    label: str
    piece: Piece | None = None

    @classmethod
    def labelled(cls, text: str, label: str) -> "Button":
        return cls(BUTTON_PREFIX + text, text, label)

    @classmethod
    def choosing(cls, piece: Piece, text: str, tray: str = "Choose") -> "Button":
        """A man to pick, shown in a tray of choices when the draft comes to it."""
        return cls(_PICK + piece.army.legend_key(piece), text, tray, piece)

    @property
    def is_choice(self) -> bool:
        return self.key.startswith(_PICK)


Clicks = tuple[int | Button, ...]


@define(eq=False, repr=False)
class Step:
    """Steps are shared between positions: never change one, but copy it with `but`."""

    #: Canonical text. If the step has an origin, it should begin with that cell's name.
    text: str
    #: The man that acts, as it was before; None for a pass or a declaration.
    piece: Piece | None
    #: Where that man begins; None for a drop.
    origin: int | None
    #: Where it ends; None if it leaves the board.
    target: int | None
    #: What it puts on each cell, in order; None empties the cell.
    edits: tuple[Edit, ...]
    #: Cells and buttons. A step whose clicks begin another's gets a button to confirm it.
    clicks: Clicks
    #: Whatever stands on these cells is captured.
    victims: tuple[int, ...] = ()
    #: Says which rule made it, for the rules that care.
    tag: str = "move"
    #: The cells that an opening move passes over.
    crossed: tuple[int, ...] = ()
    #: Its SAN, if that is not the usual letter and target followed by `san_suffix`.
    san: str = ""
    #: What follows the target in its SAN, such as `=Q`.
    san_suffix: str = ""
    #: Further spellings that are accepted.
    aliases: tuple[str, ...] = ()
    #: What joins it to the step before: "," or, if it only continues that one, "&" or "".
    joiner: str = ","

    def __attrs_post_init__(self) -> None:
        spend(0.75)

    @classmethod
    def moving(cls, piece: Piece, origin: int, target: int, **changes: Any) -> "Step":
        """A man's plain move, which captures whatever is on the target."""
        names = piece.army.board.names
        edits = ((origin, None), (target, piece))
        text = names[origin] + names[target]
        step = cls(text, piece, origin, target, edits, (origin, target), (target,))
        return step.but(**changes) if changes else step

    @property
    def arrival(self) -> Piece | None:
        """The man that it leaves on its target."""
        return dict(self.edits).get(self.target) if self.target is not None else None

    def __repr__(self) -> str:
        return f"<Step {self.text}>"

    def but(self, **changes: Any) -> "Step":
        """A copy with these fields changed."""
        if type(self) is not Step:
            return evolve(self, **changes)
        # Several times as quick, and some rules copy most of their steps.
        step = Step(*_step_fields(self))
        for name, value in changes.items():
            setattr(step, name, value)
        return step

    def following(self, so_far: str) -> str:
        """The text of a turn so far, with this step added."""
        return so_far + self.joiner + self.text if so_far else self.text

    def arriving_as(self, piece: Piece) -> "Step":
        """The same step, on which the man changes with no choice and no sign in the text."""
        edits = tuple((cell, piece if cell == self.target else man) for cell, man in self.edits)
        return self.but(edits=edits)

    def suffixed(self, suffix: str, san_suffix: str | None = None) -> "Step":
        """The same step with more at the end of its text and its SAN."""
        ending = suffix if san_suffix is None else san_suffix
        return self.but(
            text=self.text + suffix,
            san=self.san and self.san + ending,
            san_suffix=self.san_suffix + ending,
            aliases=tuple(alias + ending for alias in self.aliases),
        )

    def choosing(self, piece: Piece) -> "Step":
        """The same step, on which the player picks what the man becomes: `e7e8q`, `e5e6=DA`."""
        letter, choice = piece.kind.letter, f"={piece.kind.letter}"
        tray = "Promote to" if self.piece and self.piece.kind.pawn else "Change into"
        ending = letter.lower() if len(letter) == 1 else choice
        chosen = self.arriving_as(piece).suffixed(ending, choice)
        return chosen.but(clicks=(*self.clicks, Button.choosing(piece, choice, tray)))


_step_fields = attrgetter(*fields_dict(Step))
_initial = attrgetter("initial")
#: The most lists of moves that one placement remembers.
_KNOWN = 512


class Placement:
    """A man on a cell, with its lines, its attacks and its ready-made steps."""

    __slots__ = (
        "_arrivals", "_beside", "_has_opening_move", "_moves_as_it_captures", "_rays", "_steps",
        "attacks", "cell", "effort", "known", "lines", "look", "piece", "watched",
    )  # fmt: skip

    def __init__(self, piece: Piece, cell: int, lines: tuple[Line, ...]) -> None:
        self.piece, self.cell, self.lines = piece, cell, lines
        # A line's gates grow with the square of its length, which tells on a large wrapped board.
        bulk = sum(len(line.cells) * (len(line.cells) + len(line.clear)) for line in lines) // 32
        spend(1 + bulk / 4)
        self.attacks = attacks(lines)
        self.watched = {each for line in lines for each in line.cells + line.clear + line.screen}
        # Its own cell pads the list, since an itemgetter gives a tuple only of two or more.
        self.look = itemgetter(*self.watched, *[cell] * (2 - len(self.watched)))
        #: What it costs to walk all its lines.
        self.effort = (len(self.watched) + 3 * len(lines)) / 32
        #: Its moves so far, by what `look` saw.
        self.known: dict[tuple[Piece | None, ...], tuple[Step, ...]] = {}
        self._arrivals: dict[int, tuple[Step, ...]] = {}
        self._steps: dict[int, tuple[Step, ...]] | None = None
        self._moves_as_it_captures = all(map(is_ordinary, lines))
        self._beside = first_cells(lines)
        self._has_opening_move = any(map(_initial, lines))
        self._rays: tuple[Ray[Step], ...] | None = None
        footprint.add(8 * len(self.watched) + bulk)

    @property
    def steps(self) -> dict[int, tuple[Step, ...]]:
        """The steps to each cell that it could ever reach."""
        if self._steps is None:
            targets = (target for line in self.lines for target in line.cells)
            self._steps = self._arrivals = {each: self.arriving(each) for each in targets}
        return self._steps

    def arriving(self, target: int) -> tuple[Step, ...]:
        """The steps to one of those cells. A single move has no need to make all the others."""
        steps = self._arrivals.get(target)
        if steps is None:
            step = Step.moving(self.piece, self.cell, target)
            if self._has_opening_move:
                step.crossed = self._exposed_on(target)
            steps = self._arrivals[target] = self.piece.army.arrivals(step)
        return steps

    def _exposed_on(self, target: int) -> Cells:
        """The cells that the man cannot get there without crossing, by an opening move."""
        lines = [line for line in self.lines if target in line.cells]
        ways = [
            line.clear + line.cells[: line.cells.index(target)] if line.initial else ()
            for line in [line for line in lines if line.quiet] or lines
        ]
        return tuple(cell for cell in min(ways) if all(cell in way for way in ways))

    def bears_on(self, cell: int, men: Men) -> bool:
        """Whether its own moves would capture an enemy that stood there."""
        return cell in self.attacks and any(is_open(gate, men) for gate in self.attacks[cell])

    def walk(
        self,
        cells: Men | Mapping[int, Piece | None],
        takes: Callable[[int], object],
        passes: Callable[[Gate, int], bool] | None = None,
    ) -> tuple[Step, ...]:
        """Its steps, given on which cells it `takes` and, if not on all, which ways it `passes`."""
        steps, reached = self.steps, {}
        spend(self.effort)
        for targets, quiet, captures, clear, screen, _, _ in self.lines:
            if (clear or screen) and not is_open((clear, screen), cells):
                continue
            for i, target in enumerate(targets):
                empty = cells[target] is None
                if (quiet if empty else captures and takes(target)) and (
                    passes is None or passes((clear + targets[:i], screen), target)
                ):
                    reached[target] = steps[target]
                if not empty:
                    break
        return tuple(chain.from_iterable(reached.values()))

    def moves(self, cells: Men) -> tuple[Step, ...]:
        """Its steps among these men, without regard to check.

        They depend only on the cells that it watches, which a search finds the same many times.
        """
        seen = self.look(cells)
        steps = self.known.get(seen)
        if steps is None:
            if len(self.known) >= _KNOWN:
                self.known.clear()
            answers.add(1 + len(seen) // 64 * 2, self.known)
            steps = self.known[seen] = self._find_moves(cells)
        return steps

    def _find_moves(self, cells: Men) -> tuple[Step, ...]:
        if not self._laid_rays():
            prey, men = self.piece.prey, cast("Sequence[Piece]", cells)
            return self.walk(cells, lambda cell: men[cell].camp in prey)
        spend(self.effort)
        found: list[Step] = []
        self.add_moves(found, cells)
        return tuple(found)

    def add_moves(self, found: list[Step], cells: Men) -> None:
        """Add its `moves` to a list. Where the position is new, this costs less than asking."""
        if not (rays := self._rays or self._laid_rays()):
            found += self.moves(cells)
        for ray in rays:
            for target, quiet, capturing in ray:
                if (man := cells[target]) is None:
                    found += quiet
                else:
                    if man.camp in self.piece.prey:
                        found += capturing
                    break

    def _laid_rays(self) -> tuple[Ray[Step], ...]:
        """Its lines with their steps; none if it hops, or if they meet, as on a ring."""
        if self._rays is None:
            steps, lines = self.steps, self.lines
            meet = len(steps) < sum(len(line.cells) for line in lines)
            hops = any(line.screen for line in lines)
            self._rays = () if meet or hops else tuple([ray_of(line, steps) for line in lines])
        return self._rays

    def moves_to(self, target: int, cells: Men) -> tuple[Step, ...]:
        """Those of its moves that go to this cell."""
        victim = cells[target]
        if victim is None or victim.camp in self.piece.prey:
            if self._moves_as_it_captures:
                for gate in self.attacks.get(target, ()):
                    if is_open(gate, cells):
                        return self.arriving(target)
                return ()
            for line in self.lines:
                if target in line.cells and (line.quiet if victim is None else line.captures):
                    way = line.clear + line.cells[: line.cells.index(target)]
                    if is_open((way, line.screen), cells):
                        return self.arriving(target)
        return ()

    def has_room(self, cells: Men) -> bool:
        """Whether it can simply move to the first cell of some line, as most men can."""
        for cell in self._beside:  # noqa: SIM110  (`any` takes three times as long)
            if cells[cell] is None and self.arriving(cell):
                return True
        return False


class Table:
    """By default a man's own movements; a rule may make another for moves that it borrows."""

    def __init__(self, piece: Piece, movements: Sequence[Movement] | None = None) -> None:
        self._piece = piece
        self._movements = movements
        self.placements = Lazy(self._place)

    def steps(self, origin: int, cells: Men) -> list[Step]:
        """The man's steps among these men, without regard to check."""
        placed = self.placements[origin]
        spend(0.1 + placed.effort / 8)
        return list(placed.moves(cells))

    def ways_to(self, origin: int, target: int) -> Iterator[tuple[Line, Gate]]:
        """Each line that includes the target, and the gate for getting that far along it."""
        placed = self.placements[origin]
        spend(placed.effort / 4)
        for line in placed.lines:
            if target in line.cells:
                yield line, (line.clear + line.cells[: line.cells.index(target)], line.screen)

    def _place(self, origin: int) -> Placement:
        piece = self._piece
        movements = piece.movements if self._movements is None else self._movements
        lines = []
        for movement in movements:
            for line in movement.lines(piece.army.board, piece, origin):
                spend(1.25 + (len(line.cells) + len(line.clear) + len(line.screen)) / 16)
                lines.append(line)
        return Placement(piece, origin, tuple(lines))
