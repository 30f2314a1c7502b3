"""A player's own variant, whose definition is an option and so is stored with the match."""

from collections.abc import Mapping
from typing import Any

import orjson
from attrs import evolve

from fairykit import InvalidDefinition, Variant
from fairykit.files import Limits
from fairykit.files.definition import examine
from fairykit.play.game import FairyGame
from fairykit.play.referee import Referee
from heterodox import Option
from heterodox.protocol import Seed
from heterodox_games.classic.chess import chess

LIMITS = Limits()
_EXAMPLE = """\
name = "Nightrider Chess"
base = "chess"

[pieces]
N = { name = "nightrider", moves = "NN", glyph = "inverted chess:knight" }
"""


class _Options(dict[str, Any]):
    #: What the definition says in vain. That bars a new game, but not one that is under way.
    unheeded = ""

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
            summary="Any variant that you define yourself.",
            about=about,
            credit="Each definition is its author's.",
            options=[Option("definition", _EXAMPLE, description, type="document")],
            rated=False,
        )

    def make_referee(self, options: dict[str, Any]) -> Referee:
        kept = _Options(options)
        variant, kept.unheeded = examine(options["definition"], None, LIMITS)
        info = evolve(variant.info, id=self.info.id, options=self.info.options, rated=False)
        return Referee(variant.spec, info, kept)

    def start(
        self,
        position: str | None = None,
        options: Mapping[str, Any] | None = None,
        seed: Seed | None = None,
    ) -> FairyGame:
        if reason := getattr(self.referee(options).options, "unheeded", ""):
            raise InvalidDefinition(reason)
        return super().start(position, options, seed)


custom = Custom()
