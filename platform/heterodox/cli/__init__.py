"""The `heterodox` command. Plugins' commands may use the other names here."""

from heterodox.cli.app import main
from heterodox.cli.common import (
    AsJson,
    GameName,
    Options,
    Position,
    find_rules,
    print_json,
    read_options,
    refusals_as_json,
)

__all__ = [
    "AsJson",
    "GameName",
    "Options",
    "Position",
    "find_rules",
    "main",
    "print_json",
    "read_options",
    "refusals_as_json",
]
