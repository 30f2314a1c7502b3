"""Chess over a second board, from which three creatures come up to interfere."""

import re
from collections.abc import Iterator

from fairykit import Position, Step, Turn, Variant
from fairykit.notation.explain import why_unreachable
from fairykit.notation.moves import Notation
from fairykit.notation.spellings import tidy
from fairykit.rules.king_capture import KingCapture
from fairykit.rules.late_en_passant import LateEnPassant
from fairykit.rules.opening import Opening
from fairykit.rules.promotion import Promotion
from heterodox import IllegalMove, Outcome, spend
from heterodox_games.classic.chess import chess
from heterodox_games.levels._dimension_x_board import (
    CREATURES_AT_HOME,
    TwoBoardFen,
    UpperAndLower,
    is_above,
    twin,
)
from heterodox_games.levels._dimension_x_creatures import (
    CRAWL,
    CREATURES,
    PINCH,
    SPIDER,
    SURFACE,
    Creatures,
    is_creature,
)

_TWO_CELLS = re.compile(r"([a-hA-H][1-8]){2}")


class ChessMoveAndCreatures(Turn):
    """One chess move, and at most one action with each creature, in any order."""

    many_steps = True
    requires = ("opening", "creatures")

    def bind(self) -> None:
        self.opening = self.referee.rulebook.get(Opening)
        self.creatures = self.referee.rulebook.get(Creatures)

    def _allowance(self, position: Position) -> int:
        return len(CREATURES) - self.opening.turns_left(position)

    def narrow(self, position: Position, step: Step) -> str | None:
        acted = [each.piece for each in position.steps if is_creature(each.piece)]
        if step.piece is None or not is_creature(step.piece):
            return "a turn has only one chess move" if self.may_stop(position) else None
        if step.piece in acted:
            return f"your {step.piece.kind.name} has already acted this turn"
        if len(acted) >= (allowed := self._allowance(position)):
            limit = ("no creature", "only one creature", "only two creatures")[allowed]
            return f"{limit} may act this early in the game"
        return None

    def may_stop(self, position: Position) -> bool:
        return not all(is_creature(step.piece) for step in position.steps)

    def is_complete(self, position: Position) -> bool:
        return self.may_stop(position) and not any(self._open(position, creatures=True))

    def _open(self, position: Position, *, creatures: bool) -> Iterator[Step]:
        """The creatures' steps, or the chessmen's, that may come next."""
        referee, acted = self.referee, [step.piece for step in position.steps]
        spend(2)
        for cell in position.men(position.seat):
            if is_creature(position[cell]) == creatures and position[cell] not in acted:
                for step in referee.candidates(position, cell):
                    refusals = (narrow(position, step) for narrow in referee.rulebook.narrow)
                    if step.origin == cell and not any(refusals):
                        yield step

    def helpful_actions(self, position: Position) -> Iterator[Step]:
        """The creatures' steps, less those that can neither free a chessman nor remove a king."""
        pinched: set[int | None] = set()
        for step in self._open(position, creatures=True):
            assert step.origin is not None
            if step.tag == PINCH and not self._home_matters(position, step):
                if step.target not in pinched:
                    pinched.add(step.target)
                    yield step
            elif step.tag == CRAWL:
                # All that it can do is to make room for a friend to come down.
                over = position.cells[twin(step.origin)]
                if over and is_creature(over) and over.owner == position.seat:
                    yield step
            elif step.tag != SURFACE or position[step.origin].kind is SPIDER:
                yield step

    def _home_matters(self, position: Position, pinch: Step) -> bool:
        """A king may be sent where the cobra can spit, and any man into a pawn's way."""
        home, sent = pinch.edits[-1]
        neighbours = (position.cells[cell] for cell in self.creatures.around[home])
        return (
            sent is None
            or sent.royal
            or any(man and man.kind.pawn and man.owner == position.seat for man in neighbours)
        )

    def can_finish(self, position: Position) -> bool:
        if position.outcome or self.may_stop(position):
            return True
        if any(self._open(position, creatures=False)):
            return True
        actions = self.helpful_actions(position)
        return any(self.can_finish(self.referee.play(position, step)) for step in actions)

    def stuck(self, position: Position) -> Outcome:
        return Outcome.loss(self.info, position.seat, "no chess move")

    def explain(self, position: Position, text: str) -> str | None:
        return None if text else "it needs a chess move"

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        yield "Creatures", f"{self._allowance(position)} may act"


