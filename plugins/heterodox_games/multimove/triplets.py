"""Chess in which a turn is a pawn's move, a piece's and the king's."""

from collections.abc import Iterable, Iterator

from fairykit import Piece, Position, Step, Turn, Variant
from fairykit.core.pieces import Clicks
from fairykit.core.pins import Pins
from fairykit.rules.castling import Castling
from fairykit.rules.late_en_passant import LateEnPassant
from heterodox import Outcome, spend
from heterodox_games.classic.chess import chess

#: In the order in which they join the turn.
PARTS = PAWN, PIECE, KING = "pawn", "piece", "king"


def part_of(man: Piece | None) -> str:
    return KING if man and man.royal else PAWN if man and man.kind.pawn else PIECE


class ThreeParts(Turn):
    """A turn moves a pawn, a piece and the king, in any order; the first has only the pawn, and the
    second no king. Check counts only at the end, and a player with no whole turn loses.
    """

    # Each step of a turn must be one of its three parts.
    needs = ("plain-moves",)
    many_steps = True
    # Every turn moves a pawn, so nothing can be drawn.
    voids = ("repetition", "move-limit", "material")

    def parts_left(self, position: Position) -> list[str]:
        used = [part_of(step.piece) for step in position.steps]
        return [part for part in PARTS[: position.number] if part not in used]

    def moves_of(self, position: Position, parts: list[str]) -> Iterator[Step]:
        spend(2)
        for cell in position.men(position.seat):
            if part_of(position[cell]) in parts:
                steps = self.referee.candidates(position, cell)
                yield from (step for step in steps if step.origin == cell)

    def narrow(self, position: Position, step: Step) -> str | None:
        part = part_of(step.piece)
        if part not in PARTS[: position.number]:
            return f"there is no {part} move before turn {PARTS.index(part) + 1}"
        if part not in self.parts_left(position):
            return f"you have already made this turn's {part} move"
        if any((man := position.cells[cell]) and man.royal for cell in step.victims):
            return "the king cannot be captured"
        return None

    def is_complete(self, position: Position) -> bool:
        return len(position.steps) >= min(position.number, len(PARTS))

    def must_be_safe(self, position: Position) -> bool:
        return self.is_complete(position)

    def can_finish(self, position: Position) -> bool:
        parts = self.parts_left(position)
        if not parts:
            return True
        kings = position.royals(position.seat)
        if not all(self._has_refuge(position, king, parts) for king in kings):
            return False
        steps = self.moves_of(position, parts)
        if parts in ([PAWN], [PIECE]):
            steps = self._that_meet_check(position, steps)
        return any(self.referee.is_legal(position, step) for step in steps)

    def _has_refuge(self, position: Position, king: int, parts: list[str]) -> bool:
        """False if the king can only end where it has more attackers than the rest can stop.

        A move stops one at most, except en passant, which may capture one and block another.
        """
        if KING not in parts:
            ends: Iterable[int | None] = (king,)
        elif king in position.state.get(Castling.name, ()):
            # The castling rook may be what shields it.
            return True
        elif parts == [KING]:
            ends = (step.target for step in self.moves_of(position, parts))
        else:
            ends = position[king].placements[king].steps
        en_passant = PAWN in parts and bool(position.state.get(LateEnPassant.name))
        stoppable = len(set(parts) - {KING}) + en_passant
        lifted = position.edited(((king, None),))
        return any(
            end is not None
            and len(list(self.referee.attackers(lifted, end, position.seat))) <= stoppable
            for end in ends
        )

    def _that_meet_check(self, position: Position, steps: Iterator[Step]) -> Iterator[Step]:
        """Spares a mated player's search its widest level: the last moves that ignore the check."""
        pins = Pins.find(position, self.referee.enemy_placements(position, position.seat))
        if pins and (stops := pins.evasions) is not None:
            return (step for step in steps if step.target in stops or step.tag != "move")
        return steps

    def stuck(self, position: Position) -> Outcome:
        return Outcome.loss(self.info, position.seat, "no complete turn")

    def explain(self, position: Position, text: str) -> str | None:
        if text == "OOO":
            return "there is no castling on the queen's side"
        if text:
            return None
        needed = " and ".join(f"a {part} move" for part in self.parts_left(position))
        hopeless = "" if self.can_finish(position) else ", and cannot be finished from there"
        return f"it still needs {needed}{hopeless}"

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        yield "Turn", ", ".join(PARTS[: position.number])

    def prompt(self, position: Position, selection: Clicks, steps: list[Step]) -> str | None:
        if selection:
            return None
        men = {step.piece for step in steps if step.piece}
        parts = {"the king" if m.royal else "a pawn" if m.kind.pawn else "a piece" for m in men}
        return f"Now move {' or '.join(sorted(parts))}."


class EnPassantInAnyPart(LateEnPassant):
    """The piece and the king may move before the capture."""

    def preparations(self, position: Position) -> Iterator[Step]:
        if turn := self.referee.rulebook.find(ThreeParts):
            parts = [part for part in turn.parts_left(position) if part != PAWN]
            yield from turn.moves_of(position, parts)


triplets = Variant(
    "triplets",
    base=chess,
    family="Several moves a turn",
    summary="Each turn you must move a pawn, a piece and the king.",
    about="""
        Your first turn is a pawn's move, and your second a pawn's and a piece's. From the third on
        you move a pawn, a piece and the king, in any order. You lose if you cannot make a whole
        turn, whether or not you are in check, so there are no draws. In a set position the move
        number says which turn it is.

        Only the end of the turn must find your king out of check. A check that you give part-way
        does not end the turn, and a king is never captured. En passant can come at any point,
        if the crossed cell is empty. A pawn that has just promoted may make the piece's move.

        Castling is the king's move, on the king's side only, and the rook may still make the
        piece's move. We let the king castle out of check and through it.
    """,
    credit="Invented by Adam Sobey in the 1980s.",
    rules=[ThreeParts(), Castling(long=None, through_check=True), EnPassantInAnyPart()],
)
