"""A game declared as a board, an army and a list of rules. It is its own plugin."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from typing import Any, Self, Unpack

import orjson
from attrs import evolve

from boardkit.errors import InvalidDefinition
from boardkit.lazy import answers
from fairykit.core.pieces import Kind, footprint
from fairykit.play.game import FairyGame
from fairykit.play.referee import Referee
from fairykit.play.spec import Changes, Spec
from fairykit.rule import Rule
from fairykit.turn import Turn
from heterodox import GameInfo, InvalidOptions, InvalidState, Option, Sampler, hookimpl
from heterodox.errors import ImplausiblePosition, did_you_mean
from heterodox.protocol import Seed
from heterodox.protocol.info import Upgrade

#: What authors write by mistake, where the right keyword looks nothing like it.
_OTHER_WORDS = {"pieces": "men", "seat_names": "seats", "array": "start", "description": "about"}
_MOST_DEALS = 200
_referees: dict[tuple["Variant", bytes], Referee] = {}


class Variant:
    """A chess-like game: a base game or a board, and how it differs. See `Changes` for that."""

    def __init__(
        self,
        id: str,
        *,
        base: "Variant | None" = None,
        name: str = "",
        about: str = "",
        credit: str = "",
        family: str = "other",
        summary: str = "",
        aliases: tuple[str, ...] = (),
        options: Sequence[Option] = (),
        tune: Callable[[dict[str, Any]], Changes] | None = None,
        hidden: bool = False,
        rated: bool = True,
        needs_clock: bool = False,
        version: int = 1,
        format: int = 1,
        upgrade: Upgrade | None = None,
        **changes: Unpack[Changes],
    ) -> None:
        """Declare the game with its default options; `tune` gives the changes that others make.

        `about` is the rules text, and `upgrade(state, format)` gives an older state in the next
        format. The rest are fields of `GameInfo`. None of these is inherited from the base.
        """
        _check_keywords(id, changes)
        if base is None and "board" not in changes:
            raise InvalidDefinition(f"{id} needs a base game or a board")
        inherited = base.spec.inherited() if base else Spec(changes["board"], rules=(Turn(),))
        self.spec: Spec = inherited.but(**changes)
        self.info = GameInfo(
            id=id,
            name=name or id.replace("-", " ").title(),
            rules=reflowed(about),
            credit=credit,
            family=family,
            summary=summary,
            aliases=aliases,
            options=(*options, *(rule.switch for rule in self.spec.rules if rule.switch)),
            seat_names=self.spec.seats,
            teams=self.spec.teams,
            displays=self.spec.displays,
            hidden=hidden or any(type(rule).view is not Rule.view for rule in self.spec.rules),
            rated=rated,
            needs_clock=needs_clock,
            version=version,
            format=format,
        )
        self._tune, self._upgrade = tune, upgrade

    @hookimpl
    def heterodox_game(self) -> Self:
        return self

    def referee(self, options: Mapping[str, Any] | None = None) -> Referee:
        """The game's rules at work, under these options."""
        try:
            key = orjson.dumps(options)
        except TypeError:
            key = _as_json(self.info.settle(options))
        if (referee := _referees.get((self, key))) is None:
            settled = self.info.settle(orjson.loads(key))
            if _as_json(settled) != key:
                return self.referee(settled)
            referee = self.make_referee(settled)
            footprint.add(1000 + 8 * len(referee.board.cells), _referees, answers)
            _referees[self, key] = referee
        return referee

    def make_referee(self, options: dict[str, Any]) -> Referee:
        """Build the referee for settled options; `referee` remembers it."""
        spec = self.spec
        if self._tune:
            _check_keywords(self.info.id, changes := self._tune(options), "tune")
            spec = spec.but(**changes)
        spec = spec._replace(rules=tuple(_switched(spec.rules, options)))
        return Referee(spec, evolve(self.info, seat_names=spec.seats, teams=spec.teams), options)

    def start(
        self,
        position: str | None = None,
        options: Mapping[str, Any] | None = None,
        seed: Seed | None = None,
    ) -> FairyGame:
        """A new game, from its usual set-up or from position text."""
        referee = self.referee(options)
        if position is not None:
            return FairyGame.read(referee, position)
        sampler, dealers = Sampler(seed), referee.rulebook.using("setup")
        # With other men, a set-up by lot may leave a king open to capture, and is drawn again.
        for _ in range(_MOST_DEALS if dealers else 0):
            position = referee.spec.start
            for rule in dealers:
                position = rule.setup(position, sampler)
            with suppress(ImplausiblePosition):
                return FairyGame.read(referee, position)
        return FairyGame.read(referee, position or referee.spec.start)

    def load(self, state: Mapping[str, Any]) -> FairyGame:
        """The game that `dump` described, in this format or an older one."""
        state = self.info.check_state(state, self._upgrade)
        return FairyGame.load(self.referee_for(state), state)

    def referee_for(self, state: Mapping[str, Any]) -> Referee:
        """The referee for a stored state's options."""
        if not isinstance(options := state.get("options"), dict):
            raise InvalidState("the state has no options")
        return self.referee(options)


def _check_keywords(id: str, changes: Changes, giver: str = "Variant") -> None:
    for word in sorted(changes.keys() - Changes.__optional_keys__):
        known = [*Changes.__optional_keys__, *(Variant.__init__.__kwdefaults__ or ())]
        hint = did_you_mean(_OTHER_WORDS.get(word, word), known)
        raise InvalidDefinition(f"{id}: {giver} has no keyword {word!r}{hint}")
    parts = (("rules", Rule, "[Check()]"), ("men", Kind, "[KING]"), ("army", Kind, "[KING]"))
    for word, kind, example in parts:
        given = changes.get(word, ())
        if not isinstance(given, Collection) or not all(isinstance(each, kind) for each in given):
            wanted = f"a list of {kind.__name__} objects, such as {example}"
            raise InvalidDefinition(f"{id}: {word} must be {wanted}, not {given!r:.60}")


def _switched(rules: Sequence[Rule], options: dict[str, Any]) -> Iterator[Rule]:
    """Those that apply. One that was switched on stays on in a game that builds on this one."""
    for rule in rules:
        if rule.switch is None:
            yield rule
        elif options.get(rule.switch.name):
            fixed = copy(rule)
            fixed.switch = None
            yield fixed


def _as_json(options: dict[str, Any]) -> bytes:
    try:
        return orjson.dumps(options)
    except TypeError as error:
        raise InvalidOptions(f"options must be plain JSON: {error}") from None


def reflowed(text: str) -> str:
    """Indented source text as paragraphs of one line each."""
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in text.strip().split("\n\n"))
