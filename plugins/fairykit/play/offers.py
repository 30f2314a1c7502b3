"""Legal steps as a client is offered them: each with its text, its label and its clicks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from operator import attrgetter

from boardkit.lazy import Lazy, answers
from fairykit.core.pieces import Button, Clicks, Piece, Step, footprint
from fairykit.core.position import Position
from fairykit.notation.moves import Notation
from heterodox import Click, NextStep
from heterodox.protocol.fence import prewritten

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
        #: The same for its captures, by their victims too.
        self._captures: dict[tuple[int, Step, Piece], NextStep] = {}
        self._has_usual = judge.moves_are_plain and type(notation).san is Notation.san

    def of_simple(self, position: Position, steps: Sequence[Step]) -> list[NextStep] | None:
        """`of` for a turn's first step, if all are simple: their clicks then need no comparing."""
        if not (self._has_usual and steps and steps[-1].tag == "move"):
            return None
        seat, cells, offers = position.seat, position.cells, []
        usual = self._usual[seat]
        for step in steps:
            victim = None if step.target is None else cells[step.target]
            offer = usual.get(step) if victim is None else self._captures.get((seat, step, victim))
            if offer is None:
                if not _is_simple(position, step):
                    return None
                offer = self._remembered(position, seat, step, victim)
            offers.append(offer)
        return self._told_apart(position, steps, offers)

    def _told_apart(
        self, position: Position, steps: Sequence[Step], offers: list[NextStep]
    ) -> list[NextStep] | None:
        """Rivals' labels are alike until they name their origins. None if that is not enough."""
        labels = list(map(_label, offers))
        if len(distinct := set(labels)) == len(labels):
            return offers
        first: dict[str, int] = {}
        alike: dict[Step, int] = {}
        for i, label in enumerate(labels):
            if (j := first.setdefault(label, i)) != i:
                alike[steps[i]], alike[steps[j]] = i, j
                distinct.discard(label)
        for step, rivals in self._notation.rivals_among(alike).items():
            i, label = alike[step], self._notation.san(position, step, rivals)
            offers[i] = NextStep(step.text, label, offers[i].clicks)
            distinct.add(label)
        return offers if len(distinct) == len(offers) else None

    def _remembered(
        self, position: Position, seat: int, step: Step, victim: Piece | None
    ) -> NextStep:
        """The offer of a simple step that has no rival."""
        offer = prewritten(self._offer(position, seat, "", step, step.clicks, []))
        if victim is None:
            footprint.add(6, self._usual[seat])
            self._usual[seat][step] = offer
        else:
            # There are too many to keep beside the tables, which would then be let go with them.
            answers.add(2, self._captures)
            self._captures[seat, step, victim] = offer
        return offer

    def of(
        self, position: Position, seat: int, so_far: str, legal: Mapping[Step, Clicks]
    ) -> list[NextStep]:
        """The steps that may follow a turn's text so far, in the seat's picture."""
        rivals = self._notation.rivals_among(legal)
        remembers = self._has_usual and not so_far
        usual, cells = self._usual[seat] if remembers else {}, position.cells
        offers = []
        for step, clicks in legal.items():
            offer, is_alone = None, clicks is step.clicks and step not in rivals
            if is_alone and step.target is not None and cells[step.target] is None:
                offer = usual.get(step)
                if offer is None and remembers and _is_simple(position, step):
                    offer = self._remembered(position, seat, step, None)
            offers.append(
                offer or self._offer(position, seat, so_far, step, clicks, rivals.get(step, []))
            )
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
    """Whether it is a man's own move, which involves only its two ends and has the usual SAN."""
    if step.tag != "move" or step.origin is None or position.cells[step.origin] is not step.piece:
        return False
    if step.san or step.san_suffix:
        return False
    return step.clicks == (step.origin, step.target) and step.victims == (step.target,)
