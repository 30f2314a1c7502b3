"""Shogi's hands, as SFEN and USI write them."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from fairykit import Button, Piece, Position, Step
from fairykit.rules.drops import Drops
from fairykit.rules.piece_promotion import PLUS
from fairykit.rules.stranding import is_stranded
from heterodox import InvalidPosition
from heterodox_games.asian._sfen import Sfen

_COUNTED = re.compile(r"(?<![0-9])([1-9][0-9]{0,2})([A-Za-z])")


class ShogiDrops(Drops):
    marks = ()

    def bind(self) -> None:
        super().bind()
        # A game that builds on shogi with a board of its own has plain FEN.
        self._in_sfen = isinstance(self.referee.fen, Sfen)

    def cells_for(self, piece: Piece) -> Iterable[int]:
        stranding = self._turning is not None and self._turning.stranding
        cells = super().cells_for(piece)
        return (cell for cell in cells if stranding or not is_stranded(piece, cell))

    def as_captured(self, victim: Piece, owner: int) -> Piece:
        letter = victim.kind.letter
        return self.army.piece(letter.removeprefix(PLUS) if self.revert else letter, owner)

    def validate(self, position: Position) -> None:
        pawns = [kind for kind in self.army.kinds.values() if kind.pawn]
        if any(kind.moves != "fW" for kind in pawns) or self.per_file != {"pawns": 1}:
            return  # A variant's pawn may change its file.
        for seat, name in enumerate(self.info.seat_names):
            for pawn in (self.army.piece(kind.letter, seat) for kind in pawns):
                if self.limits.full_files(position, pawn, spare=1):
                    raise InvalidPosition(f"{name} has two unpromoted pawns on one file")

    def read(self, position: Position, text: str) -> None:
        super().read(position, _COUNTED.sub(lambda men: men[2] * int(men[1]), text))

    def write(self, position: Position) -> str:
        if not self._in_sfen:
            return super().write(position)
        counts = Counter(chain(*position.state[self.name])).items()
        return "".join([f"{n}{piece.text}" if n > 1 else piece.text for piece, n in counts])

    def _spelt(self, text: str) -> str:
        return text.replace("@", "*") if self._in_sfen else text

    def button(self, piece: Piece) -> Button:
        button = super().button(piece)
        return button._replace(text=self._spelt(button.text))

    def drop(self, piece: Piece, cell: int) -> Step:
        step = super().drop(piece, cell)
        return step.but(text=self._spelt(step.text))

    def describe(self) -> str:
        stranding = self._turning is not None and self._turning.stranding
        return super().describe() + " No man is dropped where it could never move." * (
            not stranding
        )
