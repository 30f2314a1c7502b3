"""Writes a turn for people: as SAN if that reads back as the same turn, else as canonical text."""

from collections.abc import Callable, Sequence

from boardkit.lazy import Lazy
from fairykit.core.pieces import Kind, Step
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
        self._rules_that_move = Lazy(self._find_rules_that_move)
        self._names_origins = notation.names_origins()
        #: Whether `san` is sure to tell the men's own moves apart.
        self._orthodox = (
            self.judge.moves_are_plain
            and self._names_origins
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
        """Whether another step to the same cell might be read from this one's SAN."""
        if step.piece is None or step.origin is None or step.tag in self._claimants:
            return False
        judge, target, alike = self.judge, step.target, self._namesakes[step.piece.kind.letter]
        if self._orthodox and step.tag == "move":
            for steps in self._rules_that_move[step.piece.kind.letter]:
                if steps(position, None):
                    break
            else:
                return False
            others = judge.unclaimed_steps(position, None)
        else:
            men = position.placements[position.seat]
            if not judge.rulebook.extend_reach:
                men = [placed for placed in men if target in placed.watched]
            men = [placed for placed in men if placed.piece.kind.letter in alike]
            others = judge.steps_to(position, men, target)
        for other in others:
            is_beside = other.target == target and other.text != step.text
            if is_beside and self._may_be_confused(position, step, other, alike):
                return True
        return False

    def _find_rules_that_move(self, letter: str) -> list[Callable[[Position, None], object]]:
        return [
            rule.steps
            for rule in self.judge.rulebook.using("steps")
            if not rule.syntax and (rule._movers is None or letter in rule._movers)
        ]

    def _may_be_confused(
        self, position: Position, step: Step, other: Step, alike: set[str]
    ) -> bool:
        from fairykit.notation.spellings import tidy  # It reads `=+S` as it does `=S`.

        if other.origin != step.origin and (not other.piece or other.piece.kind.letter in alike):
            return not (self._names_origins and _are_rivals(step, other))
        is_plain = step.tag == other.tag == "move" and not (step.san or other.san or other.aliases)
        if is_plain and other.origin == step.origin and self.notation.tells_apart(step, other):
            return False
        san = self.notation.san
        return tidy(san(position, step)) in map(tidy, (san(position, other), *other.aliases))

    def _reads_as(self, position: Position, san: str, text: str) -> bool:
        try:
            return self.notation.turn_text(self.notation.read_turn(position, san)) == text
        except IllegalMove:
            return False


def _are_rivals(*steps: Step) -> bool:
    """Whether these are plain moves by like men, which SAN tells apart by their origins."""
    symbols = {step.piece and step.piece.symbol for step in steps}
    return len(symbols) == 1 and all(s.tag == "move" and not (s.san or s.aliases) for s in steps)


def _names(kind: Kind) -> set[str]:
    """What can stand for a kind when a move is read. Any pawn can go without a letter."""
    return {kind.letter.lstrip("+"), *kind.aliases, *[""] * kind.pawn}
