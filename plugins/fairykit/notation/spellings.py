"""The ways in which people write a step: SAN, long algebraic, figurines, either case."""

import re
from collections.abc import Iterator

from fairykit.core.judge import Judge
from fairykit.core.pieces import Step
from fairykit.core.position import Position
from heterodox import spend

_FIGURINES = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟", "KQRBNPKQRBNP", "\ufe0e\ufe0f")
_ZERO_CASTLING = re.compile(r"^[0oO](?:[-–—‑]?[0oO]){1,2}(?![0-9])")
_EN_PASSANT = re.compile(r"(?<=\d)\s*e\.?p\.?(?=\W*$)")
# An x is a capture sign unless a rank follows it, as on a board wide enough to have an x-file.
_NOISE = re.compile(r"[\s\-–—‑:×+#!?=()/†‡]|(?<=.)[xX](?![0-9])")


def tidy(text: str) -> str:
    """The text without the signs that do not help to tell steps apart."""
    text = text.strip().translate(_FIGURINES)
    text = _ZERO_CASTLING.sub(lambda found: found[0].upper().replace("0", "O"), text)
    return _NOISE.sub("", _EN_PASSANT.sub("", text))


def matching(judge: Judge, position: Position, text: str, *, stem: bool = False) -> list[Step]:
    """The steps that the text spells or, with `stem`, spells but for a choice at its end."""
    wanted = tidy(text)
    folded, names = wanted.lower(), judge.board.names
    steps = (*judge.candidates(position), *judge.declarations(position))
    # Text with an ampersand is mostly several steps, which the caller will take apart.
    possible = filter(_has_ampersand, steps) if "&" in wanted else steps
    spelt = {
        step: set(_spellings(judge, position, step, stem))
        for step in possible
        if step.san or step.aliases or step.target is None or names[step.target].lower() in folded
    }
    spend(len(steps) // 2 + sum(map(len, spelt.values())))
    found = [step for step, spellings in spelt.items() if wanted in spellings]
    # Case is what tells `Bxc3` from `bxc3`, so it is forgiven only where it says nothing.
    if not found and not re.match(r"B[0-9]*[a-z]+[0-9]", wanted):
        # Nor may a cell turn into a letter and a rank: `b1c4` is not `B1c4`.
        leading_cell = judge.board.leading_cell
        cell = leading_cell(folded if leading_cell(wanted) is None else wanted)
        found = [
            step
            for step, spellings in spelt.items()
            if folded in map(str.lower, spellings) and cell in (None, step.origin, step.target)
        ]
    if len(found) > 1 and any(step.piece and step.piece.shared for step in found):
        # A neutral man's n may be left out, unless one of the mover's own could be meant.
        own = (step for step in found if step.piece and step.piece.symbol == step.piece.kind.letter)
        found = [step for step in own if judge.is_legal(position, step)] or found
    if len(found) > 1 and all(step.piece and step.piece.kind.pawn for step in found):
        # SAN leaves out the letter of the pawn P alone, so among pawns it is the one meant.
        plain = (step for step in found if step.piece and step.piece.kind.letter == "P")
        found = [step for step in plain if judge.is_legal(position, step)] or found
    return found


def _has_ampersand(step: Step) -> bool:
    return "&" in "".join((step.text, step.san, step.san_suffix, *step.aliases))


def _spellings(judge: Judge, position: Position, step: Step, stem: bool) -> Iterator[str]:
    forms = [] if stem else [tidy(form) for form in (step.text, step.san, *step.aliases) if form]
    if not step.san:
        forms += _algebraic(judge, position, step, "" if stem else tidy(step.san_suffix))
    yield from forms
    for kind in judge.army.kinds.values():
        for alias in kind.aliases:
            yield from (form.replace(kind.letter, alias) for form in forms)


def _algebraic(judge: Judge, position: Position, step: Step, suffix: str) -> Iterator[str]:
    if step.piece is None or step.origin is None or step.target is None:
        return
    file, rank = judge.board.file_and_rank(step.origin)
    kind, end = step.piece.kind, judge.board.names[step.target] + suffix
    for letter in map(tidy, {kind.letter, step.piece.symbol}):
        yield from (f"{letter}{origin}{end}" for origin in ("", file, rank, file + rank))
    yield file + rank + end
    if kind.pawn:
        yield file + end
        if not position.captures(step):
            yield end
