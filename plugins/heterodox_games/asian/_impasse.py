"""Two ways to settle a game of shogi once a king has entered the enemy's camp."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from fairykit import Button, Piece, Position, Rule, Step
from fairykit.boards.regions import cells_in
from fairykit.core.board import Board
from fairykit.rules.piece_promotion import PLUS
from fairykit.rules.reserve import Reserve
from heterodox import InvalidState, Outcome
from heterodox_games.asian._sfen import CountedTurn

#: `win` is USI's word for it.
DECLARATION = Step(
    "win",
    None,
    None,
    None,
    (),
    (Button.labelled("win", "Declare a win"),),
    tag="declaration",
    aliases=("declare", "impasse", "kachi", "%kachi"),
)
_SENTE, _GOTE = 0, 1
_MEN_IN_ZONE = 10
_POINTS_TO_DECLARE = (28, 27)
_POINTS_TO_DRAW = 24


def _points(rule: Rule, position: Position, seat: int, cells: Iterable[int]) -> int:
    """What the seat's hand and its men on these cells are worth, with any that it gave as odds."""
    hand = rule.referee.rulebook.get(Reserve).held(position, seat)
    men = _unpromoted((*hand, *(position[cell] for cell in cells)))
    men += rule.referee.rulebook.get(Odds).given(position, seat)
    return sum(5 if letter in ("R", "B") else 1 for letter in men.elements())


def _unpromoted(men: Iterable[Piece | None]) -> Counter[str]:
    return Counter(man.kind.letter.removeprefix(PLUS) for man in men if man and not man.royal)


@lru_cache(maxsize=8)
def _camp(board: Board, seat: int) -> frozenset[int]:
    return cells_in(3, board, seat)


def _has_entered(rule: Rule, position: Position, seat: int) -> bool:
    return not _camp(rule.board, seat).isdisjoint(position.royals(seat))


class Odds(Rule):
    """In a handicap game, the men that were given up count for the giver at an impasse.

    Its state is the giver's seat, if that is known.
    """

    name = "odds"

    def load(self, position: Position, stored: Any) -> None:
        if stored not in (None, _SENTE, _GOTE):
            raise InvalidState("the giver of odds must be a seat")
        position.state[self.name] = self._giver(position) if stored is None else stored

    def dump(self, position: Position) -> Any:
        return position.state[self.name]

    def given(self, position: Position, seat: int) -> Counter[str]:
        """The men that are missing from the set, if it was this seat that gave them."""
        array, reserve = self.referee.array, self.referee.rulebook.get(Reserve)
        hands = (man for each in (_SENTE, _GOTE) for man in reserve.held(position, each))
        missing = _unpromoted(array) - _unpromoted((*position.cells, *hands))
        giver = position.state[self.name]
        if giver is None:
            # The start is unknown. By custom Gote gives odds, of a lance or a major piece and more.
            one_army = _unpromoted(man for man in array if man and man.owner == _GOTE)
            customary = missing <= one_army and bool(
                missing["R"] or missing["B"] or [*missing] == ["L"]
            )
            giver = _GOTE if customary else None
        return missing if seat == giver else Counter()

    def _giver(self, position: Position) -> int | None:
        """The seat, if this is the usual array less only some of its men."""
        short = set()
        for usual, man in zip(self.referee.array, position.cells, strict=True):
            if man is not usual:
                if man or not usual:
                    return None
                short.add(usual.owner)
        return short.pop() if len(short) == 1 else None


class DeclaredImpasse(Rule):
    """The 27-point rule: a player whose king and enough men have entered may declare a win."""

    name = "impasse"
    requires = ("drops", "odds")

    def _shortfall(self, position: Position) -> str | None:
        seat = position.seat
        if not _has_entered(self, position, seat):
            return "your king is not in the promotion zone"
        if self.referee.in_check(position, seat):
            return "you are in check"
        entered = _camp(self.board, seat).intersection(position.men(seat))
        if (men := len(entered) - 1) < _MEN_IN_ZONE:
            return f"you need {_MEN_IN_ZONE} other men in the zone, and have {men}"
        points, needed = _points(self, position, seat, entered), _POINTS_TO_DECLARE[seat]
        return f"you need {needed} points, and have {points}" if points < needed else None

    def declarations(self, position: Position) -> Iterable[Step]:
        return () if self._shortfall(position) else (DECLARATION,)

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step is DECLARATION:
            after.outcome = Outcome.win(self.info, before.seat, "impasse")

    def explain(self, position: Position, text: str) -> str | None:
        if text.lower() in (DECLARATION.text, *DECLARATION.aliases):
            return f"you cannot declare a win: {self._shortfall(position)}"
        return None


class AgreedImpasse(CountedTurn):
    """The 24-point rule: if both kings have entered, agreeing to stop leads to a count."""

    voids = ("impasse",)
    requires = ("drops", "odds")

    def agree(self, position: Position) -> Outcome:
        seats = range(self.info.seats)
        if not all(_has_entered(self, position, seat) for seat in seats):
            return super().agree(position)
        short = [s for s in seats if _points(self, position, s, position.men(s)) < _POINTS_TO_DRAW]
        if len(short) == 1:
            return Outcome.loss(self.info, short[0], "impasse")
        return Outcome.draw(self.info, "impasse")

    def explain(self, position: Position, text: str) -> str | None:
        if text.lower() in (DECLARATION.text, *DECLARATION.aliases):
            return "under the 24-point rule an impasse is agreed by both players, not declared"
        return None
