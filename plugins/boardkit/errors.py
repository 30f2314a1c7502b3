"""The refusal of a game that cannot be built."""

from heterodox import HeterodoxError


class InvalidDefinition(HeterodoxError, ValueError):
    code = "invalid_definition"
