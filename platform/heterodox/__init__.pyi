from heterodox.errors import (
    HeterodoxError,
    IllegalMove,
    InvalidOptions,
    InvalidPosition,
    InvalidState,
    TooCostly,
    UnknownGame,
)
from heterodox.protocol import (
    Click,
    Draft,
    GameBase,
    NextStep,
    Outcome,
    Played,
    Rules,
    Status,
    View,
)
from heterodox.protocol.budget import spend
from heterodox.protocol.game import Game
from heterodox.protocol.hooks import hookimpl
from heterodox.protocol.info import GameInfo, Option
from heterodox.protocol.sampler import Sampler
from heterodox.registry import games, load, start

__all__ = [
    "Click",
    "Draft",
    "Game",
    "GameBase",
    "GameInfo",
    "HeterodoxError",
    "IllegalMove",
    "InvalidOptions",
    "InvalidPosition",
    "InvalidState",
    "NextStep",
    "Option",
    "Outcome",
    "Played",
    "Rules",
    "Sampler",
    "Status",
    "TooCostly",
    "UnknownGame",
    "View",
    "games",
    "hookimpl",
    "load",
    "spend",
    "start",
]
