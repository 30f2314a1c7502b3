"""Two ways to settle a game of shogi once a king has entered the enemy's camp."""

from collections.abc import Iterable

from fairykit import Button, Piece, Position, Rule, Step
from fairykit.rules.reserve import Reserve
from heterodox import Outcome
from heterodox_games.asian._promotion import zones_of
from heterodox_games.asian._sfen import CountedTurn
from heterodox_games.asian._shogiban import PLUS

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
_MEN_IN_ZONE = 10
_POINTS_TO_DECLARE = (28, 27)
_POINTS_TO_DRAW = 24


def _points(rule: Rule, position: Position, seat: int, cells: Iterable[int]) -> int:
    """What the seat's hand and its men on these cells are worth."""
    hand = rule.referee.rulebook.get(Reserve).held(position, seat)
    return sum(map(_worth, (*hand, *(position[cell] for cell in cells))))


def _worth(piece: Piece) -> int:
    if piece.royal:
        return 0
    return 5 if piece.kind.letter.removeprefix(PLUS) in ("R", "B") else 1


def _has_entered(rule: Rule, position: Position, seat: int) -> bool:
    return not zones_of(rule.board)[seat].isdisjoint(position.royals(seat))


class DeclaredImpasse(Rule):
    """The 27-point rule: a player whose king and enough men have entered may declare a win."""

    name = "impasse"
    requires = ("drops",)

    def _shortfall(self, position: Position) -> str | None:
        seat = position.seat
        if not _has_entered(self, position, seat):
            return "your king is not in the promotion zone"
        if self.referee.in_check(position, seat):
            return "you are in check"
        entered = zones_of(self.board)[seat].intersection(position.men(seat))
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
    requires = ("drops",)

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
