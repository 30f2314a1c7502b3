"""Other programs' spellings of a step, tried once a game's own notation has made nothing of it.

Fairy-Stockfish gives a promoted man the letter of what it has become (`Bxh8=H`, `Hg7`), and shogi
players count cells from the top right (`P-76`, `D-2d`, `5e4d`, `７六歩`).
"""

import re
from collections.abc import Callable, Iterator

from fairykit.core.judge import Judge
from fairykit.core.pieces import Kind, Step
from fairykit.core.position import Position
from fairykit.notation import explain, japanese, kanji
from fairykit.notation.moves import PlayedStep
from heterodox import IllegalMove

_LONGEST = 40
_LETTER = r"(?P<letter>\+?[A-Z])?"
_ALGEBRAIC = re.compile(
    rf"{_LETTER}(?P<file>[a-w])?(?P<rank>\d\d?)??(?P<how>[x@]?)(?P<target>[a-w]\d\d?)"
    r"(?:=?(?P<becomes>[A-Za-z])|=)?[+#]?"
)
_SHOGI_CELL = r"\d\d?[a-w]|\d\d"
_WESTERN = re.compile(
    rf"{_LETTER}(?P<origin>{_SHOGI_CELL})?(?P<how>[-x*@']?)(?P<target>{_SHOGI_CELL})"
    r"(?P<sign>[-+=]?)#?"
)


def read(
    judge: Judge, position: Position, text: str, previous: Callable[[], int | None]
) -> PlayedStep | None:
    """The step, played; None if the text is no such spelling. `previous` finds the last target."""
    if not judge.single_step or not isinstance(text, str) or len(text) > _LONGEST:
        return None
    turning = any(letter.startswith("+") for letter in judge.army.kinds)
    bare = text.strip().rstrip("!?")
    if turning and re.search("[\u3040-\u9fff]", text):
        steps = japanese.readings(judge, position, text, previous())
    elif turning and (move := _WESTERN.fullmatch(bare)):
        steps = _western(judge, position, move)
    elif (move := _ALGEBRAIC.fullmatch(bare)) and (turning or _is_foreign(judge, move["letter"])):
        steps = _algebraic(judge, position, move)
    elif move:
        steps = _pass_on(judge, position, move)
    else:
        return None
    legal = [step for step in steps if judge.is_legal(position, step)]
    if len(legal) > 1:
        raise explain.ambiguous(text, legal)
    if steps and not legal:
        raise IllegalMove("illegal_move", explain.why_illegal(judge, position, steps[0]))
    return PlayedStep(position, legal[0], judge.play(position, legal[0])) if legal else None


def _is_foreign(judge: Judge, letter: str | None) -> bool:
    return letter is not None and letter not in judge.army.kinds


def _letters(judge: Judge, kind: Kind) -> set[str]:
    """A promoted man also goes by its name, and by any man that moves as it does."""
    if kind.name in ("horse", "elephant"):
        return {kind.letter, kind.name[0].upper()}
    if not kind.letter.startswith("+"):
        return {kind.letter}
    alike = [other for other in judge.army.kinds.values() if other.moves == kind.moves]
    names = {each.name[0].upper() for each in alike if not each.name.startswith("promoted")}
    return {kind.letter, *names, *(each.letter for each in alike if each.letter[0] != "+")}


def _reaching(
    judge: Judge, position: Position, move: re.Match[str], target: int | None
) -> Iterator[Step]:
    letter, is_drop = move["letter"], move["how"] in ("@", "*", "'")
    for step in judge.candidates(position):
        fits = step.target == target and (step.origin is None) == is_drop
        if fits and step.piece and (not letter or letter in _letters(judge, step.piece.kind)):
            yield step


def _algebraic(judge: Judge, position: Position, move: re.Match[str]) -> list[Step]:
    becomes, cells = move["becomes"], range(len(judge.board.cells))
    in_full = bool(move["file"] and move["rank"])

    def fits(step: Step) -> bool:
        assert step.piece is not None and step.arrival is not None
        file, rank = ("", "") if step.origin is None else _as_in_chess(judge, step.origin)
        return (
            move["file"] in (None, file)
            and move["rank"] in (None, rank)
            and bool(move["letter"] or in_full or step.piece.kind.pawn)
            and japanese.turns_over(step) == bool(becomes)
            # PlayStrategy has letters of its own, after coordinates.
            and (not becomes or in_full or becomes in _letters(judge, step.arrival.kind))
        )

    if in_full and not (move["letter"] or becomes):
        return []  # Bare coordinates are the game's own, and there a plus is no check.
    target = next((c for c in cells if "".join(_as_in_chess(judge, c)) == move["target"]), -1)
    steps = _reaching(judge, position, move, target)
    return [step for step in steps if step.arrival and fits(step)]


def _as_in_chess(judge: Judge, cell: int) -> tuple[str, str]:
    x, y, *_ = judge.board.coordinates[cell]
    return chr(ord("a") + x), str(y + 1)


def _pass_on(judge: Judge, position: Position, move: re.Match[str]) -> list[Step]:
    """A pass is written as the king's move to its own cell."""
    cell = judge.board.index.get(move["target"])
    if cell is None or cell not in position.royals(position.seat) or move["letter"] != "K":
        return []
    return [step for step in judge.candidates(position) if step.text == move["target"] * 2]


def _western(judge: Judge, position: Position, move: re.Match[str]) -> list[Step]:
    def cell(name: str) -> int:
        rank = int(name[-1]) if name[-1].isdigit() else ord(name[-1]) - ord("a") + 1
        found = kanji.cell_at(judge.board, int(name[:-1]), rank)
        return -1 if found is None else found

    steps = list(_reaching(judge, position, move, cell(move["target"])))
    if move["origin"]:
        steps = [step for step in steps if step.origin == cell(move["origin"])]
    elif not move["letter"]:
        return []
    if move["letter"] and not move["sign"]:
        return steps
    return japanese.with_promotion(judge, steps, promotes=move["sign"] in ("+", "-"))
