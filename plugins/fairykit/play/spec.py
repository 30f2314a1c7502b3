"""What a game is made of, and how one game is made from another."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict, Unpack

from boardkit.errors import InvalidDefinition
from fairykit.core.board import Board
from fairykit.core.pieces import Kind
from fairykit.core.points import Ending
from fairykit.notation.fen import Fen
from fairykit.notation.moves import Notation
from heterodox.errors import did_you_mean

if TYPE_CHECKING:
    from fairykit.rule import Rule


class Changes(TypedDict, total=False):
    """How a game differs from its base."""

    board: Board
    #: All the kinds of men; `men` only adds kinds, or replaces those with the same letter.
    army: Sequence[Kind]
    men: Sequence[Kind]
    #: The starting position's text.
    start: str
    #: Rules to add, each replacing any of its name, and the names of rules to drop.
    rules: Sequence["Rule"]
    without: Sequence[str]
    seats: tuple[str, ...]
    teams: tuple[tuple[int, ...], ...]
    #: Each seat's colour, as #rrggbb.
    colours: tuple[str, ...]
    displays: tuple[str, ...]
    fen: type[Fen]
    notation: type[Notation]


class Spec(NamedTuple):
    board: Board
    army: tuple[Kind, ...] = ()
    start: str = ""
    rules: tuple["Rule", ...] = ()
    seats: tuple[str, ...] = ("White", "Black")
    teams: tuple[tuple[int, ...], ...] = ()
    colours: tuple[str, ...] = ("#ffffff", "#444444")
    displays: tuple[str, ...] = ()
    fen: type[Fen] = Fen
    notation: type[Notation] = Notation

    def inherited(self) -> "Spec":
        """The spec as a game that builds on it receives it."""
        return self._replace(rules=tuple(filter(None, (rule.inherited() for rule in self.rules))))

    def but(self, **changes: Unpack[Changes]) -> "Spec":
        given: dict[str, Any] = {key: each for key, each in changes.items() if key in self._fields}
        kinds = (*changes.get("army", self.army), *changes.get("men", ()))
        given["army"] = tuple({kind.letter: kind for kind in kinds}.values())
        given["rules"] = self._mixed(changes.get("rules", ()), changes.get("without", ()))
        return self._replace(**given)

    def _mixed(self, added: Sequence["Rule"], without: Sequence[str]) -> tuple["Rule", ...]:
        rules = {rule.name: rule for rule in self.rules}
        for name in without:
            if rules.pop(name, None) is None:
                hint = did_you_mean(name, rules)
                raise InvalidDefinition(f"there is no rule {name!r:.60} to do without{hint}")
        for name in (name for rule in added for name in rule.voids):
            rules.pop(name, None)
        seen: dict[str, Rule] = {}
        for rule in added:
            if (rival := seen.setdefault(rule.name, rule)) is not rule:
                raise InvalidDefinition(
                    f"{type(rule).__name__} cannot be mixed with {type(rival).__name__}: "
                    f"only one rule can decide {rule.name!r}"
                )
        return tuple((rules | seen).values())

    def rules_in_play(self, auto_draw: bool) -> list["Rule"]:
        """The listed rules, and those that come with the board and the men."""
        rules = {rule.name: rule for rule in self.rules}
        for rule in (*self.board.rules, *(rule for kind in self.army for rule in kind.rules)):
            if rules.setdefault(rule.name, rule) is rule:
                for name in rule.voids:
                    rules.pop(name, None)
        return [
            rule
            for rule in rules.values()
            # A flag is judged by the material even where nothing else is.
            if auto_draw
            or not rule.automatic_draw
            or type(rule).cannot_win is not Ending.cannot_win
        ]
