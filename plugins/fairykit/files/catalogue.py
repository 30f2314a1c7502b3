"""The boards and rules that a file can name. Each module is imported when it is first named."""

from importlib import import_module
from typing import Any

from fairykit.core.board import Board
from fairykit.rule import Rule

#: Each shape's module in `fairykit.boards`.
BOARDS = {
    "rectangle": "rectangle",
    "side-by-side": "side_by_side",
    "ring": "ring",
    "hexagon": "hexagon",
    "crosses": "hexagon",
    "triangles": "triangles",
    "box": "box",
    "three-sided": "three_sided",
    "four-sided": "four_sided",
    "fortresses": "four_sided",
}
_MODULES = {
    "anti_king": "anti-check",
    "attrition": "annihilation giveaway extinction",
    "blast": "blast truce",
    "castling": "castling",
    "check": "check stalemate",
    "circe": "circe",
    "compulsory_capture": "compulsory-capture",
    "destinations": "hill race",
    "double_step": "double-step",
    "draws": "move-limit bare-kings orthodox-material",
    "drops": "drops",
    "elimination": "elimination waiting-check",
    "en_passant": "en-passant",
    "giving_check": "check-count no-checks",
    "king_capture": "king-capture",
    "late_en_passant": "late-en-passant",
    "late_promotion": "late-promotion",
    "opening": "opening",
    "perpetual_check": "perpetual-check",
    "progress": "progress",
    "promotion": "promotion",
    "repetition": "repetition",
    "series": "series",
    "unmoved_men": "unmoved-men",
}
#: Each rule's module in `fairykit.rules`. `check-count` is its class `CheckCount`.
RULES = {name: module for module, names in _MODULES.items() for name in names.split()}


def board_class(shape: str) -> type[Board]:
    found: type[Board] = _imported(f"boards.{BOARDS[shape]}", shape)
    return found


def rule_class(name: str) -> type[Rule]:
    found: type[Rule] = _imported(f"rules.{RULES[name]}", name)
    return found


def _imported(module: str, name: str) -> Any:
    return getattr(import_module(f"fairykit.{module}"), name.title().replace("-", ""))
