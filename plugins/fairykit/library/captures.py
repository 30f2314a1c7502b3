"""Ways of capturing other than by moving onto the victim."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from fairykit.core.board import Board
from fairykit.core.movement import Cells, Line
from fairykit.core.pieces import Piece, Step
from fairykit.core.rays import empty_run
from fairykit.library import geometry
from fairykit.library.auras import FreezesBack
from fairykit.library.powers import Mover, Power, Style, removing


class SideCapture(Power):
    """Each of its moves also captures whichever enemies stand on certain cells."""

    def struck(self, at: Mover, target: int) -> Iterable[int]:
        raise NotImplementedError

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        return [
            removing(step, filter(at.takes, self.struck(at, step.target)))
            for step in steps
            if step.target is not None
        ]


class Withdraws(Power):
    demands = (geometry.need_straight_lines,)

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        left_behind: dict[int | None, list[Cells]] = defaultdict(list)
        for ahead, behind in at.powers.survey.through[at.origin]:
            if behind and at.takes(behind[0]):
                for target in ahead[: empty_run(ahead, at.position.cells)]:
                    left_behind[target].append(behind[:1])
        # Round a seam, one cell can be reached by leaving either of two men.
        return [removing(s, cells) for s in steps for cells in left_behind[s.target] or [()]]


class Advances(Power):
    """It captures an enemy by stopping just short of it."""

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        ahead: dict[int | None, list[Cells]] = defaultdict(list)
        for ray in at.powers.survey.queen_rays[at.origin]:
            i = empty_run(ray, at.position.cells)
            if 0 < i < len(ray) and at.takes(ray[i]):
                ahead[ray[i - 1]].append((ray[i],))
        return [removing(s, cells) for s in steps for cells in ahead[s.target] or [()]]


class LeapsLong(Power):
    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        cells = at.position.cells
        for ray in at.powers.survey.queen_rays[at.origin]:
            jumped: list[int] = []
            for i, cell in enumerate(ray):
                if cells[cell] is not None:
                    if not at.takes(cell) or (i and cells[ray[i - 1]]):
                        break
                    jumped.append(cell)
                elif jumped and at.may_pass((ray[:i], ()), cell):
                    steps += (removing(step, jumped) for step in at.steps_to(cell))
        return steps


class Coordinates(SideCapture):
    demands = (geometry.need_squares,)

    def struck(self, at: Mover, target: int) -> Iterable[int]:
        board = at.powers.board
        file, rank = board.coordinates[target]
        kings = (board.coordinates[cell] for cell in at.position.royals(at.side))
        corners = (point for x, y in kings for point in ((file, y), (x, rank)))
        return {board.at[point] for point in corners if point in board.at} - {at.origin}


class Pinches(SideCapture):
    def struck(self, at: Mover, target: int) -> Iterable[int]:
        rays = at.powers.survey.rook_rays[target]
        return {ray[0] for ray in rays if len(ray) > 1 and at.is_friend(ray[1])} - {at.origin}


class Shoots(SideCapture):
    """A knight's move by either of two lame paths, which strikes one such leap further on."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        geometry.need_squares(board, piece)
        for vector in board.vectors(geometry.KNIGHT_LEAP):
            straight = tuple(int(part / 2) for part in vector)
            diagonal = tuple(map(int.__sub__, vector, straight))
            for target, _ in board.step(origin, vector):
                for middle, _ in (*board.step(origin, straight), *board.step(origin, diagonal)):
                    yield Line((target,), captures=False, clear=(middle,))

    def struck(self, at: Mover, target: int) -> Iterable[int]:
        leaps, step = at.powers.survey.knight_leaps[at.origin], at.powers.board.step
        ahead = {cell for leap in leaps if leap[0] == target for cell, _ in step(*leap)}
        return ahead - {at.origin}


class Stings(Power):
    """It captures along a queen's lines, and stays where it is."""

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        for ray in at.powers.survey.queen_rays[at.origin]:
            i = empty_run(ray, at.position.cells)
            if i < len(ray) and at.takes(ray[i]) and at.may_pass((ray[:i], ()), ray[i], stays=True):
                steps.append(self._sting(at, ray[i]))
        return steps

    def _sting(self, at: Mover, victim: int) -> Step:
        """Written like a lion's capture and return."""
        home, there = (at.powers.board.names[cell] for cell in (at.origin, victim))
        return Step(
            home + there + home,
            at.man,
            at.origin,
            at.origin,
            edits=((at.origin, None), (victim, None), (at.origin, at.man)),
            clicks=(at.origin, victim),
            victims=(victim,),
            san=f"{at.man.kind.letter}{home}x{there}-{home}",
            aliases=(home + there,),
        )


class Mirrors(FreezesBack):
    """It captures each man as that man captures."""

    lends = False

    def reach(self, at: Mover, steps: list[Step]) -> list[Step]:
        powers, direct = at.powers, []
        aside: dict[int, set[int]] = defaultdict(set)
        for style, cells in self._victims(at).items():
            mirror = powers.in_style(at, style)._replace(only=frozenset(cells))
            for step in powers.styled(mirror, style, refined=False):
                taken = cells.intersection(step.victims)
                if not taken or step.target is None or step.tag != "move":
                    continue
                if step.target in taken or step.target == at.origin:
                    direct.append(step)
                else:
                    aside[step.target] |= taken
        quiet = [step for step in steps if step.target not in aside]
        gathered = [
            removing(step, sorted(taken))
            for target, taken in aside.items()
            for step in at.steps_to(target)
        ]
        return quiet + direct + gathered

    def _victims(self, at: Mover) -> dict[Style, set[int]]:
        victims: dict[Style, set[int]] = defaultdict(set)
        for placed in chain(*at.position.placements):
            for style in sorted(at.powers.lent(placed.piece)) if at.takes(placed.cell) else ():
                victims[style].add(placed.cell)
        return victims
