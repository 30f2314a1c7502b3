"""Reads Betza's notation for moves. A string is a union of terms such as `fmW` or `NN`."""

import re
from functools import lru_cache
from typing import Literal, NoReturn

from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Vector, symmetric
from fairykit.core.board import KING_STEP, Atom
from fairykit.core.movement import Term

_LEAPS: dict[str, Vector] = {
    "W": (1, 0), "F": (1, 1), "D": (2, 0), "N": (2, 1), "A": (2, 2), "H": (3, 0),
    "C": (3, 1), "L": (3, 1), "Z": (3, 2), "J": (3, 2), "G": (3, 3),
}  # fmt: skip
_COMPOUNDS: dict[str, tuple[Atom, int | None]] = {
    "K": (KING_STEP, 1),
    "Q": (KING_STEP, None),
    "R": ((1, 0), None),
    "B": ((1, 1), None),
}
_MANNERS: dict[str, Literal["jump", "cannon", "grasshopper", "circle"]] = {
    "j": "jump",
    "p": "cannon",
    "g": "grasshopper",
    "q": "circle",
}
_DIRECTIONS = "fblrvsh"
_MODIFIERS = _DIRECTIONS + "mcein" + "".join(_MANNERS)
# For each direction letter, its axis (0 right, 1 forward) and the signs that it takes there.
_SIDES = {
    "f": (1, (1,)), "b": (1, (-1,)), "v": (1, (1, -1)),
    "r": (0, (1,)), "l": (0, (-1,)), "s": (0, (1, -1)),
}  # fmt: skip
_TERM = re.compile(r"([a-z]*)(?:([A-Z])(\2?)|\(([0-9]{1,2}), ?([0-9]{1,2})\))?([0-9]{0,3})")


@lru_cache(maxsize=512)
def betza(text: str) -> tuple[Term, ...]:
    """The terms of a Betza string, or `InvalidDefinition` with the place and the reason."""
    terms, at = [], 0
    while at < len(text):
        match = _TERM.match(text, at)
        assert match is not None, "every part of the pattern is optional"
        terms.append(_TermReader(text, match).term())
        at = match.end()
    return tuple(terms)


class _TermReader:
    def __init__(self, text: str, match: re.Match[str]) -> None:
        self.text, self.match = text, match
        self.modifiers = match[1]

    def refuse(self, at: int, reason: str) -> NoReturn:
        raise InvalidDefinition(f"Betza string {self.text!r:.80}, character {at + 1}: {reason}")

    def refuse_letter(self, letter: str, reason: str) -> NoReturn:
        self.refuse(self.match.start() + self.modifiers.index(letter), f"{letter!r} {reason}")

    def term(self) -> Term:
        for letter in self.modifiers:
            if letter not in _MODIFIERS:
                self.refuse_letter(letter, "is not a modifier that we accept")
        atom, most = self.atom()
        has = self.modifiers.__contains__
        any_mode = not any(map(has, "mce"))
        return Term(
            atom,
            most,
            directions=self.directions(atom),
            quiet=any_mode or has("m"),
            captures=any_mode or has("c"),
            en_passant=has("e"),
            initial=has("i"),
            lame=has("n"),
            manner=self.manner(atom, most),
            spelling=self.match[0],
        )

    def atom(self) -> tuple[Atom, int | None]:
        _, letter, doubled, first, second, steps = self.match.groups()
        at = self.match.end(1)
        atom: Atom
        most: int | None
        if first:
            atom, most = tuple(sorted((int(first), int(second)), reverse=True)), 1
            if atom == (0, 0):
                self.refuse(at, "(0,0) is no leap")
        elif letter in _LEAPS:
            atom, most = _LEAPS[letter], None if doubled else 1
        elif letter in _COMPOUNDS:
            atom, most = _COMPOUNDS[letter]
            if doubled:
                self.refuse(at + 1, f"{letter!r} is shorthand and cannot be doubled")
        elif at == len(self.text):
            self.refuse(at - 1, f"{self.modifiers!r} has no atom after it")
        else:
            self.refuse(at, f"{self.text[at]!r} is not an atom")
        return atom, (int(steps) or None) if steps else most

    def manner(
        self, atom: Atom, most: int | None
    ) -> Literal["", "jump", "cannon", "grasshopper", "circle"]:
        letters = [letter for letter in self.modifiers if letter in _MANNERS]
        if not letters:
            return ""
        letter, shape = letters[-1], _shape(atom)
        if len(letters) > 1 or "n" in self.modifiers:
            self.refuse_letter(letter, "cannot share a term with another of j, p, g, q and n")
        if letter in "pg" and most == 1:
            self.refuse_letter(letter, "needs a rider, such as R or NN")
        if letter == "q" and (shape != "oblique" or most != 1):
            self.refuse_letter(letter, "needs a single oblique leap, such as N")
        if letter == "j" and most == 1 and (shape in ("oblique", "king") or atom[0] == 1):
            self.refuse_letter(letter, "needs a rider, or a leap such as D, A, H or G")
        return _MANNERS[letter]

    def directions(self, atom: Atom) -> frozenset[Vector] | None:
        letters = "".join(letter for letter in self.modifiers if letter in _DIRECTIONS)
        if not letters:
            return None
        shape = _shape(atom)
        if shape == "king" and letters not in ("f", "b"):
            self.refuse_letter(letters[-1], "cannot be used here: K and Q take a lone f or b")
        vectors = symmetric((1, 0), (1, 1)) if isinstance(atom, str) else symmetric(atom)
        chosen: set[Vector] = set()
        for word in re.findall(_WORDS[shape], letters):
            if word == "h" or (shape == "diagonal" and word in "vs"):
                self.refuse_letter(word, f"is no direction for this {shape} atom")
            chosen.update(vector for vector in vectors if _points(word, vector, shape))
        return frozenset(chosen)


# Direction letters are read left to right, pairs first.
_WORDS = {
    "king": ".",
    "orthogonal": ".",
    "diagonal": "[fb][lr]|[lr][fb]|.",
    "oblique": "ff|bb|ll|rr|[fb][lrsh]|[lr][fbvh]|.",
}


def _shape(atom: Atom) -> str:
    if isinstance(atom, str):
        return "king"
    return "orthogonal" if atom[1] == 0 else "diagonal" if atom[0] == atom[1] else "oblique"


def _points(word: str, vector: Vector, shape: str) -> bool:
    """Whether a direction word includes the vector. An oblique word ends with its long leg."""
    for letter in word.replace("h", ""):
        axis, signs = _SIDES[letter]
        if not any(vector[axis] * sign > 0 for sign in signs):
            return False
    if shape != "oblique" or word[-1] == "h":
        return True
    axis = _SIDES[word[-1]][0]
    return abs(vector[axis]) > abs(vector[1 - axis])
