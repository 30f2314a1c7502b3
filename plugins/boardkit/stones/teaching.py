"""How a game of stones shows what its pieces do."""

from typing import Any

from boardkit.drawing.lessons import Diagram, Lesson, Marks, diagram
from boardkit.stones.game import Stones


class StonesTeacher:
    def __init__(self, game: Stones[Any]) -> None:
        self.game = game
        self._specimens = {each.stone: each for each in game.specimens}

    def lessons(self) -> list[Lesson]:
        cell = self.game.board.cells[0]
        return [
            Lesson(stone, each.name, each.text, self.game.look(stone, cell))
            for stone, each in self._specimens.items()
        ]

    def diagrams(self, letter: str, work: int) -> list[Diagram]:
        specimen = self._specimens[letter]
        game = self.game.start(specimen.position, None, 0)
        steps = [step for step in game.legal() if not isinstance(step, str)]
        marks: Marks = {specimen.mark: sorted({step[0] for step in steps})}
        if specimen.cell:
            origin = game.board.index[specimen.cell]
            ends = sorted({step[-1] for step in steps if len(step) == 1 or step[0] == origin})
            hits = [cell for cell in ends if game.cells[cell][-1:] not in ("", game.own)]
            quiet = [cell for cell in ends if cell not in hits]
            marks = {"piece": [origin], specimen.mark: quiet, "capture": hits}
        return [diagram(game.board.layout, game.scene(None, None), marks, specimen.caption)]
