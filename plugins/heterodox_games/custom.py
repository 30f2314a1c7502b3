"""A player's own variant, whose definition is an option and so is stored with the match."""

from collections.abc import Mapping
from typing import Any

import orjson
from attrs import evolve

from boardkit.lazy import footprint
from fairykit import Variant
from fairykit.files import Limits, build
from fairykit.play.referee import Referee
from heterodox import InvalidOptions, Option
from heterodox_games.classic.chess import chess

LIMITS = Limits()
_EXAMPLE = """\
name = "Nightrider Chess"
base = "chess"

[pieces]
N = { name = "nightrider", moves = "NN", glyph = "inverted chess:knight" }
"""


class _Options(dict[str, Any]):
    def copy(self) -> dict[str, Any]:
        """A state must not share its definition with the cached game."""
        copied: dict[str, Any] = orjson.loads(orjson.dumps(self))
        return copied


class Custom(Variant):
    def __init__(self) -> None:
        about = f"""
            The game that the option `definition` declares, in the format of a variant file: a base
            game, and a board, pieces, an array or rules of its own. It is never rated.

            A definition may have {LIMITS.characters:,} characters, {LIMITS.cells:,} cells,
            {LIMITS.kinds} kinds of piece, {LIMITS.men} men and {LIMITS.rules} rules.
        """
        description = "The variant, as an object or as TOML or JSON text."
        super().__init__(
            "custom",
            base=chess,
            name="Your Own Variant",
            about=about,
            credit="Each definition is its author's.",
            options=[Option("definition", _EXAMPLE, description, type="document")],
        )
        self.info = evolve(self.info, rated=False)

    def referee(self, options: Mapping[str, Any] | None = None) -> Referee:
        try:
            key = orjson.dumps(self.info.settle(options))
        except TypeError as error:
            raise InvalidOptions(f"options must be plain JSON: {error}") from None
        referee: Referee | None = footprint.referees.get((self, key))
        if referee is None:
            referee = footprint.referees[self, key] = self._build(_Options(orjson.loads(key)))
        return referee

    def _build(self, options: _Options) -> Referee:
        variant = build(options["definition"], self.info.id, LIMITS)
        footprint.add(2000 + 8 * len(variant.spec.board.cells))
        info = evolve(variant.info, id=self.info.id, options=self.info.options, rated=False)
        return Referee(variant.spec, info, options)


custom = Custom()
