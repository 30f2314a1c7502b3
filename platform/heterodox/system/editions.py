"""Whose code referees a game, and in which version."""

from typing import NamedTuple, Self

import orjson

from heterodox.protocol import Json, Rules

#: In place of a distribution: a game read from a file, and one that a program registered.
FILE, UNPACKAGED = "(file)", "(unpackaged)"
_RULES = ", rules "


class Edition(NamedTuple):
    distribution: str
    #: For a file, a digest of its definition.
    version: str
    #: The game's own `info.version`.
    rules: int = 1

    def __str__(self) -> str:
        """Matches and records keep an edition as this text."""
        rules = "" if self.rules == 1 else f"{_RULES}{self.rules}"
        return f"{self.distribution} {self.version}{rules}"

    @classmethod
    def read(cls, text: str) -> Self:
        release, _, rules = text.partition(_RULES)
        distribution, _, version = release.partition(" ")
        return cls(distribution, version, int(rules or 1))


class Source(NamedTuple):
    """A game, and enough to tell it from every other that has its id."""

    rules: Rules
    edition: Edition
    #: For a file: its `name` and `text`, and the `reference` of each game that it `uses`.
    definition: Json | None = None

    def reference(self) -> Json:
        return {
            "game": self.rules.info.id,
            "distribution": self.edition.distribution,
            "definition": self.definition,
        }


def digest(definition: Json) -> str:
    from hashlib import blake2b  # Slow to import, and most processes read no file.

    return blake2b(orjson.dumps(definition), digest_size=6).hexdigest()
