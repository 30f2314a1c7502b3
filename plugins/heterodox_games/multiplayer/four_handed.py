"""Partnership chess on the board with four arms, where a mated player waits to be freed."""

from collections.abc import Iterable, Iterator

from boardkit.lazy import Lazy
from fairykit import InvalidDefinition, Piece, Position, Rule, Step, Variant
from fairykit.boards.four_sided import FourSided
from fairykit.boards.turning import Turning, turning_round
from fairykit.core.board import PAWN_STEP, Board
from fairykit.core.pieces import TURNED
from fairykit.rules.elimination import IDLE, Elimination, WaitingCheck
from fairykit.rules.promotion import Promotion
from heterodox import InvalidPosition, Outcome
from heterodox_games.classic.chess import chess
from heterodox_games.multiplayer._table import COLOURS, PARTNERS, SEATS


class Prisoners(Elimination):
    """A mated player's men are frozen until that player has a move again.

    A team loses when all of it is mated at once.
    """

    def __init__(self) -> None:
        super().__init__("frozen")

    def describe(self) -> str:
        return (
            "A mated player's men are frozen until that player has a move again. "
            "A team loses when all of it is mated at once. A stalemated player passes."
        )

    def bind(self) -> None:
        if not self.info.teams:
            raise InvalidDefinition("Prisoners needs teams: only a partner's mate ends the game")
        super().bind()

    def is_idle(self, position: Position, seat: int) -> bool:
        return all(IDLE in position[king].marks for king in position.royals(seat))

    def validate(self, position: Position) -> None:
        super().validate(position)
        for seat, name in enumerate(self.info.seat_names):
            free = (IDLE not in position[cell].marks for cell in position.men(seat))
            if self._is_prisoner(position, seat) and any(free):
                raise InvalidPosition(f"{name} is a prisoner, so each man is marked {IDLE}")

    def read(self, position: Position, text: str) -> None:
        super().read(position, text)
        position.state[self.name] |= {i for i in self.teams if self._is_prisoner(position, i)}

    def _is_prisoner(self, position: Position, seat: int) -> bool:
        return bool(position.royals(seat)) and self.is_idle(position, seat)

    def can_play(self, position: Position) -> bool:
        self.set_idle(position, position.seat, idle=False)
        return super().can_play(position)

    def mate(self, position: Position) -> None:
        self.set_idle(position, position.seat, idle=True)

    def stuck(self, position: Position) -> Outcome | None:
        seat = position.seat
        partners = self.teams[seat] - {seat} - self.out(position)
        if self.referee.in_check(position, seat) and all(
            self._is_still_mated(position, partner) for partner in partners
        ):
            return Outcome.loss(self.info, seat, "checkmate")
        return self.deadlock(position)

    def _is_still_mated(self, position: Position, seat: int) -> bool:
        if not (self._is_prisoner(position, seat) and self.referee.in_check(position, seat)):
            return False
        probe = position.copy()
        probe.seat = seat
        return not self.can_play(probe)

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        yield from super().lines(position)
        names = self.info.seat_names
        if held := [name for i, name in enumerate(names) if self._is_prisoner(position, i)]:
            yield "Prisoners", ", ".join(held)


class LoyalPartners(Rule):
    """No move may put a partner in check who was not in check before."""

    name = "loyal-partners"
    requires = ("check",)

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        in_check, mover = self.referee.in_check, before.seat
        for seat, name in enumerate(self.info.seat_names):
            is_partner = seat != mover and seat not in self.army.enemies[mover]
            if is_partner and in_check(after, seat) and not in_check(before, seat):
                return f"that would put your partner, {name}, in check"
        return None


