"""SFEN, the position text of the Japanese games."""

import re
from functools import cached_property

from fairykit import Position, Turn
from fairykit.notation.fen import Fen, capped
from heterodox import InvalidPosition

_SIDES = ("b", "w")
_FEN_ONLY = re.compile(r"\s*(?:\S*\[|\S+\s+\S+\s+(?:-\s+-|[0-9]+\s+[0-9]+)(?:\s|$))")
_NUMBER = re.compile(r"[0-9]+")


class CountedTurn(Turn):
    """The players take turns, one move each.

    Each player's turn has a number of its own.
    """

    def hand_over(self, position: Position) -> None:
        number = position.number
        super().hand_over(position)
        if isinstance(self.referee.fen, Sfen):
            position.number = number + 1


class Sfen(Fen):
    """`placement side field number`, where Sente is `b` and the field is the hands or the like.

    It also reads Fairy-Stockfish's FEN, which has the hands in brackets and Sente as `w`.
    What a variant's rules keep beyond that follows the number: `3+3 clock:4`.
    """

    def read(self, text: str) -> Position:
        fields = text.split()
        if not fields:
            return super().read(text)
        if _FEN_ONLY.match(text):
            return self._read_fen(fields)
        placement, side, field, number, *extras = fields + ["", "b", "-", "1"][len(fields) :]
        if side not in _SIDES:
            raise InvalidPosition(f"the side to move must be b or w, not {side!r:.20}")
        if not _NUMBER.fullmatch(number):
            raise InvalidPosition(f"{number!r:.20} is not a move number")
        named = {
            "castling": "-",
            "en_passant": "-" if "hand" in self._slots else field,
            "clock": "0",
        }
        for extra in extras.copy():
            name, _, value = extra.partition(":")
            if name in named and value:
                named[name] = value
                extras.remove(extra)
        if "hand" in self._slots:
            placement = f"{placement}[{field}]"
        seat = self.seat_letters[_SIDES.index(side)]
        position = super().read(" ".join([placement, seat, *named.values(), "1", *extras]))
        position.number = max(int(capped(number)), 1)
        return position

    def _read_fen(self, fields: list[str]) -> Position:
        if fields[2:3] and fields[2].isdigit():
            fields[2:2] = ["-", "-"]
        position = super().read(" ".join(fields))
        position.number = 2 * position.number - 1 + position.seat
        return position

    @cached_property
    def _has_clock(self) -> bool:
        return any(rule.name == "move-limit" for rule in self.judge.rulebook.rules)

    def write(self, position: Position) -> str:
        board, _, castling, cell, *extras = super().write(position).split()
        counter = [extras.pop(0)] if "counter" in self._slots else []
        clock, number, *extras = extras
        placement, _, hands = board.removesuffix("]").partition("[")
        has_hands = "hand" in self._slots
        named = {
            "castling": castling,
            "en_passant": cell if has_hands else "-",
            "clock": clock if self._has_clock else "-",
        }
        extras += [f"{name}:{value}" for name, value in named.items() if value != "-"]
        field = (hands or "-") if has_hands else cell
        return " ".join([placement, _SIDES[position.seat], field, number, *counter, *extras])
