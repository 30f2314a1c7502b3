"""A toolkit for chess-like games: a game is a board, an army and a list of rules.

Ready-made boards are in `fairykit.boards`, men in `fairykit.men` and rules in `fairykit.rules`.
"""

from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Button, Kind, Piece, Step
from fairykit.core.position import Position
from fairykit.play.spec import Changes
from fairykit.rule import Rule
from fairykit.turn import Turn
from fairykit.variant import Variant

__all__ = [
    "Button",
    "Changes",
    "InvalidDefinition",
    "Kind",
    "Piece",
    "Position",
    "Rule",
    "Step",
    "Turn",
    "Variant",
]
