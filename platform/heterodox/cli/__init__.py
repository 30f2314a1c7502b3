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
from heterodox.cli.outputs import SVG, write_output
from heterodox.system.text import printable

__all__ = [
    "SVG",
    "AsJson",
    "GameName",
    "Options",
    "Position",
    "find_rules",
    "main",
    "print_json",
    "printable",
    "read_options",
    "refusals_as_json",
    "write_output",
]
