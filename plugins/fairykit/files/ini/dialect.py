"""Fairy-Stockfish's Betza in ours. It reads directions differently, and knows fewer moves."""

import re
from collections import defaultdict
from typing import NamedTuple

from boardkit.errors import InvalidDefinition
from boardkit.geometry.graph import Vector, symmetric
from fairykit.core.betza import betza
from fairykit.core.movement import Term

_ATOMS = {
    "W": (1, 0), "F": (1, 1), "D": (2, 0), "N": (2, 1), "A": (2, 2), "H": (3, 0),
    "C": (3, 1), "L": (3, 1), "Z": (3, 2), "J": (3, 2), "G": (3, 3),
}  # fmt: skip
_STEPS = {"K": "WF", "Q": "WF", "R": "W", "B": "F"}
_TERM = re.compile(r"([a-z]*)([A-Z])(\2|[0-9]?)")
_DIRECTION = re.compile(r"([fbvhrls])\1|[fbvh][rlsh]|[rlsh][fbvh]|[fbvhrls]")
#: The eight bearings of a leap, clockwise from straight ahead: the words that take in each.
_BEARINGS = (
    "rf ff vv rv fh rh hr", "fr rr ss fs fh rh hl", "br rr ss bs bh rh hr", "rb bb vv rv bh rh hl",
    "lb bb vv lv bh lh hr", "bl ll ss bs bh lh hl", "fl ll ss fs fh lh hr", "lf ff vv lv fh lh hl",
)  # fmt: skip
#: The leaps that the engine can block, ride and hop along. With others it finds no move at all.
_CAN = {"n": "DNAZJ", "ride": "WFN", "p": "WF", "g": "WF"}


#: Moves that the engine looks up together: the mode, whether opening, the step, whether on a file.
_Line = tuple[str, bool, str, bool]


class _Move(NamedTuple):
    """One atom of a term, in some of its directions."""

    atom: str
    #: Our word for each direction.
    directions: dict[Vector, str]
    modes: str
    initial: bool
    #: "" for a plain leap, or else a key of `_CAN`.
    manner: str
    #: 0 is no limit.
    most: int


def translate(text: str, *, en_passant: bool = False) -> str:
    """With `en_passant` every capture may be made so; the letter `e` itself is not heeded."""
    text = "".join(text.split())
    if stray := _TERM.sub("", text):
        raise InvalidDefinition(f"{stray!r:.20} in {text!r:.60} is not part of any Betza term")
    terms = [(term[0], _moves(*term.groups())) for term in _TERM.finditer(text)]
    _check_company([move for _, moves in terms for move in moves], text)
    return _joined([spelt for typed, moves in terms for spelt in _spelt(typed, moves, en_passant)])


def _moves(modifiers: str, letter: str, suffix: str) -> list[_Move]:
    def refuse(reason: str) -> InvalidDefinition:
        return InvalidDefinition(f"{modifiers + letter + suffix!r:.40}: Fairy-Stockfish {reason}")

    if stray := set(modifiers) - set("fbvhrlsmcpgnie"):
        raise refuse(f"has no modifier {min(stray)!r}")
    if letter not in _ATOMS and letter not in _STEPS:
        raise refuse(f"has no atom {letter!r}")
    rides = bool(suffix) or letter in "QRB"
    most = int(suffix) if suffix.isdigit() else 0 if rides else 1
    manners = set(modifiers) & set("npg")
    manner = min(manners, default="ride" if rides else "")
    if len(manners) > 1 or not {"n": not rides, "p": most != 1, "g": most == 0}.get(manner, True):
        raise refuse("does not play this as Betza's notation has it")
    modes = "".join(mode for mode in "mc" if mode in modifiers) or "mc"
    # It knows of no opening capture.
    modes = modes.replace("c", "") if "i" in modifiers else modes
    moves = []
    for atom in _STEPS.get(letter, letter):
        if manner and atom not in _CAN[manner]:
            raise refuse("has no such move")
        alone = letter not in "KQ"
        directions = _directions(modifiers, _ATOMS[atom], alone)
        if not directions or not modes:
            raise refuse("has no such move")
        moves.append(_Move(atom, directions, modes, "i" in modifiers, manner, most))
    return moves


