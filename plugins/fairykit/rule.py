"""A rule: what it declares about itself. Its points are in `fairykit.core.points`."""

from typing import ClassVar, Literal

from fairykit.core.army import Army
from fairykit.core.board import Board
from fairykit.core.pieces import Kind, Piece
from fairykit.core.points import Effects, Ending, Legality, Memory, Moves, Presentation, Setup
from fairykit.play.game import FairyGame
from fairykit.play.referee import Referee
from heterodox import GameInfo, Option, View

Slot = Literal["hand", "castling", "en_passant", "count", "counter", "extra"]


class Rule(Setup, Moves, Effects, Legality, Ending, Memory, Presentation):
    """One change to a game. Override only the points that it needs: the rest cost nothing.

    Its settings are the arguments of its `__init__`. Each game binds a copy of its own.
    """

    #: A rule replaces the base game's rule of the same name, and keeps its state under it.
    name: ClassVar[str]
    #: Rules of the base game that make no sense beside this one, and are dropped.
    voids: tuple[str, ...] = ()
    #: Rules that it cannot do without.
    requires: tuple[str, ...] = ()
    #: The `rulebook.NORMS` that no other rule may change, and those that it does.
    needs: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()
    #: For a clash that no norm foresees: rules that it cannot be mixed with, each with the reason.
    conflicts: ClassVar[dict[str, str]] = {}
    #: Needs "plain-moves", for this reason.
    wary = ""
    #: Kinds that have their powers from this rule. A variant file that names either gets both.
    brings: tuple[Kind, ...] = ()
    #: Whether it is left out when the option `auto_draw` is false.
    automatic_draw = False
    #: An option, true or false, that a match must have set for the rule to apply.
    switch: Option | None = None
    #: Whether a position can come back after a capture or a pawn's move.
    undoes_progress = False
    #: Promises that, despite its `reach`, `choices`, `pending`, `effects`, `must_be_safe` or
    #: `threatened`, pins and checks alone still tell which plain moves are safe.
    keeps_pins = False
    #: Promises that its `reach` only takes steps away, which makes the test for check quicker.
    only_hinders = False
    #: Whether it has a step, such as a pass, whose first click is on a button.
    passes = False
    #: Rules with a higher number have their say later; otherwise the listed order holds.
    order = 0
    #: The marks that its men may bear in position text, and whether men may stack.
    marks: tuple[str, ...] = ()
    stacks = False
    #: Where `write` goes in FEN. An extra field follows the sixth, as `name:text`.
    slot: Slot | None = None

    # The letters of the only men whose steps it makes, where a rule of the kit knows them.
    _movers: frozenset[str] | None = None

    referee: Referee
    board: Board
    army: Army
    info: GameInfo

    def describe(self) -> str:
        """The bound rule in a sentence or two, for players: its docstring's first paragraph.

        Override it where settings matter. "" says nothing, for a rule that only serves another.
        """
        said = next(each.__doc__ for each in type(self).__mro__ if each.__doc__)
        return "" if said is Rule.__doc__ else " ".join(said.split("\n\n")[0].split())

    def describe_man(self, piece: Piece) -> str:
        """A sentence to add to a man's description, if this rule changes what that man can do."""
        return ""

    def inherited(self) -> "Rule | None":
        """What a game that builds on this rule's game gets in its place."""
        return self

    def view(self, game: FairyGame, viewer: int | None) -> View | None:
        """What the viewer knows, if that is not everything."""
        return None