class EnPassantAfterCreatures(LateEnPassant):
    """A creature may first free the capturer, or clear the crossed cell."""

    def preparations(self, position: Position) -> Iterator[Step]:
        if turn := self.referee.rulebook.find(ChessMoveAndCreatures):
            yield from turn.helpful_actions(position)


class TwoBoardNotation(Notation):
    """Case tells the boards apart, so it is not forgiven where it could move the wrong man."""

    def readings(self, position: Position, text: str) -> list[Step]:
        judge, plain = self.judge, tidy(text)
        steps = found = super().readings(position, text)
        reason = None
        if _TWO_CELLS.fullmatch(plain):
            origin, target = judge.board.index[plain[:2]], judge.board.index[plain[2:]]
            if is_above(origin) or position.cells[origin]:
                steps = [step for step in found if step.origin == origin or _is_san(step, plain)]
                reason = None if steps else why_unreachable(judge, position, origin, target)
            elif not found:
                return self.readings(position, plain.lower())
        elif "&" in plain:
            reason = f"no creature of yours can do {text!r:.40}"
        elif found and plain.islower():
            steps = [step for step in found if not is_creature(step.piece)]
            reason = f"a creature's move is written with capitals, as in {found[0].text}"
        if reason and not steps:
            creatures = judge.rulebook.find(Creatures)
            closer = creatures and creatures.explain(position, plain)
            raise IllegalMove("illegal_move", closer or reason)
        return steps


def _is_san(step: Step, text: str) -> bool:
    """Whether the text names the man as `B1c3` does a bishop, however like two cells it looks."""
    return step.piece is not None and step.piece.kind.letter == text[0] and text[2].islower()


dimension_x = Variant(
    "dimension-x",
    base=chess,
    family="3D and several boards",
    summary="Spiders, crabs and cobras rise from a second board beneath the game.",
    about="""
        Under the chessboard lies Dimension X, whose cells have capitals: B2 is beneath b2. There
        each side has a spider (S) and a crab (A), which step in any direction, and a cobra (C),
        which goes one or two cells in a line. Down there they only block each other. Within the
        central 6x6 a creature may instead change boards, onto an empty cell: `D4d4`. Above, it
        can be captured and cannot move except back down, but it has a power over enemies.

        The spider webs all its neighbours except a spider: they cannot move, castle or act. The
        cobra spits along an open line at a man one or two cells off, and removes it: `f6&h8off`.
        The crab pinches a neighbour, and sends it to an empty cell of that man's first rank:
        `d5&d6d8`. A creature, a webbed man or one with nowhere to go is removed instead.

        A turn is one chess move and at most one action with each creature, in any order. White's
        first turn allows no creature, Black's first one, and White's second two. There is no
        check. Removing the king wins at once, even before the chess move. You lose if no order
        of actions gives you a chess move or the king.

        We rule that the pincher picks the cell, that castling ignores attacks, that a pawn on its
        first rank steps singly, and that en passant may come at any point of the turn.
    """,
    credit="Invented by Gary K. Gifford, 2006.",
    board=UpperAndLower(),
    men=CREATURES,
    start=f"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR/{CREATURES_AT_HOME} w KQkq - 0 1",
    rules=[
        Opening(turns=len(CREATURES)),
        ChessMoveAndCreatures(),
        Creatures(),
        Promotion(to=("Q", "R", "B", "N")),
        EnPassantAfterCreatures(),
        KingCapture(),
    ],
    fen=TwoBoardFen,
    notation=TwoBoardNotation,
)
