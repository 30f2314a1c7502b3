"""A judge that can also read, write and draw: all that one game's positions share."""

from collections.abc import Callable, Mapping
from typing import Any

from fairykit.core.judge import Judge
from fairykit.core.pieces import Men, Step
from fairykit.core.position import Position
from fairykit.core.rulebook import Rulebook
from fairykit.notation.moves import PlayedStep
from fairykit.notation.scribe import Scribe
from fairykit.play.offers import Offers
from fairykit.play.painter import Painter
from fairykit.play.spec import Spec
from heterodox import GameInfo, IllegalMove, InvalidPosition, InvalidState
from heterodox.errors import judging
from heterodox.protocol.info import upgraded

_MAX_TYPED_COUNT = 999_999_999


class Referee(Judge):
    """A game with its options settled, and its rules bound to it."""

    def __init__(self, spec: Spec, info: GameInfo, options: dict[str, Any]) -> None:
        auto_draw = options["auto_draw"]
        rulebook = Rulebook(spec.rules_in_play(auto_draw), auto_draw=auto_draw)
        super().__init__(spec.board, spec.army, rulebook, info)
        self.spec, self.options = spec, options
        self._array: Men = ()
        self._plain_san: Callable[[Position, str], Step | None] | None = None
        self.painter = Painter(self, spec.colours)
        self.fen = spec.fen(self)
        self.notation = spec.notation(self)
        self.scribe, self.offers = Scribe(self.notation), Offers(self.notation)
        #: The format of each rule that is past its first.
        self.formats = {rule.name: rule.format for rule in rulebook.rules if rule.format > 1}
        for rule in rulebook.rules:
            rule.referee, rule.info, rule.board, rule.army = self, info, self.board, self.army
        rulebook.bind()

    @property  # With a `cached_property`, Python would be slower to reach every other attribute.
    def array(self) -> Men:
        self._array = self._array or self.fen.men_of(self.spec.start)
        return self._array

    @array.setter
    def array(self, men: Men) -> None:
        self._array = men

    def plain_san(self, position: Position, text: str) -> Step | None:
        if self._plain_san is None:
            # Most processes see canonical text only.
            from fairykit.notation.plain_san import PlainSan

            self._plain_san = PlainSan(self.notation).step
        return self._plain_san(position, text)

    def read_turn(
        self, position: Position, text: str, previous: Callable[[], int | None]
    ) -> list[PlayedStep]:
        """A turn in any spelling. `previous` finds the cell on which the one before it ended."""
        try:
            steps = self.notation.read_turn(position, text)
        except IllegalMove as refusal:
            if refusal.code != "ambiguous_move" and (
                found := self._borrow(position, text, previous)
            ):
                return found
            raise
        man = steps[0].step.piece
        # A capital is forgiven for a file only if it is nobody's letter: `Dd5` may be a dragon's.
        if man and text[0].isupper() and text[0] != man.kind.letter[0]:
            return self._borrow(position, text, previous) or steps
        return steps

    def _borrow(
        self, position: Position, text: str, previous: Callable[[], int | None]
    ) -> list[PlayedStep]:
        # A blind player must not learn from a second reading what the first withheld.
        if self.info.hidden:
            return []
        from fairykit.notation import borrowed

        played = borrowed.read(self, position, text, previous)
        return [played] if played else []

    def validate(self, position: Position) -> None:
        """Refuse a position from which no game should begin."""
        with judging():
            if max(position.clock, position.number) > _MAX_TYPED_COUNT:
                raise InvalidPosition(f"the clock and move number go up to {_MAX_TYPED_COUNT:,}")
            for validate in self.rulebook.validate:
                validate(position)

    def upgraded(self, state: Mapping[str, Any]) -> Mapping[str, Any]:
        """The state once each rule has brought its own part up to date."""
        if not isinstance(formats := state.get("formats", {}), dict):
            raise InvalidState("the state's formats must be an object")
        for rule in self.rulebook.rules:
            stored, whose = formats.get(rule.name, 1), f"the rule {rule.name}"
            state = upgraded(state, stored, rule.format, rule.upgrade, whose)
        return state

    def recall(self, position: Position, past: Any) -> None:
        """Give a position what its rules stored of the past. With nothing, they begin afresh."""
        if not isinstance(past, dict):
            raise InvalidState("the state's past must be an object")
        for rule in self.rulebook.remembering:
            rule.load(position, past.get(rule.name))
