"""Shogi's hands, and the three drops that it bars."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from fairykit import Button, Piece, Position, Step
from fairykit.rules.drops import Drops
from heterodox import InvalidPosition
from heterodox_games.asian._promotion import is_stranded
from heterodox_games.asian._shogiban import PLUS

_COUNTED = re.compile(r"(?<![0-9])([1-9][0-9]{0,2})([A-Za-z])")


class ShogiDrops(Drops):
    """No drop where a man could never move, no second pawn on a file, no mate by a pawn's drop."""

    marks = ()

    def cells_for(self, piece: Piece) -> Iterable[int]:
        return (cell for cell in self.board.cells if not is_stranded(piece, cell))

    def as_captured(self, victim: Piece, owner: int) -> Piece:
        return self.army.piece(victim.kind.letter.removeprefix(PLUS), owner)

    def may_hold(self, piece: Piece) -> bool:
        return super().may_hold(piece) and not piece.kind.letter.startswith(PLUS)

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        files = None
        for step in super().steps(position, origin):
            if step.piece and step.piece.kind.pawn and step.target is not None:
                if files is None:
                    files = self._pawn_files(position, position.seat)
                if self._file(step.target) in files or self._mates(position, step):
                    continue
            yield step

    def _file(self, cell: int) -> int:
        return self.board.coordinates[cell][0]

    def _pawn_files(self, position: Position, seat: int) -> list[int]:
        return [self._file(cell) for cell in position.men(seat) if position[cell].kind.pawn]

    def _mates(self, position: Position, drop: Step) -> bool:
        assert drop.piece is not None and drop.target is not None
        for cell in drop.piece.placements[drop.target].attacks:
            king = position.cells[cell]
            if king and king.royal and king.owner in drop.piece.prey:
                after = position.edited(drop.edits)
                after.seat = king.owner
                # A pawn's check cannot be blocked, so no drop could answer it.
                moves = (self.referee.reach(after, man) for man in after.men(king.owner))
                return not any(self.referee.is_legal(after, s) for s in chain.from_iterable(moves))
        return False

    def explain(self, position: Position, text: str) -> str | None:
        letter, sign, name = text.partition("*")
        cell, hand = self.board.index.get(name), self.held(position, position.seat)
        piece = next((piece for piece in hand if piece.kind.letter == letter), None)
        if not sign or piece is None or cell is None or position.cells[cell]:
            return super().explain(position, text)
        if is_stranded(piece, cell):
            return f"a {piece.kind.name} cannot be dropped on {name}, where it could never move"
        if self._file(cell) in self._pawn_files(position, position.seat):
            return f"you already have an unpromoted pawn on the file of {name}"
        return "a pawn may not be dropped to give mate"

    def validate(self, position: Position) -> None:
        if any(kind.pawn and kind.moves != "fW" for kind in self.army.kinds.values()):
            return  # A variant's pawn may change its file.
        for seat, name in enumerate(self.info.seat_names):
            files = self._pawn_files(position, seat)
            if len(set(files)) < len(files):
                raise InvalidPosition(f"{name} has two unpromoted pawns on one file")

    def read(self, position: Position, text: str) -> None:
        super().read(position, _COUNTED.sub(lambda men: men[2] * int(men[1]), text))

    def write(self, position: Position) -> str:
        counts = Counter(chain(*position.state[self.name])).items()
        return "".join([f"{n}{piece.text}" if n > 1 else piece.text for piece, n in counts])

    def button(self, piece: Piece) -> Button:
        return super().button(piece)._replace(text=f"{piece.kind.letter}*")

    def drop(self, piece: Piece, cell: int) -> Step:
        step = super().drop(piece, cell)
        return step.but(text=step.text.replace("@", "*"))
