"""Finds what a definition says that the finished game would not do."""

import re
from collections import Counter
from collections.abc import Iterator

from fairykit.core.board import Board
from fairykit.files import rules
from fairykit.files.boards import board_from, names_a_game
from fairykit.files.checking import slug
from fairykit.files.mixing import Mix
from fairykit.notation.fen import Fen
from fairykit.play.referee import Referee
from fairykit.rules.castling import Castling
from fairykit.rules.drops import Drops
from fairykit.rules.promotion import Promotion
from heterodox.protocol import Json


def unheeded(keys: Json, mix: Mix, referee: Referee) -> Iterator[str]:
    """Each with its key in front, as in any other refusal."""
    for key, check in _CHECKS.items():
        if key in keys:
            yield from (f"{key}: {reason}" for reason in check(keys, mix, referee))


def _board(keys: Json, mix: Mix, referee: Referee) -> Iterator[str]:
    given, board = keys["board"], referee.board
    if not names_a_game(given) and _facts(board_from(given, mix.base.board)) != _facts(board):
        yield "a game under `rules` brings a board of its own; make that game the base"
    for key in ("width", "height") if isinstance(given, dict) and "mask" in given else ():
        if given.get(key, size := getattr(board, key)) != size:
            yield f"{key}: the mask makes it {size}"
    if isinstance(given, dict) and given.get("pawn_rank") and not board.pawn_cells(0):
        yield f"pawn_rank: the board has no rank {given['pawn_rank']}"


def _facts(board: Board) -> tuple[object, ...]:
    """Not its seams: an orthodox board is meant to take another game's."""
    return board.names, board.pawn_cells(0), getattr(board, "checkered", True)


def _array(keys: Json, mix: Mix, referee: Referee) -> Iterator[str]:
    array = keys["array"]
    if isinstance(array, dict):
        cells = Counter(name for names in array for name in names.split())
        yield from (f"{name} is given twice" for name, count in cells.items() if count > 1)
    fields = referee.spec.start.split()[2:3] if referee.spec.fen is Fen else []
    renounced = keys.get("castling") is False or Castling.name in keys.get("without", ())
    has_field = any(rule.slot == "castling" for rule in referee.rulebook.rules)
    if fields and fields[0].isalpha() and not (has_field or renounced):
        yield (
            f"it gives the rights {fields[0]:.20}, but this game has no castling; "
            "write - for them, or set `castling`"
        )


def _castling(keys: Json, mix: Mix, referee: Referee) -> Iterator[str]:
    castling = referee.rulebook.find(Castling)
    if keys["castling"] is False:
        if Castling.name in (slug(name) for name, _ in rules.listed(keys.get("rules", []))):
            yield "it is false here, but listed under `rules`"
    elif castling and castling.describe() and not (castling.dropped or castling.regained):
        # Position text that gives no rights may mean just that, as long as it could give some.
        men = referee.fen.men_of(referee.spec.start)
        if not Castling.field_at_start(castling, men):
            yield "no side could ever castle: no king begins on a rank with its `rook`"


def _promotion(keys: Json, mix: Mix, referee: Referee) -> Iterator[str]:
    promotion, given = referee.rulebook.find(Promotion), keys["promotion"]
    if given is False and Promotion.name in mix.asked:
        yield "it is false here, but `rules` lists a rule of promotion"
    if not promotion or given is False:
        return
    if not any(promotion.promoters):
        yield "no man promotes; make one a `pawn`, or list it under `men`"
    inside = all(may <= must for may, must in zip(promotion.may, promotion.must, strict=False))
    if isinstance(given, dict) and "optional" in given and any(promotion.may) and inside:
        yield 'optional: promotion is compulsory there; add zone = "none" to leave it a choice'


def _rules(keys: Json, mix: Mix, referee: Referee) -> Iterator[str]:
    settings: dict[tuple[str, str], object] = {}
    for name, given in rules.listed(keys["rules"]):
        for key, value in given.items():
            if settings.setdefault((slug(name), slug(key)), value) != value:
                yield f"{name}: {key} is given twice"
    named = {slug(name) for name, _ in rules.listed(keys["rules"])}
    drops = referee.rulebook.find(Drops)
    supplied = drops and (drops.from_captures or drops.endless)
    if not supplied and not re.search(r"\[[^\]-]", referee.spec.start):
        for name in sorted(named & {"drops", "gating", "compulsory-drops"}):
            yield f"{name}: there is no man to bring in; give a `hand`"
    if "piece-promotion" in named and not any(f"+{letter}" in mix.men for letter in mix.men):
        yield 'piece-promotion: no piece has a "+" form; add one, as in "+P" = "WfF"'
    brought = (*referee.board.rules, *(rule for kind in mix.men.values() for rule in kind.rules))
    for name in sorted(mix.asked & {name for rule in brought for name in rule.voids}):
        yield f"the board or a piece leaves no place for the rule {name}"


_CHECKS = {
    "board": _board,
    "array": _array,
    "castling": _castling,
    "promotion": _promotion,
    "rules": _rules,
}
