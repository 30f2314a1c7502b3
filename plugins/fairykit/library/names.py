"""Finds a piece by its id, by an alias, or by a name that is built from another piece's."""

import re
from functools import cache, lru_cache

from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Kind
from fairykit.library import betza_pieces
from fairykit.library.entry import Entry
from heterodox.errors import did_you_mean

_MAX_LENGTH = 80
_AMBIGUOUS = {
    "elephant": "alfil, or the Betza string nA for xiangqi's or FA for the modern one",
    "general": "king, man, ferz or amazon",
    "vizier": "ferz, wazir or queen",
}


def _by_name(listed: tuple[Entry, ...]) -> dict[str, Entry]:
    return {name: each for each in listed for name in (each.id, *each.aliases)}


_PLAIN = _by_name(betza_pieces.ENTRIES)


@cache
def entries() -> tuple[Entry, ...]:
    """The listed pieces. The traits are listed as they are on a rook."""
    # A game with only Betza pieces never pays for the import of the rules.
    from fairykit.library import derived, novelties, rule_pieces

    traits = (trait(_PLAIN["rook"])._replace(id=name) for name, trait in derived.TRAITS.items())
    neutral = derived.TRAITS["neutral"]
    neutrals = neutral(_PLAIN["pawn"]), neutral(_PLAIN["man"])._replace(aliases=("nuisance",))
    return (*betza_pieces.ENTRIES, *rule_pieces.ENTRIES, *traits, *neutrals, *novelties.ENTRIES)


def entry(name: str) -> Entry:
    """The record of a piece, whatever the case, spaces and punctuation of its name."""
    wanted = re.sub(r"[\s_/-]+", "-", name.strip().lower())
    if len(wanted) > _MAX_LENGTH:
        raise InvalidDefinition(f"there is no piece {name!r:.60}")
    return _PLAIN.get(wanted) or _find(wanted)


@lru_cache(maxsize=256)
def _find(name: str) -> Entry:
    from fairykit.library import derived

    named = _by_name(entries())
    for known, each in named.items():
        if known.replace("-", "") == name.replace("-", ""):
            return each
    if name in _AMBIGUOUS:
        raise InvalidDefinition(f"{name!r} names several pieces; say which: {_AMBIGUOUS[name]}")
    first, _, rest = name.partition("-")
    if first in derived.TRAITS and rest:
        return derived.TRAITS[first](_find(rest))
    if parts := re.fullmatch("(.+)-mover-(.+)-capturer", name):
        return derived.mover_capturer(*map(_find, parts.groups()))
    if parts := re.fullmatch("(.+)-forward-(.+)-back", name):
        return derived.forward_back(*map(_find, parts.groups()))
    if first == "ski" and rest:
        return derived.ski(_find(rest))
    if name.endswith("-hopper"):
        return derived.hopper(_find(name.removesuffix("-hopper")))
    if name.endswith("-rider"):
        return derived.rider(_find(name.removesuffix("-rider")))
    raise InvalidDefinition(f"there is no piece {name!r}{did_you_mean(name, named)}")


def piece(name: str, letter: str | None = None) -> Kind:
    """The kind with this id or alias, under its default letter unless another is given."""
    kind = entry(name).kind
    if letter is None:
        return kind
    if not re.fullmatch(r"\+?[A-Za-z]+", letter):
        raise InvalidDefinition(f"{letter!r:.20} cannot be a man's letter: use A to Z")
    return kind._replace(letter=letter.upper())
