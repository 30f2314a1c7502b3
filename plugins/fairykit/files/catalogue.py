"""The boards and rules that a file can name. Each module is imported when it is first named."""

from importlib import import_module
from typing import Any

from fairykit.core.board import Board
from fairykit.rule import Rule

#: Each shape's module in `fairykit.boards`.
BOARDS = {
    "rectangle": "rectangle",
    "side-by-side": "side_by_side",
    "intersections": "intersections",
    "ring": "ring",
    "hexagon": "hexagon",
    "crosses": "hexagon",
    "triangles": "triangles",
    "box": "box",
    "hyperbox": "hyperbox",
    "three-sided": "three_sided",
    "four-sided": "four_sided",
    "fortresses": "four_sided",
}
_MODULES = {
    "andernach": "andernach",
    "anti_king": "anti-check",
    "anticirce": "anticirce",
    "arranging": "arranging",
    "attrition": "annihilation giveaway extinction",
    "blast": "blast truce",
    "cambodian_leaps": "cambodian-leaps",
    "capture_promotion": "capture-promotion contagion",
    "castling": "castling",
    "castling_stakes": "opposite-castling castling-goal",
    "chase": "chase no-shuffling",
    "check": "check checkmate stalemate",
    "circe": "circe",
    "compulsory_capture": "compulsory-capture",
    "confinement": "confinement extra-moves",
    "counting": "counting",
    "destinations": "hill race",
    "double_step": "double-step",
    "draws": "move-limit bare-kings orthodox-material",
    "drops": "drops",
    "elimination": "elimination waiting-check",
    "emperor": "emperor",
    "en_passant": "en-passant",
    "enclosing": "endless-drops cloning drop-limit flipping",
    "facing": "facing-kings bikjang",
    "flag": "flag campmate",
    "fog": "fog",
    "gating": "gating",
    "giving_check": "check-count no-checks",
    "hooks": "hook-moves",
    "janggi_moves": "janggi-cannon palace-lines",
    "king_capture": "king-capture",
    "kings": "several-kings standing-king",
    "last_men": "attrition bare-king",
    "late_en_passant": "late-en-passant",
    "late_promotion": "late-promotion",
    "madrasi": "madrasi",
    "maximummer": "maximummer",
    "neutral_men": "neutral-men",
    "opening": "opening",
    "passing": "passing",
    "patrol": "patrol",
    "perpetual_check": "perpetual-check",
    "petrify": "petrify",
    "piece_promotion": "piece-promotion",
    "compulsory_drops": "compulsory-drops",
    "progress": "progress",
    "promotion": "promotion",
    "promotion_limit": "promotion-limit",
    "repetition": "repetition",
    "rows": "in-a-row in-line block",
    "series": "series",
    "shatar_mate": "shatar-mate",
    "sittuyin_promotion": "sittuyin-promotion",
    "stranding": "no-stranding",
    "tiebreak": "tiebreak full-board",
    "unmoved_men": "unmoved-men",
    "walls": "walls",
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
