"""A piece's record in the library."""

from typing import Any, NamedTuple

from fairykit.core.pieces import Kind, Movement


class Entry(NamedTuple):
    id: str
    aliases: tuple[str, ...]
    #: None if Betza's notation cannot say all that the piece does.
    betza: str | None
    description: str
    kind: Kind

    @property
    def letter(self) -> str:
        """The default letter, which no other listed piece has."""
        return self.kind.letter


def listed(
    names: str, letter: str, moves: str | tuple[Movement, ...], description: str, **traits: Any
) -> Entry:
    """`names` is the id and then the aliases. `traits` are further fields of the `Kind`."""
    kind = Kind(letter, names.split()[0].replace("-", " "), moves, **traits)
    return known(names, kind, moves if isinstance(moves, str) else None, description)


def known(names: str, kind: Kind, betza: str | None, description: str) -> Entry:
    """The record of a kind that the toolkit has already."""
    id, *aliases = names.split()
    return Entry(id, tuple(aliases), betza, description, kind)
