"""A game's own copies of its rules, and for each point just those that use it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from functools import partial
from itertools import permutations
from typing import TYPE_CHECKING, TypeVar, cast

from boardkit.errors import InvalidDefinition
from fairykit.core.overrides import check_overrides
from fairykit.core.pieces import Piece
from fairykit.core.points import POINTS
from heterodox.errors import did_you_mean

if TYPE_CHECKING:
    from fairykit.rule import Rule
    from fairykit.turn import Turn

#: What holds in orthodox chess. Two rules clash if one `needs` a norm that the other `changes`.
NORMS = {
    "kings": "each side to keep its king while play goes on",
    "crowns": "no move to make or unmake a king",
    "lone-king": "a lone king to have no way to win",
    "checks": "moves to be free to give check",
    "losses": "it to be bad to lose men",
    "captures": "a captured man to leave the game for good",
    "promotion": "to be the only rule that says what a pawn becomes",
    "one-board": "all men to stand on one board",
    "one-step": "a turn to be a single move",
    "one-mover": "a move to be made by one man alone",
    "one-leg": "a move to go straight to its end",
    # No rule declares that it changes this one: a variant file tells from the points it uses.
    "plain-moves": "men to make only their own plain moves and captures",
}
R = TypeVar("R", bound="Rule")
_UPSET_PINS = ("reach", "choices", "pending", "effects", "must_be_safe", "threatened")


class Rulebook:
    def __init__(self, listed: Sequence[Rule], *, auto_draw: bool = True) -> None:
        check_overrides(listed)
        _check_mix(listed)
        self.rules = sorted(map(copy, listed), key=lambda rule: rule.order)
        self.turn = cast("Turn", self.named("turn"))
        using = self.using
        self._unbound: list[Rule] = []
        self.equip = [partial(self._equip, rule) for rule in using("equip")]
        self.arrivals = [rule.arrivals for rule in using("arrivals")]
        self.validate = [rule.validate for rule in using("validate")]
        self.reach = [rule.reach for rule in using("reach")]
        self.steps = [rule.steps for rule in using("steps")]
        self.choices = [rule.choices for rule in using("choices")]
        self.pending = [rule.pending for rule in using("pending")]
        self.declarations = [rule.declarations for rule in using("declarations")]
        self.narrow = [rule.narrow for rule in using("narrow")]
        self.effects = [rule.effects for rule in using("effects")]
        self.record = [rule.record for rule in using("record")]
        self.must_be_safe = [rule.must_be_safe for rule in using("must_be_safe")]
        self.threatened = [rule.threatened for rule in using("threatened")]
        self.veto = [rule.veto for rule in using("veto")]
        self.can_finish = [rule.can_finish for rule in using("can_finish")]
        self.end_turn = [rule.end_turn for rule in using("end_turn")]
        self.verdict = [rule.verdict for rule in using("verdict")]
        self.stuck = [rule.stuck for rule in reversed(using("stuck"))]
        self.draw = [rule.draw for rule in using("draw") if auto_draw or not rule.automatic_draw]
        self.respell = [rule.respell for rule in using("respell")]
        self.announce = [rule.announce for rule in using("announce")]
        self.lines = [rule.lines for rule in using("lines")]
        self.remembering = using("load")
        self.stacks = any(rule.stacks for rule in self.rules)
        self.passes = any(rule.passes for rule in self.rules)
        #: Whether a man might go where its own tables do not lead.
        self.extend_reach = not all(rule.only_hinders for rule in using("reach"))
        self.keep_pins = all(rule.keeps_pins for point in _UPSET_PINS for rule in using(point))

    def bind(self) -> None:
        self._unbound = self.rules.copy()
        while self._unbound:
            self._unbound.pop(0).bind()

    def _equip(self, rule: Rule, piece: Piece) -> None:
        # Another rule may make a man as it binds, before this one's turn has come.
        if rule in self._unbound:
            self._unbound.remove(rule)
            rule.bind()
        rule.equip(piece)

    @property
    def marks(self) -> set[str]:
        return {mark for rule in self.rules for mark in rule.marks}

    def using(self, point: str) -> list[Rule]:
        unused = POINTS[point]
        return [rule for rule in self.rules if getattr(type(rule), point) is not unused]

    def named(self, name: str) -> Rule:
        for rule in self.rules:
            if rule.name == name:
                return rule
        raise InvalidDefinition(f"this game needs the rule {name!r}")

    def find(self, kind: type[R]) -> R | None:
        return next((rule for rule in self.rules if isinstance(rule, kind)), None)

    def get(self, kind: type[R]) -> R:
        """The game's own copy of a rule that it is known to have."""
        if (rule := self.find(kind)) is None:
            raise InvalidDefinition(f"this game needs the rule {kind.name!r}")
        return rule


def unmet(rule: Rule, changes: Iterable[str]) -> str:
    """Why a rule cannot work where these norms are changed, or ""."""
    needs = _declared(rule.needs)
    return next((f"the first needs {NORMS[norm]}" for norm in changes if norm in needs), "")


def _declared(norms: tuple[str, ...]) -> tuple[str, ...]:
    # A rule may have a helper method called `needs` or `changes`.
    return () if callable(norms) else norms


def _check_mix(rules: Sequence[Rule]) -> None:
    for rule, other in permutations(rules, 2):
        reason = unmet(rule, _declared(other.changes)) or rule.conflicts.get(other.name)
        if rule.slot == other.slot and rule.slot not in (None, "extra"):
            reason = reason or f"both write FEN's {rule.slot} field"
        if reason:
            raise InvalidDefinition(f"{rule.name} cannot be mixed with {other.name}: {reason}")
    for rule in rules:
        for norm in {*_declared(rule.needs), *_declared(rule.changes)} - NORMS.keys():
            hint = did_you_mean(norm, NORMS)
            raise InvalidDefinition(f"{rule.name}: there is no norm {norm!r}{hint}")
        for needed in sorted({*rule.requires} - {each.name for each in rules}):
            raise InvalidDefinition(f"the rule {rule.name} needs the rule {needed}")
