"""Conditions on either kind of promotion, which depend on the position."""

from collections.abc import Iterable, Iterator, Mapping

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.piece_promotion import MINUS, PLUS, PiecePromotion
from fairykit.rules.settings import in_words, letters_of, names_of
from fairykit.rules.stranding import NoStranding, is_stranded


class PromotionLimit(Rule):
    """A side may have only so many men of a kind by promotion."""

    name = "promotion-limit"
    keeps_pins = True

    def __init__(self, most: Mapping[str, int] | None = None, *, on_capture: bool = False) -> None:
        """`most` says how many may be on the board, as in `{Q = 1, "K +E" = 2}`.

        With `on_capture`, a man turns over only when it captures.
        """
        self.most, self.on_capture = most, on_capture

    def bind(self) -> None:
        self._groups = {letters_of(self, men): most for men, most in (self.most or {}).items()}
        self._turning = self.referee.rulebook.find(PiecePromotion)
        self._stranding = self.referee.rulebook.find(NoStranding)

    def _refusal(self, position: Position, step: Step) -> str | None:
        man, arrival = step.piece, step.arrival
        if not step.san_suffix or not man or not arrival or man.kind is arrival.kind:
            return None
        if self.on_capture and step.san_suffix in (PLUS, MINUS) and not position.captures(step):
            return "a man turns over only when it captures"
        for group, most in self._groups.items():
            if arrival.kind.letter in group and step.san_suffix != MINUS:
                own = position.placements[arrival.owner]
                if sum(placed.piece.kind.letter in group for placed in own) >= most:
                    return f"you cannot promote to another {arrival.kind.name}: the limit is {most}"
        return None

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterator[Step]:
        for step in steps:
            if not self._refusal(position, step):
                yield step
            elif step.piece and self._is_excused(step):
                yield step.arriving_as(step.piece).but(text=step.text[:-1], san_suffix="")

    def _is_excused(self, step: Step) -> bool:
        """Whether a man that would have had to turn over may make the move without."""
        man, cell, turning = step.piece, step.target, self._turning
        if not (man and turning and step.san_suffix in (PLUS, MINUS)) or cell is None:
            return False
        stuck = self._stranding.bars(man, cell) if self._stranding else False
        stuck = stuck or (not turning.stranding and is_stranded(man, cell))
        return turning.is_compulsory(man, cell) and not stuck

    def explain(self, position: Position, text: str) -> str | None:
        origin = self.board.leading_cell(text)
        if origin not in position.men(position.seat) or origin is None:
            return None
        for step in self.referee.reach(position, origin):
            if step.text.rstrip("+-") == text and (reason := self._refusal(position, step)):
                return reason
        return None

    def describe(self) -> str:
        limits = [f"{most} {names_of(self, group)}" for group, most in self._groups.items()]
        said = [f"Promotion may not give a side more on the board than {in_words(limits)}."]
        return " ".join(
            said * bool(limits) + ["A man turns over only on a capture."] * self.on_capture
        )
