"""Writes a turn for people: as SAN if that reads back as the same turn, else as canonical text."""

from collections.abc import Sequence

from fairykit.core.pieces import Kind, Piece, Step
from fairykit.core.position import Position
from fairykit.notation.moves import Notation, PlayedStep
from heterodox import IllegalMove


class Scribe:
    """Reading back costs several times what a move does, so it is kept for turns in doubt."""

    def __init__(self, notation: Notation) -> None:
        self.notation, self.judge = notation, notation.judge
        kinds, cells = self.judge.army.kinds.values(), self.judge.board.index
        #: For each kind's letter, those of the kinds whose moves may be spelt as its own are.
        self._namesakes = {
            kind.letter: {other.letter for other in kinds if _names(kind) & _names(other)}
            for kind in kinds
        }
        # On a wide board `Raa1` and `Rxa1` each have a second reading.
        self._wide = any(n[0] == "x" or (n[1:2].isalpha() and n[1:] in cells) for n in cells)
        # So has `Bx4`, where a cell's name begins with a digit.
        self._wide |= type(notation).san is Notation.san and any(n[0].isdigit() for n in cells)
        # A notation that reads by what the mover can see may take any SAN for another try.
        self._blind = type(notation).read_turn is not Notation.read_turn
        self._respells = bool(self.judge.rulebook.respell)
        #: A rule that claims a syntax answers for the SAN of the steps that it tags with its name.
        self._claimants = {rule.name for rule in self.judge.rulebook.rules if rule.syntax}
        #: Whether `san` is sure to tell the men's own moves apart.
        self._orthodox = (
            self.judge.moves_are_plain
            and type(notation).san is Notation.san
            and all(len(letters) == 1 for letters in self._namesakes.values())
        )

    def write(self, steps: Sequence[PlayedStep], *, wins: bool) -> tuple[str, str]:
        """The turn's canonical text, and its SAN."""
        notation = self.notation
        text, san = notation.turn_text(steps), notation.turn_san(steps, wins=wins)
        doubtful = self._wide or self._blind or (self._respells and notation.respelt(san) != san)
        for before, step, _ in steps:
            doubtful = doubtful or self._has_twin(before, step)
        if doubtful and san != text and not self._reads_as(steps[0].before, san, text):
            san = text
        return text, san

    def _has_twin(self, position: Position, step: Step) -> bool:
        """Whether a like man has a step to the same cell, or this man another with the same SAN."""
        if step.piece is None or step.origin is None or step.tag in self._claimants:
            return False
        if self._orthodox and step.tag == "move":
            others = self.judge.unclaimed_steps(position, None)
        else:
            others = self._steps_beside(position, step, step.piece)
        for other in others:
            if other.target == step.target and other.text != step.text:
                from fairykit.notation.spellings import tidy  # It reads `=+S` as it does `=S`.

                sans = {tidy(self.notation.san(position, each)) for each in (step, other)}
                if other.origin != step.origin or len(sans) == 1:
                    return True
        return False

    def _steps_beside(self, position: Position, step: Step, man: Piece) -> list[Step]:
        """The steps among which a twin could be."""
        judge = self.judge
        if (pending := judge.pending(position)) is not None:
            return list(pending)
        alike, own = self._namesakes[man.kind.letter], position.placements[position.seat]
        men = [placed for placed in own if placed.piece.kind.letter in alike]
        if judge.rulebook.reach:
            cells = {step.origin, *(placed.cell for placed in men)}
            return [s for c in cells for s in judge.candidates(position, c) if s.origin == c]
        near = (placed.cell for placed in men if step.target in placed.watched)
        steps = [move for cell in near for move in judge.reach(position, cell)]
        steps += judge.unclaimed_steps(position, None)
        return list(judge.with_choices(position, (s for s in steps if s.target == step.target)))

    def _reads_as(self, position: Position, san: str, text: str) -> bool:
        try:
            return self.notation.turn_text(self.notation.read_turn(position, san)) == text
        except IllegalMove:
            return False


def _names(kind: Kind) -> set[str]:
    """What can stand for a kind when a move is read. Any pawn can go without a letter."""
    return {kind.letter.lstrip("+"), *kind.aliases, *[""] * kind.pawn}
