"""Draws by move count and by lack of material."""

from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.check import Stalemate
from fairykit.rules.results import Result, decided, fares, latest_first
from fairykit.rules.settings import Sided, by_seat
from heterodox import Outcome


class MoveLimit(Rule):
    """So many turns for each seat without a capture or a pawn's move."""

    name = "move-limit"
    automatic_draw = True

    def __init__(self, moves: int = 50, result: Sided[Result] = "draw") -> None:
        """The player who makes the last of so many `moves` each gets the `result`."""
        self.moves, self.result = moves, result
        self.changes = () if result == "draw" else ("lone-king",)

    def describe(self) -> str:
        rules = self.referee.rulebook.rules
        counted_apart = any(rule.name == "progress" for rule in rules)
        has_pawns = any(kind.pawn for kind in self.army.kinds.values())
        without = "progress" if counted_apart else "capture" + " or pawn's move" * has_pawns
        limit = f"{self.moves} moves each with no {without}"
        if set(self._results) == {"draw"}:
            return f"The game is drawn after {limit}."
        return f"The player who completes {limit} {fares(self, self._results)}."

    def bind(self) -> None:
        self._results: list[Result] = by_seat(self, self.result, "draw")
        self.limit = self.moves * self.info.seats

    def draw(self, position: Position) -> Outcome | None:
        if position.clock < self.limit:
            return None
        name = "fifty" if self.moves == 50 else self.moves
        seat = latest_first(self, position)[0]
        return decided(self, position, seat, self._results[seat], f"{name}-move rule")


class BareKings(Rule):
    """The game is drawn when nobody has anything but a king."""

    name = "material"
    automatic_draw = True

    def is_bare(self, position: Position, seat: int) -> bool:
        """Whether the seat has only a king, and no way to come by anything else."""
        hands = position.state.get("drops")
        alone = len(position.placements[seat]) == 1 and not (hands and hands[seat])
        return alone and bool(position.royals(seat))

    def is_dead(self, position: Position) -> bool:
        out = self.referee.turn.out(position)
        return all(seat in out or self.is_bare(position, seat) for seat in range(self.info.seats))

    def cannot_win(self, position: Position, seat: int) -> bool:
        # Kings that move alike can never attack each other.
        alike = all(king.piece.kind.moves == "K" for king in position.kings)
        return alike and self.is_bare(position, seat) and not self._lone_king_has_chances()

    def _lone_king_has_chances(self) -> bool:
        rulebook = self.referee.rulebook
        stalemate = rulebook.find(Stalemate)
        return (
            (stalemate is not None and stalemate.result != "draw")
            or any("lone-king" in rule.changes for rule in rulebook.rules)
            or any("checks" not in goal.needs for goal in rulebook.using("verdict"))
        )

    def draw(self, position: Position) -> Outcome | None:
        return Outcome.draw(self.info, "insufficient material") if self.is_dead(position) else None


class OrthodoxMaterial(BareKings):
    """The game is drawn when the kings have only a knight, or bishops on one colour, or nothing."""

    def inherited(self) -> Rule:
        # With other men, boards or goals, a minor piece may well be enough.
        return BareKings()

    def is_dead(self, position: Position) -> bool:
        men = position.placements[0] + position.placements[1]
        for placed in men:
            if placed.piece.kind.letter not in "KBN":
                return False
        bishops = [
            self.board.shade(placed.cell) for placed in men if placed.piece.kind.letter == "B"
        ]
        return len(men) < 4 or (len(bishops) == len(men) - 2 and len(set(bishops)) == 1)

    def cannot_win(self, position: Position, seat: int) -> bool:
        own, others = (
            "".join(sorted(position[cell].kind.letter for cell in position.men(side)))
            for side in (seat, 1 - seat)
        )
        if own == "KN":
            # Any man but a queen can hem in its king and be unable to take the knight.
            return set(others) <= set("KQ")
        bishops = (
            cell for cell, man in enumerate(position.cells) if man and man.kind.letter == "B"
        )
        one_colour = len(set(map(self.board.shade, bishops))) == 1
        harmless = set(own) == set("BK") and one_colour and set(others).isdisjoint("NP")
        return harmless or own == "K"
