"""Legal steps as a client is offered them: each with its text, its label and its clicks."""

from collections import Counter
from collections.abc import Mapping
from operator import attrgetter

from boardkit.lazy import Lazy
from fairykit.core.pieces import Button, Clicks, Step, footprint
from fairykit.core.position import Position
from fairykit.notation.moves import Notation
from heterodox import Click, NextStep

_label = attrgetter("label")


class Offers:
    def __init__(self, notation: Notation) -> None:
        self._notation, judge = notation, notation.judge
        self._clicks: Lazy[tuple[int, str, int], Click] = Lazy(
            lambda key: judge.board.layout.click(*key), limit=4096
        )
        #: By seat, the offers of the steps that most turns begin with: a man's move to an empty
        #: cell that no like man can reach. Such an offer is the same in any position.
        self._usual: list[dict[Step, NextStep]] = [{} for _ in range(judge.info.seats)]
        self._has_usual = judge.moves_are_plain and type(notation).san is Notation.san

    def of(
        self, position: Position, seat: int, so_far: str, legal: Mapping[Step, Clicks]
    ) -> list[NextStep]:
        """The steps that may follow a turn's text so far, in the seat's picture."""
        rivals = self._notation.rivals_among(legal)
        remembers = self._has_usual and not so_far
        usual, cells = self._usual[seat] if remembers else {}, position.cells
        offers = []
        for step, clicks in legal.items():
            is_alone = clicks is step.clicks and step not in rivals
            if is_alone and step.target is not None and cells[step.target] is None:
                if (offer := usual.get(step)) is None:
                    offer = self._offer(position, seat, so_far, step, clicks, [])
                    if remembers and _is_simple(position, step):
                        footprint.add(4, usual)
                        usual[step] = offer
            else:
                offer = self._offer(position, seat, so_far, step, clicks, rivals.get(step, []))
            offers.append(offer)
        if len(set(map(_label, offers))) == len(offers):
            return offers
        uses = Counter(map(_label, offers))
        return [
            offer if uses[offer.label] == 1 else NextStep(offer.text, step.text, offer.clicks)
            for step, offer in zip(legal, offers, strict=True)
        ]

    def _offer(
        self,
        position: Position,
        seat: int,
        so_far: str,
        step: Step,
        clicks: Clicks,
        rivals: list[int],
    ) -> NextStep:
        made = []
        for each in clicks:
            if isinstance(each, Button):
                made.append(Click(-1, -1, each.key))
            else:
                man = position.cells[each]
                made.append(self._clicks[each, "" if man is None else man.key, seat])
        label = self._notation.san(position, step, rivals)
        return NextStep(step.following(so_far), label, tuple(made))


def _is_simple(position: Position, step: Step) -> bool:
    """Whether it is a man's own move, which involves no cell but its two ends."""
    if step.tag != "move" or step.origin is None or position.cells[step.origin] is not step.piece:
        return False
    return step.clicks == (step.origin, step.target) and step.victims == (step.target,)
