"""The quick way to read SAN, for the moves that make up nearly all of a record."""

import re
from typing import NamedTuple

from boardkit.lazy import Lazy
from fairykit.core.movement import Gate, is_open
from fairykit.core.pieces import Kind, Placement, Step
from fairykit.core.position import Position
from fairykit.notation.moves import Notation

_LONGEST = 8
_SAN = re.compile(r"(?:([A-Z])([a-w]?)([1-9]?)x?|([a-w])x)?([a-w][1-9])(=[A-Z])?[+#]?")
_CASTLING = re.compile(r"(O-O(?:-O)?)[+#]?")


class _Move(NamedTuple):
    kind: Kind
    origins: frozenset[int]
    target: int
    suffix: str
    #: A pawn that gives no file does not capture.
    quiet: bool


class PlainSan:
    """It answers only where `Notation` would give the same step, and leaves the rest to that."""

    def __init__(self, notation: Notation) -> None:
        self.judge = judge = notation.judge
        kinds = judge.army.kinds.values()
        self._applies = (
            type(notation) is Notation
            and judge.single_step
            and not (judge.rulebook.narrow or judge.rulebook.veto)
            and judge.moves_are_plain
            and not judge.rulebook.respell
            and all(len(kind.letter) == 1 and not kind.aliases for kind in kinds)
            and [kind.letter for kind in kinds if kind.pawn] == ["P"]
        )
        #: Whether some rule's step might be spelt as a man's own move is.
        self._rules_move_men = any(
            not rule.syntax and rule.name not in ("castling", "en-passant")
            for rule in judge.rulebook.using("steps")
        )
        self._places = list(map(judge.board.file_and_rank, judge.board.cells))
        self._parsed = Lazy(self._parse, limit=4096)
        self._ways = Lazy(_ways, limit=16384)

    def step(self, position: Position, text: str) -> Step | None:
        """The legal step that the text spells."""
        if not self._applies or not isinstance(text, str) or len(text) > _LONGEST:
            return None
        judge, move = self.judge, self._parsed[text]
        if move is None or (pins := judge.pins(position)) is None:
            return None
        if isinstance(move, str):
            castles = (s for s in judge.unclaimed_steps(position, None) if s.san == move)
            safe = pins.safe_among(castles)
            return safe[0] if len(safe) == 1 else None
        kind, origins, target, suffix, quiet = move
        cells, found = position.cells, None
        victim = cells[target]
        if victim and quiet:
            return None
        for placed in position.placements[position.seat]:
            if placed.piece.kind is kind and target in placed.watched and placed.cell in origins:
                ways, steps = self._ways[placed, target, victim is None]
                if victim and victim.owner not in placed.piece.prey:
                    return None
                # One way is looked at, where the man's table would list every move that it has.
                for way in ways:
                    if is_open(way, cells) and pins.allows(placed.cell, target):
                        if found or not (found := steps.get(suffix)):
                            return None
                        break
        if found and (self._rules_move_men or text[0] == "P"):
            for other in judge.unclaimed_steps(position, None):
                if other.target == target and not other.san:
                    return None
        return found

    def _parse(self, text: str) -> _Move | str | None:
        """A man's move, or the SAN of a castling."""
        if castling := _CASTLING.fullmatch(text):
            return castling[1]
        if not (san := _SAN.fullmatch(text)):
            return None
        letter, file, rank, pawn_file, target, suffix = san.groups("")
        board, kind = self.judge.board, self.judge.army.kinds.get(letter or "P")
        if kind is None or target not in board.index:
            return None
        origins = frozenset(
            cell
            for cell, (its_file, its_rank) in enumerate(self._places)
            if file + pawn_file in ("", its_file) and rank in ("", its_rank)
        )
        return _Move(kind, origins, board.index[target], suffix, not (letter or pawn_file))


def _ways(key: tuple[Placement, int, bool]) -> tuple[list[Gate], dict[str, Step | None]]:
    """What must be clear for a man to reach a cell, empty or not, and its steps there by suffix."""
    placed, target, is_empty = key
    gates = [
        (line.clear + line.cells[: line.cells.index(target)], line.screen)
        for line in placed.lines
        if target in line.cells and (line.quiet if is_empty else line.captures)
    ]
    steps: dict[str, Step | None] = {}
    for step in placed.steps.get(target, ()):
        steps[step.san_suffix] = None if step.san or step.san_suffix in steps else step
    return gates, steps
