"""Chess in which any man may castle with any other."""

import re
from collections.abc import Iterator

from boardkit.lazy import Lazy
from fairykit import Piece, Position, Step, Variant
from fairykit.boards.flat import require_flat
from fairykit.core.board import KING_STEP
from fairykit.core.movement import Cells
from fairykit.core.pieces import Clicks
from fairykit.core.rays import empty_run, rays_of
from fairykit.rules.two_men import MovesTwoMen, TwoManStep
from heterodox_games.classic.chess import chess

#: The leader's cell, the cell that it passes, the one that it lands on, and the other man's.
Way = tuple[int, int, int, int]


class Highcastling(MovesTwoMen):
    """A man goes two cells towards another in line with it, which comes to the cell between."""

    name = "highcastling"
    syntax = "e2e4&e7e3"
    changes = ("one-mover",)
    voids = ("castling", "en-passant")

    def bind(self) -> None:
        require_flat(self.board, "highcastling")
        self.rays = rays_of(self.board, KING_STEP)
        self._steps = Lazy(self._make_step, limit=8192)

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        cells, seat = position.cells, position.seat
        for cell in position.men(seat):
            if origin in (None, cell):
                for ray in self.rays[cell]:
                    gap = empty_run(ray, cells)
                    if 2 <= gap < len(ray) and self._leads(position, cell, ray, gap):
                        way = cell, ray[0], ray[1], ray[gap]
                        yield self._steps[position[cell], position[ray[gap]], way, gap]

    def _leads(self, position: Position, cell: int, ray: Cells, gap: int) -> bool:
        """Two friends two cells apart end up alike whichever leads, so that is listed once."""
        man, other = position[cell], position[ray[gap]]
        if gap > 2 or other.owner != man.owner:
            return True
        points = self.board.coordinates
        return (not man.royal, points[cell]) < (not other.royal, points[ray[gap]])

    def _make_step(self, key: tuple[Piece, Piece, Way, int]) -> Step:
        man, other, way, gap = key
        origin, passed, target, far = way
        start, middle, end, away = (self.board.names[cell] for cell in way)
        lead, follow = f"{_letter(man)}{start}-{end}", f"{_letter(other)}{away}-{middle}"
        aliases = []
        if other.owner == man.owner:
            if gap == 2:
                aliases += [f"{away}{middle}&{start}{end}", f"{follow}&{lead}"]
            aliases += self._as_castling(man, other, way)
        return TwoManStep(
            f"{start}{end}&{away}{middle}",
            man,
            origin,
            target,
            ((origin, None), (far, None), (target, man), (passed, other)),
            # The second click on the leader tells this from its plain move to the same cell.
            (origin, origin, target),
            tag=self.name,
            san=f"{lead}&{follow}",
            aliases=tuple(aliases),
            other_origin=far,
            other_target=passed,
        )

    def _as_castling(self, man: Piece, other: Piece, way: Way) -> list[str]:
        """The usual spellings, if this is an orthodox castling."""
        origin, _, target, far = way
        array, row = self.referee.array, self.board.home_row(man.owner)
        in_place = array[origin] is man and array[far] is other
        if man.royal and in_place and far in (row[0], row[-1]):
            names = self.board.names
            return ["O-O" if far == row[-1] else "O-O-O", names[origin] + names[target]]
        return []

    def explain(self, position: Position, text: str) -> str | None:
        if text in ("OO", "OOO"):
            return "you cannot castle: the king and that rook must be at home, with nothing between"
        if "&" not in text:
            return None
        named = re.search(r"[a-z][0-9]+", text)
        origin = self.board.index.get(named[0]) if named else None
        open_to_it = [] if origin is None else [step.text for step in self.steps(position, origin)]
        return (
            "to highcastle, your man goes two squares towards another that is in line with it "
            "across two or more empty squares, and that one comes to the square passed over"
            + (f": {' or '.join(open_to_it)}" if open_to_it else "")
        )

    def prompt(self, position: Position, selection: Clicks, steps: list[Step]) -> str | None:
        if len(selection) == 2:
            return "Choose where it lands, two cells towards the other piece."
        again = len(selection) == 1 and any(step.tag == self.name for step in steps)
        return "Choose where it goes, or choose it again to highcastle." if again else None


def _letter(piece: Piece) -> str:
    return "" if piece.kind.pawn else piece.kind.letter


highcastle = Variant(
    "highcastle",
    base=chess,
    name="Highcastle Chess",
    family="Push, pull and convert",
    summary="Any piece may castle with any other, even an enemy.",
    aliases=("high castle",),
    about="""
        Instead of a normal move you may highcastle. Take any man of yours and any man of either
        side on the same rank, file or diagonal, with two or more squares between them, all empty.
        Yours goes two squares towards the other, which is put on the square that yours passed
        over: `e2e4&e7e3`. Click your man twice to see where it can highcastle to.

        Either man may have moved before, and nothing is captured. All that matters is that your
        king is safe afterwards: it may leave check or cross it, and you may drag the enemy king
        into check. Ordinary castling is just one highcastle. Two friends with exactly two squares
        between them end up alike whichever leads; that move is listed under the king, or else
        under the man nearer the a-file or the first rank.

        There is no en passant, and a pawn that is back on its second rank has its double step
        again. Checkmate wins.
    """,
    credit="Invented by Ed Pegg Jr., 1988.",
    rules=[Highcastling()],
)
