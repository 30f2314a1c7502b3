"""What a game is: the contract, and what the host derives from it without knowing the game."""

from heterodox.protocol.contract import (
    Click,
    Draft,
    GameBase,
    GameOfChance,
    Json,
    NextStep,
    Outcome,
    Played,
    Rules,
    Status,
    View,
    check_seat,
    game_over,
)
from heterodox.protocol.fence import checked_display, refereeing
from heterodox.protocol.sampler import Seed

__all__ = [
    "Click",
    "Draft",
    "GameBase",
    "GameOfChance",
    "Json",
    "NextStep",
    "Outcome",
    "Played",
    "Rules",
    "Seed",
    "Status",
    "View",
    "check_seat",
    "checked_display",
    "game_over",
    "refereeing",
]