def _directions(modifiers: str, leap: Vector, alone: bool) -> dict[Vector, str]:
    long, short = leap
    words = [(found[0] * 2)[:2] for found in _DIRECTION.finditer(modifiers)]
    if alone and not short:
        words = [letter * 2 for word in words for letter in word]
    right = [(short, long), (long, short), (long, -short), (short, -long)]
    vectors = [*right, *((-x, -y) for x, y in right)]
    return {
        vector: bearing[:2] if short else bearing[1]
        for vector, bearing in zip(vectors, _BEARINGS, strict=True)
        if not words or any(word in bearing.split() for word in words)
    }


def _check_company(moves: list[_Move], text: str) -> None:
    """The engine lends each way of riding along a line the reach of all the others along it."""
    reaches: dict[_Line, dict[str, dict[Vector, int]]] = defaultdict(lambda: defaultdict(dict))
    leaps: dict[object, str] = {}
    muddled = False
    for move in moves:
        for mode, vector in ((mode, vector) for mode in move.modes for vector in move.directions):
            if move.manner in ("", "n"):
                # Of two terms for one move the later holds, even if it is the weaker.
                earlier = leaps.get((mode, move.initial, vector), move.manner)
                muddled |= earlier < move.manner
                leaps[mode, move.initial, vector] = move.manner
            if move.manner and (move.manner != "n" or move.atom in "DNA"):
                step = {"D": "W", "A": "F"}.get(move.atom, move.atom)
                line = mode, move.initial, step, step == "W" and not vector[0]
                reach = reaches[line][move.manner]
                muddled |= (reach.get(vector, 1) or 99) > (move.most or 99)
                reach[vector] = move.most
    for line, by_manner in reaches.items():
        if set(by_manner) == {"n", "ride"}:
            muddled |= line[2] == "N" and not by_manner["n"].keys() <= by_manner["ride"].keys()
        else:
            muddled |= len({frozenset(reach.items()) for reach in by_manner.values()}) > 1
            muddled |= {"p", "g"} <= set(by_manner)
    if muddled:
        raise InvalidDefinition(f"{text!r:.60}: Fairy-Stockfish mixes up terms that share a line")


def _spelt(typed: str, moves: list[_Move], en_passant: bool) -> list[str]:
    """The term much as it was typed, if that means the same to us, and else one for each atom."""
    first = moves[0]
    modes = first.modes + "e" if en_passant and first.modes == "c" else first.modes
    manner = "i" * first.initial + modes.replace("mc", "") + first.manner.replace("ride", "")
    alike = re.sub("[^fbvhrlsA-Z0-9]", "", typed)
    alike = re.sub("(?=[A-Z])", manner, alike, count=1)
    if _vectors(alike) == {vector for move in moves for vector in move.directions}:
        return [alike]
    terms = []
    for move in moves:
        whole = len(move.directions) == len(symmetric(_ATOMS[move.atom]))
        atom = move.atom + {0: move.atom, 1: ""}.get(move.most, str(move.most))
        terms.append(("" if whole else "".join(move.directions.values())) + manner + atom)
    return terms


def _vectors(text: str) -> set[Vector] | None:
    try:
        (term,) = betza(text)
    except InvalidDefinition:
        return None
    return leaps_of(term)


def leaps_of(term: Term) -> set[Vector]:
    every = symmetric((1, 0), (1, 1)) if isinstance(term.atom, str) else symmetric(term.atom)
    return set(every if term.directions is None else term.directions)


def _joined(terms: list[str]) -> str:
    """Bare terms go first, lest one double the atom before it."""
    return "".join(sorted(dict.fromkeys(terms), key=lambda term: term[0].islower() or -len(term)))
