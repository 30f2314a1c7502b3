"""The points at which a rule can change a game, grouped by idea. `Rule` has them all."""

from collections.abc import Iterable
from typing import Any

from boardkit.drawing.glyphs import Layers
from boardkit.drawing.scene import Scene
from fairykit.core.pieces import Clicks, Piece, Step
from fairykit.core.position import Position
from heterodox import Outcome, Sampler


class Setup:
    """What the game begins with."""

    def bind(self) -> None:
        """Prepare, now that `referee`, `board`, `army` and `info` are set."""

    def equip(self, piece: Piece) -> None:
        """Adjust a newly made man, by its kind or its marks."""

    def setup(self, start: str, sampler: Sampler) -> str:
        """The position text from which a game begins, when none is given."""
        return start


class Moves:
    """Which steps there are, before anyone asks whether they are legal."""

    def arrivals(self, step: Step) -> Iterable[Step]:
        """What a plain move may leave on its target, whatever the position. Runs only once."""
        return (step,)

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        """One man's steps, and thereby its attacks. The man may not be the mover's."""
        return steps

    def immobilizes(self, position: Position, cell: int) -> str | None:
        """Why the man on a cell cannot act at all, as in "the rook on a1 is paralysed".

        It then has no moves, no attacks, and no step of any rule, such as castling. Since
        `referee.reach` asks this, look at other men through `man.table.steps(cell, cells)`.
        """
        return None

    def steps(self, position: Position, origin: int | None) -> Iterable[Step]:
        """Further steps. Given an origin, it may leave out those that begin elsewhere."""
        return ()

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterable[Step]:
        """The steps, with any that hold a decision replaced by one for each answer."""
        return steps

    def pending(self, position: Position) -> Iterable[Step] | None:
        """The only steps open, while something must be settled before the turn goes on."""
        return None

    def declarations(self, position: Position) -> Iterable[Step]:
        """Claims that can be made in place of a turn but do not count as moves."""
        return ()


class Effects:
    """What a step does besides its own edits."""

    def effects(self, before: Position, step: Step, after: Position) -> None:
        """Change more of the board, with `after.put`, `take` and `shift`."""

    def record(self, before: Position, step: Step, after: Position) -> None:
        """Update state, or set the outcome, once all effects are in. Never touches the board."""

    def end_turn(self, before: Position, after: Position) -> None:
        """Update state between turns. `after` has the next seat, and still the turn's steps."""


class Legality:
    """Which of those steps may be played, and what check means."""

    def narrow(self, position: Position, step: Step) -> str | None:
        """Why the step is ruled out before it is tried, as by a compulsory capture."""
        return None

    def must_be_safe(self, position: Position) -> bool:
        """False if, at this point in the turn, the mover may be in check."""
        return True

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        """Whether the seat is in check, given what the earlier rules made of it."""
        return so_far

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        """Why a step that is safe is illegal all the same."""
        return None

    def can_finish(self, position: Position) -> bool | None:
        """Whether the turn so far can be completed; None leaves it to a search."""
        return None


class Ending:
    """Who has won. A goal is looked for first, then the want of a turn, then the draws."""

    def verdict(self, position: Position) -> Outcome | None:
        """A goal that has been reached."""
        return None

    def stuck(self, position: Position) -> Outcome | None:
        """The result when the mover has no legal turn. The last rule that gives one decides."""
        return None

    def draw(self, position: Position) -> Outcome | None:
        """An end by repetition, move count or material."""
        return None

    def cannot_win(self, position: Position, seat: int) -> bool:
        """Whether no series of legal moves wins for the seat, so that its enemy's flag draws."""
        return False

    def evaluate(self, position: Position, seat: int) -> float:
        """What the seat has beyond its men on the board, in pawns, for bots."""
        return 0


class Memory:
    """What the rule keeps in `position.state`, and how that is written down."""

    #: Raise it, and write `upgrade`, when what the rule stores changes its form.
    format = 1

    def upgrade(self, state: dict[str, Any], format: int) -> dict[str, Any]:
        """A game's whole state, brought from this `format` of the rule to the next."""
        return state

    def read(self, position: Position, text: str) -> None:
        """Set its state from its FEN field, which is "" if absent, or raise `InvalidPosition`.

        It must take whatever `write` gives. What is merely implausible is for `validate`.
        """

    def write(self, position: Position) -> str:
        """Its FEN field, or "" for the default. It is also its part of the repetition key."""
        return ""

    def key(self, position: Position) -> str:
        """Override where repetition must see less than `write` says."""
        return self.write(position)

    def dump(self, position: Position) -> Any:
        """JSON for what it needs of the past, which position text does not hold."""

    def load(self, position: Position, stored: Any) -> None:
        """Restore what `dump` gave, or begin afresh from None, or raise `InvalidState`."""

    def validate(self, position: Position) -> None:
        """Raise `InvalidPosition` if nobody should begin here. Stored states are not asked."""


class Presentation:
    """What players type, read and see."""

    #: An example of a form of text that it claims for all its steps, such as `N@f3`.
    #: No other rule of the game may claim the same, and no plain move's SAN can be taken for it.
    syntax = ""

    def respell(self, text: str) -> str:
        """Rewrite another way of spelling a turn. It must leave canonical text legal."""
        return text

    def explain(self, position: Position, text: str) -> str | None:
        """Why text that seems to mean one of this rule's steps matches none.

        The text comes without signs such as `-`, `x` and `=`. It is "" when a turn stops short.
        """
        return None

    def explain_check(self, position: Position, seat: int) -> str | None:
        """What a check of this rule's own comes from, as in "in check from the threat a2a8"."""
        return None

    def prompt(self, position: Position, selection: Clicks, steps: list[Step]) -> str | None:
        """What to click next in a turn that is begun, where the usual words would not say."""
        return None

    def announce(self, before: Position, after: Position) -> Iterable[str]:
        """What everyone is told about a turn."""
        return ()

    def lines(self, position: Position) -> Iterable[tuple[str, str]]:
        """Labelled lines for a sidebar."""
        return ()

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        """A man's glyph with its marks."""
        return layers

    def show(self, position: Position, scene: Scene) -> None:
        """Add to the picture."""


#: Each point's default, which does nothing.
POINTS = {
    name: default
    for idea in (Setup, Moves, Effects, Legality, Ending, Memory, Presentation)
    for name, default in vars(idea).items()
    if callable(default)
}
