"""A game's lessons: the sentence and the diagrams for each kind of man."""

from collections.abc import Iterator
from contextlib import suppress

from boardkit.drawing.lessons import Diagram, Lesson, Marks, diagram
from fairykit.core.pieces import Kind
from fairykit.files.describe.men import man_in_words
from fairykit.play.referee import Referee
from fairykit.teaching.casting import Casting
from fairykit.teaching.examples import Search
from fairykit.teaching.feats import Feat, one
from fairykit.teaching.stage import Stage
from heterodox.errors import TooCostly
from heterodox.protocol.budget import allowance


class Teacher:
    def __init__(self, referee: Referee, seat: int = 0, display: str | None = None) -> None:
        self.referee, self.display = referee, display
        self._casting = Casting(referee, seat)

    def lessons(self) -> list[Lesson]:
        return [self._lesson(kind) for kind in self.referee.army.kinds.values()]

    def _lesson(self, kind: Kind) -> Lesson:
        piece = self._casting.man(kind)
        look = self.referee.painter.layers(piece, self.display)
        sentences = [man_in_words(self.referee, piece)]
        kinds = self.referee.army.kinds
        if promoted := kinds.get(f"+{kind.letter}"):
            sentences.append(f"It promotes to the {promoted.name}.")
        elif kind.letter[0] == "+" and (plain := kinds.get(kind.letter[1:])):
            sentences.append(f"It is a promoted {plain.name}.")
        return Lesson(kind.letter, kind.name, " ".join(sentences), look)

    def diagrams(self, letter: str, work: int) -> list[Diagram]:
        """The piece alone, unless it can then do nothing, and what it does only among others.

        What cannot be found within so many units of work is left out.
        """
        piece = self._casting.man(self.referee.army.kind(letter))
        try:
            return self._diagrams(self._casting.stage(piece, kings=False), work)
        except (AssertionError, LookupError, StopIteration, ValueError):
            # An author's rule may well take the kings for granted.
            return self._diagrams(self._casting.stage(piece, kings=True), work)

    def _diagrams(self, alone: Stage, work: int) -> list[Diagram]:
        marks: Marks = {"move": sorted(alone.moves)}
        examples: list[Diagram] = []
        with suppress(TooCostly), allowance(work):
            search = Search(self._casting, alone)
            marks["capture"] = sorted(search.threats)
            examples += self._examples(search)
            if not examples and (moved := alone.elsewhere()):
                examples += self._examples(Search(self._casting, moved))
        if examples and not any(marks.values()):
            return examples
        return [self._drawn(alone, marks, _caption(alone, marks)), *examples]

    def _examples(self, search: Search) -> Iterator[Diagram]:
        for feat in search.feats():
            yield self._drawn(feat.stage, _marks(feat), feat.in_words())
        if frozen := search.frozen():
            stage, cells = frozen
            name, cell = stage.position[cells[0]].kind.name, self.referee.board.names[cells[0]]
            yield self._drawn(stage, {"freeze": cells}, f"Here the {name} on {cell} cannot move.")

    def _drawn(self, stage: Stage, marks: Marks, caption: str) -> Diagram:
        scene = self.referee.painter.scene(stage.position, stage.position.seat, self.display)
        scene.floods.clear()  # What the rules tint, such as a goal or a check, is not in the key.
        last = [cell for ends in stage.position.trail for cell in ends if cell is not None]
        marks = marks | {"piece": [stage.origin], "last": last}
        return diagram(self.referee.board.layout, scene, marks, caption)


def _caption(alone: Stage, marks: Marks) -> str:
    where = alone.referee.board.names[alone.origin]
    if "capture" not in marks:
        return f"From {where}. Its captures are not shown."
    if not any(marks.values()):
        return f"On {where}, it has no move of its own."
    ends = (
        alone.played[step].cells[step.target] for step in alone.played if step.target is not None
    )
    forms = {man.kind.letter: man for man in ends if man}
    if len(forms) == 1 and alone.piece.kind.letter not in forms:
        return f"From {where}. As it moves, it becomes {one(*forms.values())}."
    return f"From {where}."


def _marks(feat: Feat) -> Marks:
    stage = feat.stage
    return {
        "move": sorted(cell for cell in stage.moves if stage.position.cells[cell] is None),
        "capture": sorted(stage.victims),
        "affect": feat.disturbed + ([] if stage.piece.prey else feat.taken),
        "example": feat.path,
    }
