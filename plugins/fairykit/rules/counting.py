"""The counts by which the chess of South-East Asia limits an endgame."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from fairykit.core.pieces import Piece
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.results import latest_first
from fairykit.rules.settings import in_words, letters_of
from heterodox import InvalidState, Outcome

_BOARDS_HONOUR = 64
#: The moves that a bare king is given: the first that fits, as (how many, which men, moves).
_PIECES_HONOUR = (
    (2, "rook", 8),
    (1, "rook", 16),
    (2, "khon", 22),
    (2, "knight", 32),
    (1, "khon", 44),
)
_ASEAN = ((1, "rook", 16), (1, "khon", 44), (1, "knight", 64))
_LONGEST = 10**12


class _Count(NamedTuple):
    """Both in turns, not rounds."""

    limit: int
    reached: int


class Counting(Rule):
    """An endgame is drawn if the stronger side does not mate within a count of moves.

    Position text has a running count in place of the en passant cell and the clock.
    """

    name = "counting"
    slot = "count"

    def __init__(
        self,
        style: Literal["makruk", "cambodian", "asean"] = "makruk",
        rook: str = "R",
        khon: str = "S",
        knight: str = "N",
    ) -> None:
        """`rook`, `khon` and `knight` are the men that shorten a count; "" if there is none."""
        self.style, self.rook, self.khon, self.knight = style, rook, khon, knight

    def bind(self) -> None:
        men = {"rook": self.rook, "khon": self.khon, "knight": self.knight}
        letters = {role: letters_of(self, given.split()) for role, given in men.items()}
        self._honours = [
            (least, letters[role], moves)
            for least, role, moves in (_ASEAN if self.style == "asean" else _PIECES_HONOUR)
            if letters[role]
        ]

    def describe(self) -> str:
        honours = in_words(
            [
                f"{moves} against {'one' if least == 1 else 'two'} "
                f"{self.army.kinds[letters[0]].name}{'s' * (least > 1)}"
                for least, letters, moves in self._honours
            ]
        )
        bare = "Once no pawn is left, a bare king draws by surviving a count of moves"
        if self.style == "asean":
            return f"{bare}: {honours}."
        start = "no pawn is left" if self.style == "makruk" else "a side has at most three men"
        return (
            f"The game is drawn {_BOARDS_HONOUR} moves after {start}. {bare} that begins at the "
            f"number of men on the board: {honours}, or else {_BOARDS_HONOUR}."
        )

    def _moves_given(self, position: Position, seat: int) -> int:
        """How far the seat may count; 0 if it may not."""
        own, enemies = position.placements[seat], self.referee.enemy_placements(position, seat)
        theirs = Counter(placed.piece.kind.letter for placed in enemies)
        honours = self._honours
        shortest = next((n for least, men, n in honours if sum(theirs[m] for m in men) >= least), 0)
        has_pawns = any(man.kind.pawn for man in _men(position))
        if self.style == "asean":
            return 0 if has_pawns or len(own) > 1 else shortest
        if len(enemies) == len({placed.piece.owner for placed in enemies}):
            return 0
        moves = _BOARDS_HONOUR if len(own) > 1 else shortest or _BOARDS_HONOUR
        if self.style == "makruk":
            return 0 if has_pawns else moves
        # The Cambodian count is lost on reaching its limit, not on passing it.
        return 0 if len(own) > 3 or (has_pawns and len(own) == 1) else moves - 1

    def end_turn(self, before: Position, after: Position) -> None:
        count: _Count | None = before.state[self.name]
        count = count and _Count(count.limit, count.reached + 1)
        mover, seats, men = before.seat, self.info.seats, _men(after)
        # The men on the board are taken as moves already counted.
        head_start = 0 if self.style == "asean" else seats * len(men)
        took_pawn = any(victim.kind.pawn for _, victim in after.taken)
        by_bare_king = took_pawn and len(after.placements[mover]) == 1
        if head_start and by_bare_king and (moves := self._moves_given(after, mover)):
            count = _Count(seats * moves, head_start - 1)
        for seat in reversed(latest_first(self, after)):
            is_bare = len(after.placements[seat]) == 1
            may_begin = count is None or (is_bare and _fewer(men, _men(before)))
            if seat != mover and may_begin and (moves := self._moves_given(after, seat)):
                count = _Count(seats * moves, head_start if is_bare else 0)
                break
        after.state[self.name] = count

    def draw(self, position: Position) -> Outcome | None:
        count: _Count | None = position.state[self.name]
        # The count runs even without automatic draws, since position text shows it.
        if count and count.reached > count.limit and self.referee.options["auto_draw"]:
            return Outcome.draw(self.info, "counting")
        return None

    def read(self, position: Position, text: str) -> None:
        count = _Count(*map(int, text.split())) if text else None
        position.state[self.name] = count if count and count.limit else None
        if position.state[self.name]:
            position.clock = 0

    def write(self, position: Position) -> str:
        count: _Count | None = position.state[self.name]
        return f"{count.limit} {count.reached}" if count else ""

    def key(self, position: Position) -> str:
        return ""

    def dump(self, position: Position) -> Any:
        """The clock, whose place in position text a count takes."""
        return position.clock if position.state[self.name] else None

    def load(self, position: Position, stored: Any) -> None:
        if stored is not None:
            if type(stored) is not int or not 0 <= stored <= _LONGEST:
                raise InvalidState("the state's clock is malformed")
            position.clock = stored

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        if count := position.state[self.name]:
            seats = self.info.seats
            yield "Count", f"{(count.reached + seats - 1) // seats} of {count.limit // seats}"


def _men(position: Position) -> list[Piece]:
    return [man for man in filter(None, position.cells) if not man.kind.neutral]


def _fewer(men: list[Piece], before: list[Piece]) -> bool:
    """Whether there are fewer men, or fewer pawns."""
    pawns, pawns_before = (sum(man.kind.pawn for man in each) for each in (men, before))
    return len(men) < len(before) or pawns < pawns_before
