"""A game declared as a board, an army and a list of rules. It is its own plugin."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self, Unpack

import orjson
from attrs import evolve

from boardkit.errors import InvalidDefinition
from boardkit.lazy import footprint
from fairykit.play.game import FairyGame
from fairykit.play.referee import Referee
from fairykit.play.spec import Changes, Spec
from fairykit.rule import Rule
from fairykit.turn import Turn
from heterodox import GameInfo, InvalidOptions, InvalidState, Option, Sampler, hookimpl
from heterodox.protocol import Seed


class Variant:
    def __init__(
        self,
        id: str,
        *,
        base: "Variant | None" = None,
        name: str = "",
        about: str = "",
        credit: str = "",
        family: str = "other",
        aliases: tuple[str, ...] = (),
        options: Sequence[Option] = (),
        tune: Callable[[dict[str, Any]], Changes] | None = None,
        **changes: Unpack[Changes],
    ) -> None:
        """Declare the game with its default options; `tune` gives the changes that others make.

        `about` is the rules text. It and the options are not inherited from the base.
        """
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
            aliases=aliases,
            options=tuple(options),
            seat_names=self.spec.seats,
            teams=self.spec.teams,
            displays=self.spec.displays,
            hidden=any(type(rule).view is not Rule.view for rule in self.spec.rules),
        )
        self._tune = tune

    @hookimpl
    def heterodox_game(self) -> Self:
        return self

    def referee(self, options: Mapping[str, Any] | None = None) -> Referee:
        try:
            key = orjson.dumps(options)
        except TypeError:
            key = _as_json(self.info.settle(options))
        referee: Referee | None = footprint.referees.get((self, key))
        if referee is None:
            settled = self.info.settle(orjson.loads(key))
            if _as_json(settled) != key:
                return self.referee(settled)
            referee = self.make_referee(settled)
            footprint.add(1000 + 8 * len(referee.board.cells))
            footprint.referees[self, key] = referee
        return referee

    def make_referee(self, options: dict[str, Any]) -> Referee:
        spec = self.spec.but(**self._tune(options)) if self._tune else self.spec
        return Referee(spec, evolve(self.info, seat_names=spec.seats, teams=spec.teams), options)

    def start(
        self,
        position: str | None = None,
        options: Mapping[str, Any] | None = None,
        seed: Seed | None = None,
    ) -> FairyGame:
        referee = self.referee(options)
        if position is None:
            position, sampler = referee.spec.start, Sampler(seed)
            for rule in referee.rulebook.using("setup"):
                position = rule.setup(position, sampler)
        return FairyGame.read(referee, position)

    def load(self, state: Mapping[str, Any]) -> FairyGame:
        return FairyGame.load(self.referee_for(state), state)

    def referee_for(self, state: Mapping[str, Any]) -> Referee:
        self.info.check_state(state)
        if not isinstance(options := state.get("options"), dict):
            raise InvalidState("the state has no options")
        return self.referee(options)


def _as_json(options: dict[str, Any]) -> bytes:
    try:
        return orjson.dumps(options)
    except TypeError as error:
        raise InvalidOptions(f"options must be plain JSON: {error}") from None


def reflowed(text: str) -> str:
    """Indented source text as paragraphs of one line each."""
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in text.strip().split("\n\n"))
