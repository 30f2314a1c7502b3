"""Types for a rule's settings, and what they come to once the rule is bound to a game."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias, TypeVar

from boardkit.errors import InvalidDefinition
from fairykit.boards.regions import Region, cells_in, region_in_words
from fairykit.core.pieces import Kind
from fairykit.rule import Rule
from heterodox.errors import did_you_mean
from heterodox.registry import plain_name

T = TypeVar("T")
#: One value for every side, or a table by side: `{"white": ..., "black": ...}`.
Sided: TypeAlias = T | Mapping[str, T]
#: Kinds of men, as "QRN", "Q R N", a list of letters or names, "all" or "pawns".
Letters = str | Sequence[str]
#: Every game's sides answer to these, as well as to their own names.
ORDINALS = ("first", "second", "third", "fourth")

__all__ = [
    "ORDINALS",
    "Letters",
    "Region",
    "Sided",
    "by_seat",
    "by_side",
    "cells_by_kind",
    "cells_by_seat",
    "in_words",
    "letters_in",
    "letters_of",
    "names_of",
    "regions_in_words",
    "seat_named",
    "sides_in_words",
]


def seat_named(name: str, seats: Sequence[str]) -> int:
    known = {
        word: seat for words in (ORDINALS[: len(seats)], seats) for seat, word in enumerate(words)
    }
    for word, seat in known.items():
        if plain_name(word) == plain_name(name):
            return seat
    sides = ", ".join(seats).lower()
    raise InvalidDefinition(f"there is no side {name!r:.40}; use one of {sides}")


def by_seat(rule: Rule, value: Sided[T], default: T) -> list[T]:
    """The value for each seat. A side that a table leaves out has the default."""
    return by_side(rule.info.seat_names, value, default)


def by_side(seats: Sequence[str], value: Sided[T], default: T) -> list[T]:
    if not isinstance(value, Mapping):
        return [value] * len(seats)
    given = {seat_named(name, seats): each for name, each in value.items()}
    if len(given) < len(value):
        raise InvalidDefinition(f"one side is given twice among {', '.join(value):.80}")
    return [given.get(seat, default) for seat in range(len(seats))]


def cells_by_seat(
    rule: Rule, region: Sided[Region], default: Region = "none"
) -> list[frozenset[int]]:
    regions: list[Region] = by_seat(rule, region, default)
    return [cells_in(each, rule.board, seat) for seat, each in enumerate(regions)]


def cells_by_kind(
    rule: Rule, regions: Mapping[str, Sided[Region]], default: Sided[Region] = "all"
) -> dict[str, list[frozenset[int]]]:
    """By letter and seat. A side that a kind's table leaves out has the default."""
    found = {}
    for men, region in regions.items():
        given = by_seat(rule, region, None)
        cells = [
            usual if each is None else cells_in(each, rule.board, seat)
            for seat, (each, usual) in enumerate(
                zip(given, cells_by_seat(rule, default), strict=True)
            )
        ]
        for letter in letters_of(rule, men):
            if letter in found:
                raise InvalidDefinition(f"the {rule.army.kinds[letter].name} has two regions")
            found[letter] = cells
    return found


def letters_of(rule: Rule, given: Letters) -> tuple[str, ...]:
    return letters_in(given, rule.army.kinds)


def letters_in(given: Letters, kinds: Mapping[str, Kind]) -> tuple[str, ...]:
    if given in ("all", "pawns"):
        return tuple(letter for letter, kind in kinds.items() if kind.pawn or given == "all")
    known = {plain_name(kind.name): letter for letter, kind in reversed(list(kinds.items()))}
    known |= {letter.lower(): letter for letter in kinds}

    def find(word: str) -> str | None:
        return known.get(word.lower()) or (None if "+" in word else known.get(plain_name(word)))

    words = given
    if isinstance(given, str):
        words = [given] if find(given) else re.findall(r"[^\s,]+", given)
        run = re.findall(r"\+?.", given)
        if len(words) == 1 and not find(given) and (given.isupper() or all(map(find, run))):
            words = run
    for word in words:
        if not find(word):
            names = [*kinds, *(kind.name for kind in kinds.values())]
            hint = did_you_mean(word, names) or f"; use one of {', '.join(kinds)}"
            raise InvalidDefinition(f"there is no piece {word!r:.60}{hint}")
    return tuple(dict.fromkeys(filter(None, map(find, words))))


def names_of(rule: Rule, letters: Sequence[str], joiner: str = "or") -> str:
    """For `describe`: "queen, rook or knight"."""
    return in_words([rule.army.kinds[letter].name for letter in letters], joiner)


def regions_in_words(rule: Rule, regions: Sequence[frozenset[int]]) -> str:
    return sides_in_words(
        rule, [region_in_words(cells, rule.board, seat) for seat, cells in enumerate(regions)]
    )


def sides_in_words(rule: Rule, phrases: Sequence[str]) -> str:
    """One phrase if it holds for every seat, and else each with its seat's name."""
    named = [f"{each} ({seat})" for each, seat in zip(phrases, rule.info.seat_names, strict=False)]
    return phrases[0] if len(set(phrases)) == 1 else in_words(named, "or")


def in_words(words: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)
