"""What a definition borrows from installed games. Each is imported only when it is named."""

from contextlib import suppress
from contextvars import ContextVar
from typing import TypeGuard

from boardkit.errors import InvalidDefinition
from fairykit.boards.rectangle import Rectangle
from fairykit.men.orthodox import ORTHODOX_MEN
from fairykit.play.referee import Referee
from fairykit.play.spec import Spec
from fairykit.rule import Rule
from fairykit.rules.castling import Castling
from fairykit.rules.check import Check
from fairykit.rules.draws import MoveLimit, OrthodoxMaterial
from fairykit.rules.en_passant import EnPassant
from fairykit.rules.promotion import NoBackPawns, Promotion
from fairykit.rules.repetition import Repetition
from fairykit.turn import Turn
from fairykit.variant import Variant
from heterodox import HeterodoxError, UnknownGame, registry
from heterodox.protocol import Json, Rules

_looking = ContextVar("looking for a hint", default=False)
#: What a definition without a base starts from, and what a game that is mixed in is measured by.
ORTHODOX = Spec(Rectangle(8, 8), rules=(Turn(),)).but(
    army=ORTHODOX_MEN,
    start="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    rules=[
        *(Check(), Promotion(), NoBackPawns(), Castling(), EnPassant()),
        *(OrthodoxMaterial(), MoveLimit(), Repetition()),
    ],
)


def same_rule(rule: Rule, other: Rule) -> bool:
    return type(rule) is type(other) and vars(rule) == vars(other)


def is_orthodox(rule: Rule) -> bool:
    return any(same_rule(rule, each) for each in ORTHODOX.inherited().rules)


def is_game(name: str) -> bool:
    with suppress(UnknownGame):
        return bool(registry.find(name))
    return False


def can_be_base(game: Rules) -> TypeGuard[Variant]:
    return isinstance(game, Variant) and all(each.type != "document" for each in game.info.options)


def variant_named(name: str) -> Variant:
    game = registry.find(name)
    if not can_be_base(game):
        raise InvalidDefinition(
            f"{game.info.id} is not declared as one board with its men and rules, "
            "so a definition cannot build on it"
        )
    return game


def spec_of(name: str, options: Json | None = None) -> Spec:
    return variant_named(name).referee(options).spec


def parts_of(name: str) -> Spec:
    """Where a game's men and rules are found, even if it is played on several boards."""
    game = registry.find(name).start(None, None, 0)
    referee = getattr(getattr(game, "boards", (game,))[0], "referee", None)
    if not isinstance(referee, Referee):
        raise InvalidDefinition(f"{game.info.id} has no men or rules to lend")
    return referee.spec


def every_spec() -> list[tuple[str, Spec]]:
    """This imports every game, so it is only for the hint in a refusal."""
    found: list[tuple[str, Spec]] = []
    # An installed file with a mistake asks for a hint in its turn, and must get none.
    if not _looking.get():
        mark = _looking.set(True)
        try:
            for name in registry.ids():
                with suppress(HeterodoxError):
                    if isinstance(game := registry.rules(name), Variant):
                        found.append((name, game.spec))
        finally:
            _looking.reset(mark)
    return found
