"""The men of one game: it makes each once, and reads and writes its text."""

import re
from collections.abc import Callable, Sequence
from itertools import chain
from string import ascii_letters
from weakref import WeakValueDictionary

from boardkit.errors import InvalidDefinition
from boardkit.lazy import Lazy
from fairykit.core.board import Board
from fairykit.core.pieces import NEUTRAL, SHARED_MARK, Kind, Men, Piece, Stack, Step
from fairykit.core.rulebook import Rulebook
from heterodox import GameInfo, InvalidPosition, spend

#: A letter, a prime for the third and fourth seats, marks, and the men beneath: `(DA)'~{b}<pN>`.
_PARTS = (r"\(\+?[A-Za-z]+\)|\+?[A-Za-z]|\*", "'?", r"(?:[~^!%$=?]|\{[\w+-]+\})*", r"(?:<[^<>]*>)?")
MAN_PATTERN = "".join(f"(?:{part})" for part in _PARTS)
# Left uncompiled until a man is more than one letter, for the sake of a cold start.
_MAN = "".join(f"({part})" for part in _PARTS)
_MARK = r"\{([\w+-]+)\}|(.)"
_Identity = tuple[str, int, frozenset[str], Stack]


class Army:
    def __init__(
        self,
        board: Board,
        kinds: Sequence[Kind],
        rulebook: Rulebook,
        info: GameInfo,
        array: Callable[[], Men],
    ) -> None:
        """`array` gives the men of the starting position, which can only be read with an army."""
        self.board, self._rulebook, self._array = board, rulebook, array
        #: How position text and legend keys name each seat.
        self.seat_letters = (
            "wb" if info.seats == 2 else "".join(name[0].lower() for name in info.seat_names)
        )
        self.kinds = {kind.letter: kind for kind in kinds}
        self._letters = {alias: kind.letter for kind in kinds for alias in kind.aliases}
        #: For each owner, the seats that it plays against.
        self.enemies: dict[int, tuple[int, ...]] = {NEUTRAL: ()}
        for side in info.sides:
            others = tuple(seat for seat in range(info.seats) if seat not in side)
            self.enemies.update(dict.fromkeys(side, others))
        self._plain: dict[_Identity, Piece] = {}
        # Marks and stacks combine without end, so those men are kept only while in use.
        self._rare: WeakValueDictionary[_Identity, Piece] = WeakValueDictionary()
        #: The men in a text that holds nothing else.
        self.read_all = Lazy(self._read_all, limit=1024).__getitem__

    def kind(self, letter: str) -> Kind:
        if letter not in self.kinds:
            known = ", ".join(self.kinds)
            raise InvalidDefinition(f"there is no man {letter!r:.20}; the men are {known}")
        return self.kinds[letter]

    def piece(
        self, letter: str, owner: int, marks: frozenset[str] = frozenset(), under: Stack = ()
    ) -> Piece:
        identity = letter, owner, marks, under
        made = self._rare if under or len(marks) > 2 else self._plain
        piece = made.get(identity)
        if piece is None:
            if self.kind(letter).shared and SHARED_MARK not in marks:
                return self.piece(letter, owner, marks | {SHARED_MARK}, under)
            spend(2)
            piece = Piece(self, self.kind(letter), owner, marks, under)
            for equip in self._rulebook.equip:
                equip(piece)
            piece = made.setdefault(identity, piece)
        return piece

    def arrivals(self, step: Step) -> tuple[Step, ...]:
        """The forms that the rules give a plain move, such as one for each promotion."""
        steps: tuple[Step, ...] = (step,)
        for arrivals in self._rulebook.arrivals:
            steps = tuple(chain.from_iterable(map(arrivals, steps)))
        return steps

    def start_cells(self, piece: Piece) -> frozenset[int]:
        """A pawn's double-step cells; for any other man, where its like stand in the array."""
        if piece.kind.pawn:
            return self.board.pawn_cells(piece.facing)
        return frozenset(
            cell
            for cell, man in enumerate(self._array())
            if man and man.kind is piece.kind
            if piece.kind.shared or man.camp == piece.owner
        )

    def value(self, piece: Piece) -> float:
        """A man's worth in pawns. Unless its kind says, this grows with its average reach."""
        if piece.shared:
            return 0
        if piece.kind.value is not None:
            return piece.kind.value
        sample = self.board.cells[:: len(self.board.cells) // 7 + 1]
        return 1 + sum(len(piece.placements[cell].steps) for cell in sample) / len(sample) / 3

    def spell(self, piece: Piece) -> str:
        """Upper case for the first and third seats, lower case for the second and fourth."""
        letter = piece.kind.letter.lower() if piece.camp in (1, 3) else piece.kind.letter
        written = sorted(piece.marks - {SHARED_MARK} if piece.kind.shared else piece.marks)
        marks = (f"{{{mark}}}" if mark[-1].isalnum() else mark for mark in written)
        under = "".join(man.text for man in piece.under)
        return (
            (letter if len(letter.lstrip("+")) == 1 else f"({letter})")
            + ("'" if piece.owner > 1 else "")
            + "".join(marks)
            + (f"<{under}>" if under else "")
        )

    def legend_key(self, piece: Piece) -> str:
        """Such as `wK`: letters, digits and underscores only."""
        owner = "x" if piece.owner == NEUTRAL or piece.shared else self.seat_letters[piece.owner]
        parts = (piece.kind.letter, *sorted(piece.marks))
        return owner + "_".join("".join(map(_for_a_key, part)) for part in parts)

    def _read(self, written: str, prime: str = "", mark_text: str = "", under: str = "") -> Piece:
        man = written + prime + mark_text + under
        letter = written.strip("()").upper()
        kind = self.kinds.get(self._letters.get(letter, letter))
        owner = written.islower() + 2 * bool(prime)
        if kind is None or owner >= len(self.seat_letters):
            raise InvalidPosition(f"this game has no man {man!r:.20}")
        marks = frozenset(map("".join, re.findall(_MARK, mark_text) if mark_text else ()))
        if unknown := marks - self._rulebook.marks:
            if SHARED_MARK in unknown:
                raise InvalidPosition(f"a neutral man, as {man:.20}, needs the rule neutral-men")
            raise InvalidPosition(f"this game has no mark {min(unknown)!r:.20}, as in {man:.20}")
        if under and not self._rulebook.stacks:
            raise InvalidPosition(f"men do not stack in this game, as in {man:.20}")
        if kind.neutral and SHARED_MARK in marks:
            raise InvalidPosition(f"the {kind.name} belongs to nobody, so write it without =")
        owner = NEUTRAL if kind.neutral else owner
        return self.piece(kind.letter, owner, marks, self.read_all(under[1:-1]))

    def _read_all(self, text: str) -> Stack:
        spend(len(text) / 2)
        if not text.strip(ascii_letters):
            return tuple(map(self._read, text))
        if stray := re.sub(_MAN, "", text):
            raise InvalidPosition(f"{stray[0]!r} is not a man")
        return tuple(self._read(*parts) for parts in re.findall(_MAN, text))


def _for_a_key(char: str) -> str:
    return char if char.isascii() and char.isalnum() else f"{ord(char):x}"
