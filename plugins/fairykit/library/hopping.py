"""Hops along a queen's lines that one screen cannot describe."""

from collections.abc import Iterator

from fairykit.core.board import KING_STEP, Board
from fairykit.core.movement import Line, Term
from fairykit.core.pieces import Piece, Step
from fairykit.core.rays import empty_run
from fairykit.library.powers import Mover, Power, removing


class EquihopInLine:
    """Over the first man on a queen's line, to the cell that is as far beyond it."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        for line in Term(KING_STEP, most=None).lines(board, piece, origin):
            ray = line.cells
            for hub in range(len(ray) // 2):
                end = 2 * hub + 1
                yield Line((ray[end],), clear=ray[:hub] + ray[hub + 1 : end], screen=(ray[hub],))


class HopsTwo(Power):
    """Over the first two men on a queen's line, to the cell just behind the second."""

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        cells = at.position.cells
        for ray in at.powers.survey.queen_rays[at.origin]:
            end = empty_run(ray, cells, empty_run(ray, cells) + 1) + 1
            can_land = end < len(ray) and (cells[ray[end]] is None or at.takes(ray[end]))
            if can_land and at.may_pass((ray[:end], ()), ray[end]):
                steps += at.steps_to(ray[end])
        return steps


class Devours(Power):
    """Over the first man on a queen's line, which it captures, to the empty cell just behind."""

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        cells = at.position.cells
        for ray in at.powers.survey.queen_rays[at.origin]:
            end = empty_run(ray, cells) + 1
            can_land = end < len(ray) and cells[ray[end]] is None and at.takes(ray[end - 1])
            if can_land and at.may_pass((ray[:end], ()), ray[end]):
                steps += (removing(step, [ray[end - 1]]) for step in at.steps_to(ray[end]))
        return steps
