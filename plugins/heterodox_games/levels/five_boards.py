"""Five games of chess at once, with one move a turn among them all."""

from collections.abc import Iterator
from typing import Any, ClassVar, Self

from attrs import evolve, frozen

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.play.game import UNPUNISHED_FLAG, FairyGame
from fairykit.rules.draws import OrthodoxMaterial
from fairykit.rules.en_passant import EnPassant
from fairykit.several.boards import SeveralBoards
from fairykit.several.tiles import Tiles
from fairykit.variant import reflowed
from heterodox import GameInfo, InvalidPosition, Outcome
from heterodox_games.classic.chess import chess

WORTH = (1, 2, 3, 2, 1)
#: White's share of a board's points.
_SHARES = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}
_board = Variant("five-boards", base=chess, rules=[OrthodoxMaterial()], without=["repetition"])


@frozen(slots=False, kw_only=True)
class FiveBoards(SeveralBoards):
    """Position text is five FENs between bars, each closed board's followed by its result."""

    info: ClassVar[GameInfo] = GameInfo(
        id="five-boards",
        name="Five Boards",
        family="3D and several boards",
        summary="Five games at once, but only one move a turn among them.",
        rules=reflowed("""
            Five games of chess are worth 1, 2, 3, 2 and 1 points. A turn is one move on any open
            board (3:e2e4), so you may move twice running on the same one. A check must be answered
            at once, and en passant lasts only for the very next turn of the game.

            A board closes when the player to move has no move on it: mate gives its points to the
            opponent, and stalemate splits them, as do dead material and 100 quiet moves on it. The
            third occurrence of the whole position splits all that are open. More than 4½ points
            wins. The rules for turn order, check and closing are ours.
        """),
        credit="Its inventor is not known to us.",
    )
    labels: ClassVar[tuple[str, ...]] = tuple("12345")
    tiles: ClassVar[Tiles] = Tiles(Rectangle(8, 8), [f"Board {n}" for n in labels], across=3)

    #: The result of each closed board. All open boards have the same side to move.
    results: tuple[str | None, ...]

    @classmethod
    def read(cls, parts: list[str], options: dict[str, Any]) -> Self:
        referee, boards, results = _board.referee({"auto_draw": options["auto_draw"]}), [], []
        for text in cls.each_board(parts, _board.spec.start):
            fen, _, result = text.rpartition(" ")
            closed = result in _SHARES
            boards.append(FairyGame.read(referee, fen if closed else text, typed=False))
            results.append(result if closed else None)
        return cls(options=options, boards=tuple(boards), results=tuple(results))._closing()

    def validate(self) -> None:
        super().validate()
        if len({self.boards[index].now.seat for index in self._open()}) > 1:
            raise InvalidPosition("every open board must have the same side to move")
        if len(self._checked()) > 1:
            raise InvalidPosition("a player cannot be in check on two open boards")

    def position(self) -> str:
        parts = zip(self.boards, self.results, strict=True)
        return " | ".join(f"{board.position()} {result or ''}".strip() for board, result in parts)

    def key(self) -> str:
        # The move limit closes a board without changing its men.
        return f"{super().key()}|{''.join(self.labels[index] for index in self._open())}"

    def _open(self) -> list[int]:
        return [index for index, result in enumerate(self.results) if result is None]

    def _checked(self) -> list[int]:
        boards = ((index, self.boards[index]) for index in self._open())
        return [i for i, board in boards if board.referee.in_check(board.now, board.now.seat)]

    def _closing(self) -> Self:
        """The position with every board closed that is over for the player to move."""
        results = list(self.results)
        for index in self._open():
            if outcome := self.boards[index].status.outcome:
                results[index] = outcome.result
        return evolve(self, results=tuple(results))

    def movers(self) -> dict[int, int]:
        return {index: self.boards[index].now.seat for index in self._checked() or self._open()}

    def after(self, index: int, board: FairyGame) -> Self:
        boards = list(self.boards)
        for other in self._open():
            passed = boards[other].now.copy()
            passed.seat, passed.state[EnPassant.name] = board.now.seat, ()
            boards[other] = board if other == index else FairyGame(board.referee, passed)
        history = self.history if board.now.clock else ""
        return evolve(self, boards=tuple(boards), history=history)._closing()

    def _points(self) -> tuple[float, float]:
        closed = [(worth, _SHARES[r]) for worth, r in zip(WORTH, self.results, strict=True) if r]
        white = sum(worth * share for worth, share in closed)
        return white, sum(worth for worth, _ in closed) - white

    def _on_points(self, reason: str) -> Outcome:
        white, black = self._points()
        if white == black:
            return Outcome.draw(self.info, reason)
        return Outcome.win(self.info, int(black > white), reason)

    def verdict(self) -> Outcome | None:
        decided = max(self._points()) > sum(WORTH) / 2 or not self._open()
        return self._on_points("points") if decided else None

    def forfeit(self, seat: int, reason: str) -> Self:
        lost = super().forfeit(seat, reason)
        # The least that the seat could end with, however badly it played.
        safe = self._points()[seat] + sum(
            WORTH[index] / 2
            for index in self._open()
            if self.boards[index].referee.nobody_can_beat(self.boards[index].now, seat)
        )
        if reason == "timeout" and safe >= sum(WORTH) / 2:
            return evolve(self, ended=Outcome.draw(self.info, UNPUNISHED_FLAG))
        return lost

    def repeated(self) -> Outcome:
        # Splitting the open boards leaves the lead as it was.
        return self._on_points("repetition")

    def why_not(self, index: int, seat: int | None) -> str:
        if self.results[index]:
            return f"board {self.labels[index]} is closed"
        return f"you must answer the check on board {self.labels[self._checked()[0]]}"

    def lines(self) -> Iterator[tuple[str, str]]:
        yield "Points", "White {:g}, Black {:g}".format(*self._points())
        for index in self._checked():
            yield "Check", f"on board {self.labels[index]}"

    def caption(self, index: int) -> str:
        result = f": {self.results[index]}" if self.results[index] else ""
        return f"{self.tiles.titles[index]}, worth {WORTH[index]}{result}"

    def evaluate(self, seat: int) -> float:
        points = self._points()
        material = sum(WORTH[index] * self.boards[index].evaluate(seat) for index in self._open())
        return material + 20 * (points[seat] - points[1 - seat])


five_boards = FiveBoards
