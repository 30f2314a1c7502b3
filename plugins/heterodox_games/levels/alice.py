"""Chess through the looking glass: every move ends on the other board."""

from collections.abc import Iterable, Iterator
from typing import Any

from fairykit import Changes, Piece, Position, Rule, Step, Variant
from fairykit.core.pins import attacker
from fairykit.notation.explain import why_unreachable
from fairykit.rules.castling import Castle, Castling
from fairykit.rules.check import Check
from fairykit.rules.en_passant import EnPassant, Passed
from heterodox import Option
from heterodox_games.classic.chess import chess
from heterodox_games.levels._looking_glass import BEYOND, BarredFen, LookingGlass, is_beyond

_APART = "|r|n|b|q|k|b|n|r/|p|p|p|p|p|p|p|p/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def _one_board(position: Position, beyond: bool) -> list[Piece | None]:
    """The cells, without the men of the other board."""
    key = BEYOND, beyond
    cells: list[Piece | None] | None = position.memo.get(key)
    if cells is None:
        cells = [man if man and (BEYOND in man.marks) == beyond else None for man in position.cells]
        position.memo[key] = cells
    return cells


def _is_opposite(position: Position, origin: int, cell: int | None) -> bool:
    """Whether the cell is occupied on the board where the man on `origin` is not."""
    there = None if cell is None else position.cells[cell]
    return there is not None and is_beyond(there) != is_beyond(position[origin])


class Transfer(Rule):
    """A man moves legally on its own board, and then goes to the same cell of the other."""

    name = "transfer"
    changes = ("one-board",)
    marks = (BEYOND,)

    def reach(self, position: Position, origin: int, steps: list[Step]) -> list[Step]:
        piece = position[origin]
        # Steps to cells that are taken on the other board stay, harmless, to be refused by name.
        return [
            step.but(victims=()) if _is_opposite(position, origin, step.target) else step
            for step in piece.table.steps(origin, _one_board(position, is_beyond(piece)))
        ]

    def narrow(self, position: Position, step: Step) -> str | None:
        if step.origin is None or step.target is None:
            return None
        if _is_opposite(position, step.origin, step.target):
            return f"{self.board.names[step.target]} is occupied on the other board"
        return None

    def effects(self, before: Position, step: Step, after: Position) -> None:
        for cell, piece in step.edits:
            if piece:
                after.put(cell, piece.but(marks=piece.marks ^ {BEYOND}))

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        moved = before.edited(step.edits)
        boards = {is_beyond(moved[king]) for king in moved.royals(before.seat)}
        is_here = step.piece is not None and is_beyond(step.piece) in boards
        if is_here and self.referee.in_check(moved, before.seat):
            return "a move must be legal on its own board, and there you would be in check"
        return None

    def explain(self, position: Position, text: str) -> str | None:
        origin = self.board.leading_cell(text)
        if origin is None or origin not in position.men(position.seat):
            return None
        target = self.board.index.get(text.removeprefix(self.board.names[origin]))
        if target is None or any(s.target == target for s in self.referee.reach(position, origin)):
            return None
        own = Position(_one_board(position, is_beyond(position[origin])), position.seat)
        return why_unreachable(self.referee, own, origin, target)

    def describe_man(self, piece: Piece) -> str:
        return "It then passes to the same cell of the other board, which must be empty."


class AliceCheck(Check):
    # Finds checks from the attack tables, which is much quicker than listing every enemy move.
    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        for king in position.royals(seat):
            enemies = self.referee.enemy_placements(position, seat)
            aligned = [placed for placed in enemies if king in placed.attacks]
            beyond = is_beyond(position[king])
            if aligned and attacker(_one_board(position, beyond), aligned, king, seat):
                return True
        return False


class AliceCastling(Castling):
    """King and rook castle on their own board, and both go across."""

    def steps(self, position: Position, origin: int | None) -> Iterable[Step]:
        """Not every man on the home row is in the way."""
        if origin is not None and origin not in position.state[self.name]:
            return ()
        castles = (each for each in self.castles(position) if origin in (None, each.step.origin))
        return [castle.step for castle in castles if not self.obstacle(position, castle)]

    def obstacle(self, position: Position, castle: Castle) -> str | None:
        (king, _), (rook, _), *arrivals = castle.step.edits
        if _is_opposite(position, king, rook):
            return "the king and the rook are on different boards"
        for cell, _ in arrivals:
            if _is_opposite(position, king, cell):
                return f"{self.board.names[cell]} is occupied on the other board"
        clear = tuple(cell for cell in castle.clear if not _is_opposite(position, king, cell))
        return super().obstacle(position, castle._replace(clear=clear))


class AliceEnPassant(EnPassant):
    """The pawn is taken on the board where it has arrived."""

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.crossed and step.target is not None:
            step = step.but(piece=after[step.target])
        super().record(before, step, after)

    def captures(self, position: Position, passed: Passed) -> Iterator[Step]:
        for step in super().captures(position, passed):
            if step.origin is not None and not _is_opposite(position, step.origin, passed.pawn):
                yield step


def _start_as_asked(options: dict[str, Any]) -> Changes:
    return {"start": _APART} if options["armies_apart"] else {}


alice = Variant(
    "alice",
    base=chess,
    name="Alice Chess",
    family="3D and several boards",
    summary="Two boards: every piece that moves passes through to the other.",
    about="""
        There are two boards, and the men start on the first. A man makes a move that is legal on
        its own board, and then goes to the same cell of the other board, which must be empty.
        It is blocked by, attacks and captures only the men on its own board. Your king must be
        safe after the transfer and, if it is on the board where you moved, before it too. So a
        check can be blocked only by a man that arrives from the other board.

        In castling, king and rook both go across. A pawn may be taken en passant on the board
        where it has arrived, if the cell that it crossed is empty on both; that ruling is ours,
        and other programs differ. With armies_apart, Black starts on the second board.
    """,
    credit="Invented by V. R. Parton, 1953.",
    board=LookingGlass(),
    rules=[Transfer(), AliceCheck(), AliceCastling(), AliceEnPassant()],
    fen=BarredFen,
    options=[Option("armies_apart", False, "Black starts on the second board.")],
    tune=_start_as_asked,
)
