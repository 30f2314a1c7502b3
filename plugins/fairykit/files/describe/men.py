"""How a man moves, from its Betza terms, or from the piece library where it needs more."""

from collections.abc import Iterable, Iterator, Sequence

from boardkit.geometry.graph import Vector, symmetric
from fairykit.core.board import KING_STEP, PAWN_CAPTURE, PAWN_STEP, Atom
from fairykit.core.movement import Term
from fairykit.core.pieces import Kind, Movement, Piece
from fairykit.files.describe.words import listed, said_by
from fairykit.play.referee import Referee

_LINES: dict[Atom, str] = {
    (1, 0): "orthogonally",
    (1, 1): "diagonally",
    KING_STEP: "in any direction",
    PAWN_STEP: "straight forward",
    PAWN_CAPTURE: "diagonally forward",
}
_MANNERS = {
    "": "",
    "jump": "over a man that stands between",
    "cannon": "over exactly one man, to any cell beyond it",
    "grasshopper": "over the first man in line, to the cell just beyond it",
    "circle": "and may go on with such leaps in a circle while it lands on empty cells",
}


def man_in_words(referee: Referee, piece: Piece) -> str:
    """Its own moves, and then what the game's rules add to them."""
    movements = piece.movements if piece.prey else _harmless(piece.movements)
    sentences = [_from_library(piece.kind) or moves_in_words(movements)]
    sentences += [rule.describe_man(piece) for rule in referee.rulebook.rules]
    if not any(sentences):
        sentences = ["Has no move of its own."]
    if piece.kind.neutral:
        sentences.append("It belongs to neither side.")
    elif piece.shared:
        sentences.append("It is neutral.")
    elif piece.royal:
        sentences.append("It is royal.")
    return " ".join(dict.fromkeys(filter(None, sentences)))


def _harmless(movements: Sequence[Movement]) -> list[Movement]:
    return [
        each._replace(captures=False) if isinstance(each, Term) else each
        for each in movements
        if not isinstance(each, Term) or each.quiet
    ]


def moves_in_words(movements: Sequence[Movement]) -> str:
    # A rule that confines a man wraps its movements, and speaks of the region itself.
    movements = [getattr(each, "movement", each) for each in movements]
    by_purpose: dict[str, list[str]] = {}
    for term in (each for each in movements if isinstance(each, Term)):
        by_purpose.setdefault(_purpose(term), []).append(_way(term))
    sentences = [f"{purpose} {'; or '.join(ways)}." for purpose, ways in by_purpose.items()]
    sentences += [said_by(each) for each in movements if not isinstance(each, Term)]
    return " ".join(dict.fromkeys(filter(None, sentences)))


def _from_library(kind: Kind) -> str:
    """The library has better words for its powers than each has alone."""
    if not any(type(each).__module__.startswith("fairykit.library.") for each in kind.movements):
        return ""
    from fairykit import library

    found = (each for each in library.entries() if each.kind.moves == kind.moves)
    return next((each.description for each in found), "")


def _purpose(term: Term) -> str:
    verb = "moves or captures"
    if term.quiet != term.captures:
        verb = "moves, without capturing," if term.quiet else "captures"
    elif not term.quiet:
        verb = "captures, en passant only,"
    return f"From a starting cell it also {verb}" if term.initial else verb.capitalize()


def _way(term: Term) -> str:
    if term.manner in ("cannon", "grasshopper") and term.atom in _LINES and term.most is None:
        return f"by hopping {_along(term.atom, term.directions)} {_MANNERS[term.manner]}"
    parts = [_stride(term)]
    if term.lame:
        parts.append("unless a man blocks the way")
    elif term.manner == "jump" and term.most != 1:
        parts.append("skipping the first cell, whatever stands there")
    elif term.manner:
        parts.append(_MANNERS[term.manner])
    return ", ".join(parts)


def _stride(term: Term) -> str:
    if term.atom in _LINES:
        return f"{_count(term, 'cell')} {_along(term.atom, term.directions)}"
    assert not isinstance(term.atom, str)
    if len(term.atom) > 2:
        return _in_space(term, term.atom)
    long, short = max(term.atom), min(term.atom)
    if short in (0, long):
        unit = (1, 1) if short else (1, 0)
        wanted = term.directions and {(x // long, y // long) for x, y in term.directions}
        leap = f"{long} cells {_along(unit, wanted or None)}"
    elif term.directions is None:
        leap = f"{long} cells one way and {short} across"
    else:
        leap = listed(_oblique(term.directions))
    if term.most == 1:
        return f"by a leap of {leap}"
    return f"by {_count(term, 'leap')} in a straight line, each of {leap}"


def _in_space(term: Term, atom: Vector) -> str:
    if set(atom) == {1}:
        return f"{_count(term, 'cell')} in a line that changes {len(atom)} coordinates at once"
    leap = f"{listed(map(str, atom), 'and')} cells along different axes"
    return f"by {_count(term, 'leap')} of {leap}"


def _count(term: Term, unit: str) -> str:
    if term.most is None:
        return f"any number of {unit}s" if term.least == 1 else f"{term.least} or more {unit}s"
    if term.most == 1:
        return f"one {unit}"
    span = "up to " if term.least == 1 else "" if term.least == term.most else f"{term.least} to "
    return f"{span}{term.most} {unit}s"


def _along(atom: Atom, directions: Iterable[Vector] | None) -> str:
    every = symmetric((1, 0), (1, 1)) if isinstance(atom, str) else symmetric(atom)
    if directions is None or set(directions) == set(every):
        return _LINES[atom]
    words = []
    for (x, y), side in _paired(directions):
        if x and y:
            words.append(f"diagonally {_sense(y)}" + ("" if side == "sideways" else f" {side}"))
        else:
            words.append(side if x else f"straight {_sense(y)}")
    return listed(words)


def _oblique(directions: Iterable[Vector]) -> Iterator[str]:
    for (x, y), side in _paired(directions):
        yield f"{abs(y)} {_sense(y)} and {abs(x)} {side}"


def _paired(directions: Iterable[Vector]) -> Iterator[tuple[Vector, str]]:
    """The directions, the foremost first. One stands for its mirror image too."""
    vectors = set(directions)
    for x, y in sorted(vectors, key=lambda vector: (-vector[1], abs(vector[0]))):
        if (-x, y) not in vectors:
            yield (x, y), "to the right" if x > 0 else "to the left"
        elif x >= 0:
            yield (x, y), "sideways"


def _sense(forward: int) -> str:
    return "forward" if forward > 0 else "backward"
