"""Crazyhouse for two teams on two boards."""

from collections.abc import Iterator
from typing import Any, ClassVar, Self

from attrs import evolve, frozen

from fairykit import Position, Rule, Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.play.game import FairyGame
from fairykit.rules.castling import Castling
from fairykit.rules.drops import Drops
from fairykit.several.boards import SeveralBoards
from fairykit.several.tiles import Tiles
from fairykit.variant import reflowed
from heterodox import GameInfo, InvalidPosition, Option, Outcome
from heterodox_games.classic.chess import chess

#: Each seat's board and colour, in the order of the cycle, and its letter in position text.
SEATS = ((0, 0), (1, 0), (1, 1), (0, 1))
SEAT_LETTERS = "ABba"
_WAITING = "waiting"


class Waiting(Rule):
    """A player with no move is not mated if a man in hand would give one."""

    name = _WAITING

    def stuck(self, position: Position) -> Outcome | None:
        helped = position.copy()
        self.referee.rulebook.get(Drops).add(helped, self.army.piece("N", position.seat))
        return Outcome.draw(self.info, _WAITING) if self.referee.can_move(helped) else None


_board = Variant(
    "bughouse",
    base=chess,
    rules=[Drops(from_captures=False), Castling(regained=True), Waiting()],
    without=["move-limit", "repetition"],
)
_INFO = GameInfo(
    id="bughouse",
    name="Bughouse",
    family="Crazyhouse and drops",
    summary="Two teams on two boards: what you capture, your partner may drop.",
    aliases=("swedish", "tandem", "siamese chess", "doubles chess"),
    rules=reflowed("""
        White on board A partners Black on board B. A man that you capture goes to your partner's
        hand, a promoted one as a pawn. Instead of moving you may drop a man on any empty cell, even
        to mate, but not a pawn on the first or last rank. A rook dropped in its corner may castle
        with an unmoved king. Moves name their board: A:e2e4, B:N@f3.

        One mate wins for the team, but a check that a drop could block is not mate: a player with
        no move waits for a man. If both boards wait, a team that alone is in check loses, and
        otherwise it is a draw. Threefold repetition counts both boards; there is no move limit.

        Play goes White A, White B, Black B, Black A, skipping whoever cannot move. At free pace the
        boards run independently, and a player may sit, so the match needs a clock.
    """),
    credit="Traditional; its inventor is not known.",
    seat_names=("White A", "White B", "Black B", "Black A"),
    teams=((0, 2), (1, 3)),
    options=(Option("pace", "cycle", "Move in a fixed cycle, or freely.", ("cycle", "free")),),
)


@frozen(slots=False, kw_only=True)
class Bughouse(SeveralBoards):
    """Position text is `board A | board B`, and in the cycle `| seat`: one of A, B, b and a."""

    info: ClassVar[GameInfo] = _INFO
    labels: ClassVar[tuple[str, ...]] = ("A", "B")
    tiles: ClassVar[Tiles] = Tiles(
        Rectangle(8, 8), ["Board A", "Board B"], across=2, turned=[1], rotations=(0, 180, 0, 180)
    )

    #: The place in the cycle; None at free pace.
    turn: int | None

    def __attrs_post_init__(self) -> None:
        if self.turn is None:
            object.__setattr__(self, "info", _FREE_INFO)

    @classmethod
    def read(cls, parts: list[str], options: dict[str, Any]) -> Self:
        letter = parts.pop() if len(parts) == 3 else None
        if letter is not None and letter not in tuple(SEAT_LETTERS):
            raise InvalidPosition(f"the seat to move must be A, B, b or a, not {letter!r:.20}")
        a, b = (
            FairyGame.read(_board.referee(), text, typed=False)
            for text in cls.each_board(parts, _board.spec.start)
        )
        if options["pace"] == "free":
            return cls(options=options, boards=(a, b), turn=None)
        if letter is None:
            letter = "a" if b.now.number > a.now.number else "B" if a.now.seat else "A"
        return cls(options=options, boards=(a, b), turn=_next((a, b), SEAT_LETTERS.index(letter)))

    def position(self) -> str:
        cycle = [] if self.turn is None else [SEAT_LETTERS[self.turn]]
        return " | ".join([*(board.position() for board in self.boards), *cycle])

    def key(self) -> str:
        return f"{super().key()}|{self.turn}"

    def _seat_on(self, index: int) -> int:
        return SEATS.index((index, self.boards[index].now.seat))

    def movers(self) -> dict[int, int]:
        able = (index for index, board in enumerate(self.boards) if not board.status.outcome)
        return {i: self._seat_on(i) for i in able if self.turn in (None, self._seat_on(i))}

    def after(self, index: int, board: FairyGame) -> Self:
        other = self.boards[1 - index]
        if board.now.taken:
            drops, supplied = other.referee.rulebook.get(Drops), other.now.copy()
            for _, victim in board.now.taken:
                drops.add(supplied, drops.as_captured(victim, victim.owner))
            other = FairyGame(other.referee, supplied, other.last_turn())
        boards = (other, board) if index else (board, other)
        turn = None if self.turn is None else _next(boards, self.turn + 1)
        return evolve(self, boards=boards, turn=turn)

    def verdict(self) -> Outcome | None:
        stuck = {i: board.status.outcome for i, board in enumerate(self.boards)}
        for index, outcome in stuck.items():
            if outcome and outcome.reason == "checkmate":
                return Outcome.loss(self.info, self._seat_on(index), "checkmate")
        if not all(stuck.values()):
            return None
        checked = [
            self._seat_on(index)
            for index, board in enumerate(self.boards)
            if board.referee.in_check(board.now, board.now.seat)
        ]
        if len({seat % 2 for seat in checked}) == 1:
            return Outcome.loss(self.info, checked[0], "check with both boards waiting")
        return Outcome.draw(self.info, "both boards waiting")

    def why_not(self, index: int, seat: int | None) -> str:
        label, names = self.labels[index], self.info.seat_names
        if seat is not None and SEATS[seat][0] != index:
            return f"{names[seat]} does not play on board {label}"
        if self.turn is None or self.boards[index].status.outcome:
            return f"{names[self._seat_on(index)]} is waiting for a man to drop"
        return f"board {label} must wait: it is {names[self.turn]}'s turn"

    def lines(self) -> Iterator[tuple[str, str]]:
        for index, board in enumerate(self.boards):
            name, outcome = self.info.seat_names[self._seat_on(index)], board.status.outcome
            if board.referee.in_check(board.now, board.now.seat):
                yield "Check", f"{name} is in check"
            if outcome and outcome.reason != "checkmate":
                yield "Waiting", f"{name} is waiting for a man to drop"

    def own_board(self, seat: int) -> tuple[str, FairyGame, int]:
        """For bots, which would otherwise look no further than the other board's turns."""
        index, colour = SEATS[seat]
        return f"{self.labels[index]}:", self.boards[index], colour

    def evaluate(self, seat: int) -> float:
        return sum(self.boards[i].evaluate(colour) for i, colour in SEATS[seat % 2 :: 2])


def _next(boards: tuple[FairyGame, FairyGame], seat: int) -> int:
    """The first seat from this one on that has the move on its board, and a move to make."""
    for skipped in range(len(SEATS)):
        candidate = (seat + skipped) % len(SEATS)
        index, colour = SEATS[candidate]
        if colour in boards[index].status.to_move:
            return candidate
    return seat % len(SEATS)


_FREE_INFO = evolve(_INFO, needs_clock=True)
bughouse = Bughouse