class ShuttlingPawns(Turning):
    """A pawn turns round on the back line opposite, and again on its own pawn line.

    It may leap a friendly pawn that is coming the other way.
    """

    name = "shuttling-pawns"
    voids = ("no-back-pawns",)
    undoes_progress = True

    def bind(self) -> None:
        self._turns: Lazy[tuple[Piece, int], bool] = Lazy(lambda at: self._turns_on(*at))
        self._next: Lazy[tuple[Piece, int], int | None] = Lazy(lambda at: self._ahead(*at))

    def _ahead(self, pawn: Piece, cell: int) -> int | None:
        forward = self.board.orient(self.board.vectors(PAWN_STEP)[0], pawn.facing, cell)
        return next((ahead for ahead, _ in self.board.step(cell, forward)), None)

    def _turns_on(self, pawn: Piece, cell: int) -> bool:
        end = self.board.home_row(self.board.opposite(pawn.facing))
        # A leap can carry a returning pawn past its own line.
        return cell in end or (TURNED in pawn.marks and self._ahead(pawn, cell) in end)

    def arrivals(self, step: Step) -> Iterable[Step]:
        pawn, cell = step.arrival, step.target
        turns = pawn and pawn.kind.pawn and cell is not None and self._turns[pawn, cell]
        return (turning_round(step) if turns else step,)

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        cells = position.cells
        for cell in position.men(position.seat):
            pawn = position[cell]
            if not pawn.kind.pawn or origin not in (None, cell):
                continue
            over = self._next[pawn, cell]
            if over is not None and self._may_leap(pawn, cells[over]):
                target = self._next[pawn, over]
                if target is not None and cells[target] is None:
                    leaps: Iterable[Step] = [Step.moving(pawn, cell, target, tag=self.name)]
                    for arrivals in self.referee.rulebook.arrivals:
                        leaps = [each for leap in leaps for each in arrivals(leap)]
                    yield from leaps

    def _may_leap(self, pawn: Piece, other: Piece | None) -> bool:
        return (
            other is not None
            and other.kind.pawn
            and other.owner not in self.army.enemies[pawn.owner]
            and other.facing == self.board.opposite(pawn.facing)
        )

    def validate(self, position: Position) -> None:
        for cell, man in enumerate(position.cells):
            if man and man.kind.pawn and self._turns[man, cell]:
                name = self.board.names[cell]
                raise InvalidPosition(f"the {man.kind.name} on {name} should have turned round")

    def describe_man(self, piece: Piece) -> str:
        return "It turns round at the far end, and may leap a friendly pawn." * piece.kind.pawn


def _flanks(board: Board, facing: int) -> list[int]:
    return [cell for side in (1, -1) for cell in board.home_row((facing + side) % board.seats)]


four_handed = Variant(
    "four-handed",
    base=chess,
    name="Four-Handed Chess",
    family="Three and four players",
    summary="Two teams of two on a cross-shaped board.",
    aliases=("four-player", "verney"),
    about="""
        South and North play against West and East, in the order South, West, North, East, on a
        board with three extra rows on each side. Partners block each other, but never take or check
        each other, and you may not put your partner in check. Kings are never taken: a check waits
        for its victim's turn. There is no castling, double step or en passant.

        A pawn promotes only on an opponent's back line, which it reaches by capturing. On the
        partner's back line it turns round, and is drawn upside down until it turns again on its own
        pawn line. It may leap a friendly pawn that is coming the other way.

        A player who is found mated on their turn is a prisoner, and passes until they have a move
        again. A prisoner's men block, but give no check and cannot be taken. A team wins when both
        opponents are mated at once. A stalemated player passes too; if two partners pass in a row
        without losing, it is a draw. A player who resigns or runs out of time loses the king and
        leaves the other men frozen for good, and the partner plays on alone. We could not check
        the pawn rules against Verney's booklet, and those on passing and resigning are ours.
    """,
    credit="The German game, known since the 1700s; George Verney published rules in 1881.",
    board=FourSided(pawn_rank=None),
    seats=SEATS,
    teams=PARTNERS,
    colours=COLOURS,
    start="/".join(
        [
            "***R'N'B'K'Q'B'N'R'***",
            "***P'P'P'P'P'P'P'P'***",
            "***8***",
            *(f"{west}p10p'{east}'" for west, east in zip("rnbkqbnr", "rnbqkbnr", strict=True)),
            "***8***",
            "***PPPPPPPP***",
            "***RNBQKBNR*** s - - 0 1",
        ]
    ),
    rules=[WaitingCheck(), Prisoners(), LoyalPartners(), ShuttlingPawns(), Promotion(zone=_flanks)],
    without=["castling", "en-passant"],
)
