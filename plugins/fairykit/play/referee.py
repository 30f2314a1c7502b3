"""A judge that can also read, write and draw: all that one game's positions share."""

from functools import cached_property
from typing import Any

from fairykit.core.judge import Judge
from fairykit.core.pieces import Men
from fairykit.core.rulebook import Rulebook
from fairykit.play.painter import Painter
from fairykit.play.spec import Spec
from heterodox import GameInfo


class Referee(Judge):
    """A game with its options settled, and its rules bound to it."""

    def __init__(self, spec: Spec, info: GameInfo, options: dict[str, Any]) -> None:
        rulebook = Rulebook(spec.rules_in_play(options["auto_draw"]))
        super().__init__(spec.board, spec.army, rulebook, info)
        self.spec, self.options = spec, options
        self.painter = Painter(self, spec.colours)
        self.fen = spec.fen(self)
        self.notation = spec.notation(self)
        for rule in rulebook.rules:
            rule.referee, rule.info, rule.board, rule.army = self, info, self.board, self.army
        for rule in rulebook.rules:
            rule.bind()

    @cached_property
    def array(self) -> Men:
        return self.fen.men_of(self.spec.start)
