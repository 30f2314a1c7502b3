"""Position text: FEN, with room for hands and for whatever else the rules keep."""

import re

from fairykit.core.judge import Judge
from fairykit.core.pieces import Piece
from fairykit.core.position import Position
from fairykit.notation.rows import Rows
from heterodox import InvalidPosition
from heterodox.errors import ImplausiblePosition

MAX_LENGTH = 8192
_ABSENT = ["", "", "-", "-"]
#: The clocks and move numbers that are usual, and so need no closer look.
_COUNTS = frozenset(map(str, range(256)))
#: Counts stop here, so that no move makes one too long to read.
_LAST_COUNT = str(10**12)


def within_length(typed: str) -> str:
    if len(typed) > MAX_LENGTH:
        raise ImplausiblePosition(f"position text is limited to {MAX_LENGTH} characters")
    return typed


def capped(digits: str) -> str:
    return digits if len(digits) < len(_LAST_COUNT) else _LAST_COUNT


class Fen:
    """`placement[hand] seat castling en-passant [counter] clock number [name:text ...]`"""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.seat_letters = judge.army.seat_letters
        self._seats = {"": 0} | {
            case(letter): seat
            for seat, letter in enumerate(self.seat_letters)
            for case in (str.lower, str.upper)
        }
        #: The rules that have state, by their slot or, for an extra field, their name.
        self._slots = {
            rule.name if rule.slot == "extra" else rule.slot: rule
            for rule in judge.rulebook.rules
            if rule.slot
        }
        self._extras = [name for name, rule in self._slots.items() if rule.slot == "extra"]
        self._keyed_apart = any(rule.slot for rule in judge.rulebook.using("key"))
        self._rows = Rows(judge.army)

    # Reading

    def read(self, text: str) -> Position:
        """Refuses bad text. Whether play can go on from the position is for the rules to say."""
        fields = text.split()
        texts: dict[str, str] = {}
        if len(fields) != 6 or fields[4] not in _COUNTS or fields[5] not in _COUNTS:
            if len(fields) > 3 and fields[2].replace("+", "").isdigit():
                fields[2:2] = _ABSENT[2:]  # Fairy-Stockfish's short form goes straight to counts.
            fields = (fields + _ABSENT[len(fields) :])[:4] + self._read_tail(fields[4:], texts)
        board, seat, castling, en_passant, clock, number = fields
        placement, _, hand = board.partition("[")
        rows = self.rows_of(placement)
        texts["castling"], texts["en_passant"] = castling.strip("-"), en_passant.strip("-")
        if "count" in self._slots and en_passant.isascii() and en_passant.isdigit():
            texts["count"], texts["en_passant"] = f"{capped(en_passant)} {clock}", ""
        if hand or len(rows) != len(self.judge.board.rows):
            texts["hand"] = self._hand(rows, hand)
        if seat not in self._seats:
            known = " or ".join(self.seat_letters)
            raise InvalidPosition(f"the side to move must be {known}, not {seat!r:.20}")
        position = self._rows.read(rows)
        position.seat = self._seats[seat]
        position.clock, position.number = int(clock), int(number) or 1
        for slot, rule in self._slots.items():
            rule.read(position, texts.get(slot, ""))
        return position

    def rows_of(self, placement: str) -> list[str]:
        """The text of each row. A game with a spelling of its own turns it into ours here."""
        return placement.split("/")

    def men_of(self, text: str) -> list[Piece | None]:
        """Just the board of a well-formed position text."""
        return self._rows.men(self.rows_of(re.split(r"[\s\[]", text.strip())[0]))

    def _hand(self, rows: list[str], bracketed: str) -> str:
        """The hand, from what follows its opening bracket or else from one row too many."""
        if bracketed and not bracketed.endswith("]"):
            raise InvalidPosition("the hand's bracket is not closed")
        hand, height = bracketed[:-1], len(self.judge.board.rows)
        if len(rows) == height + 1 and not bracketed and "hand" in self._slots:
            hand = rows.pop()
        if rows == [""]:
            raise InvalidPosition("the position text is empty")
        if len(rows) != height:
            raise InvalidPosition(f"the board has {height} rows, not {len(rows)}")
        if hand.strip("-") and "hand" not in self._slots:
            raise InvalidPosition("this game has no men in hand")
        return hand.strip("-")

    def _read_tail(self, fields: list[str], texts: dict[str, str]) -> list[str]:
        """The clock and the move number. The rules' fields are added to `texts`."""
        numbers: list[str] = []
        for field in fields:
            if field.isascii() and field.isdigit() and len(numbers) < 2:
                numbers.append(capped(field))
            elif (name := field.partition(":")[0]) in self._extras:
                texts[name] = field[len(name) + 1 :]
            elif "counter" in self._slots and "counter" not in texts:
                texts["counter"] = field
            else:
                raise InvalidPosition(f"the field {field!r:.40} means nothing in this game")
        return numbers + ["0", "1"][len(numbers) :]

    # Writing

    def write(self, position: Position) -> str:
        placement, fields = position.memo.get(Fen) or self._parts(position)
        hand, counter = fields.get("hand"), fields.get("counter")
        en_passant, clock = fields.get("en_passant"), str(position.clock)
        if fields.get("count"):
            # A running count's limit and progress take the place of these two.
            en_passant, clock = fields["count"].split()
        text = (
            f"{placement}{'' if hand is None else f'[{hand}]'} {self.seat_letters[position.seat]}"
            f" {fields.get('castling') or '-'} {en_passant or '-'}"
            f"{'' if counter is None else f' {counter}'} {clock} {position.number}"
        )
        for name in self._extras:
            if fields[name]:
                text += f" {name}:{fields[name]}"
        return text

    def key(self, position: Position) -> str:
        """What must be equal for a position to count as repeated."""
        placement, fields = self._parts(position)
        if self._keyed_apart:
            fields = {slot: rule.key(position) for slot, rule in self._slots.items()}
        return f"{placement} {position.seat} {' '.join(fields.values())}"

    def _parts(self, position: Position) -> tuple[str, dict[str, str]]:
        """The board's text and each rule's. A turn ends with the key, so `write` can reuse them."""
        fields = {}
        for slot, rule in self._slots.items():
            fields[slot] = rule.write(position)
        parts = position.memo[Fen] = self.placement(position), fields
        return parts

    def placement(self, position: Position) -> str:
        return self._rows.write(position)
