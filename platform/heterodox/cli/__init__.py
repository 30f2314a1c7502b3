"""The `heterodox` command. Plugins' commands may use the other names here."""

from heterodox.cli.app import main
from heterodox.cli.common import AsJson, find_rules, print_json, refusals_as_json

__all__ = ["AsJson", "find_rules", "main", "print_json", "refusals_as_json"]
