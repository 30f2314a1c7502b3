"""Builds a turn from clicks. A draft is whole steps, then perhaps the first clicks of another."""

from collections import Counter
from functools import partial
from operator import attrgetter

from boardkit.drawing.layout import HINT_COLOUR
from boardkit.drawing.scene import Scene
from fairykit.core.judge import DEAD_END
from fairykit.core.pieces import Button, Clicks, Step
from fairykit.core.position import Position
from fairykit.play.referee import Referee
from heterodox import Draft, IllegalMove, NextStep, spend

#: Ends a selection whose text would otherwise read as a whole step.
UNFINISHED = "?"
_CHOOSE = "Choose your move."
_UNITS_A_STEP = 6
_clicks = attrgetter("clicks")
_HIGHLIGHT = {"name": "piece-square-borderless", "colour": HINT_COLOUR, "opacity": 0.5}


class Sketch:
    """A draft, read."""

    def __init__(self, referee: Referee, start: Position, draft: str) -> None:
        self.referee, self.start = referee, start
        self.selection: Clicks = ()
        self.note = ""
        self.code: str | None = None
        head, _, tail = draft.strip().rpartition(",")
        if tail and not head.endswith(UNFINISHED):
            self._stand_after(head)
            if not referee.notation.canonical(self.position, tail):
                self.selection = self._selections().get(tail.removesuffix(UNFINISHED), ())
        if not self.selection:
            self._stand_after(draft.strip().removesuffix(","))
            if self.steps and not referee.can_finish(self.position):
                raise IllegalMove("illegal_move", DEAD_END)

    def _stand_after(self, text: str) -> None:
        self.steps = self.referee.notation.read_steps(self.start, text) if text else []
        self.position = self.steps[-1].after if self.steps else self.start
        self._open: list[Step] | None = None
        self._legal: dict[Step, Clicks] | None = None

    @property
    def legal(self) -> dict[Step, Clicks]:
        """Each step that may follow, with clicks that neither equal nor begin another's."""
        if self._legal is None:
            self._legal = self._find_legal()
        return self._legal

    def _open_steps(self) -> list[Step]:
        if self._open is None:
            referee, position = self.referee, self.position
            if referee.is_complete(position):
                return []
            steps = list(referee.legal_steps(position, once=True))
            if referee.rulebook.declarations:
                steps += filter(partial(referee.is_legal, position), referee.declarations(position))
            # Each will be spelt, given its clicks and sent.
            spend(_UNITS_A_STEP * len(steps))
            self._open = steps
        return self._open

    def _find_legal(self) -> dict[Step, Clicks]:
        referee, position, steps = self.referee, self.position, self._open_steps()
        every = list(map(_clicks, steps))
        lengths = set(map(len, every))
        if len(lengths) == 1 and every[0] and len(set(every)) == len(every):
            return dict(zip(steps, every, strict=True))
        lengths.discard(0)
        starts = Counter([clicks[:n] for n in lengths for clicks in every if len(clicks) >= n])
        return {
            step: step.clicks
            if starts[step.clicks] == 1
            else (*step.clicks, Button.labelled(step.text, referee.notation.san(position, step)))
            for step in steps
        }

    def _selections(self) -> dict[str, Clicks]:
        starts = {clicks[:n] for clicks in self.legal.values() for n in range(1, len(clicks))}
        return {self._spell(start): start for start in starts}

    def _spell(self, clicks: Clicks) -> str:
        names = self.referee.board.names
        return "".join(names[each] if isinstance(each, int) else each.text for each in clicks)

    def _following(self, selection: Clicks) -> dict[Step, Clicks]:
        """The steps that a selection begins, each with the clicks that it still needs."""
        if not (done := len(selection)):
            return self.legal
        return {
            step: clicks[done:] for step, clicks in self.legal.items() if clicks[:done] == selection
        }

    def _text_with(self, step: Step) -> str:
        return step.following(self.referee.notation.turn_text(self.steps))

    def clicked(self, target: int | str) -> "Sketch":
        """The draft after a click on a cell, or on the button with this key."""
        # A click that does not continue the selection may begin a new one.
        for selection in (self.selection, ()):
            for step, needed in self._following(selection).items():
                first = needed[0]
                if target != (first if isinstance(first, int) else first.key):
                    continue
                if len(needed) == 1:
                    return Sketch(self.referee, self.start, self._text_with(step))
                chosen = (*selection, first)
                self.selection = () if chosen == self.selection else chosen
                return self
        self.note, self.selection = self._why_not(target), ()
        self.code = "turn_complete" if self.referee.is_complete(self.position) else "illegal_click"
        return self

    def _why_not(self, target: int | str) -> str:
        if self.referee.is_complete(self.position):
            return "The turn is complete: submit it, or cancel it."
        if isinstance(target, str):
            return "That cannot be chosen now."
        from fairykit.notation.explain import why_not_clickable

        reason = why_not_clickable(self.referee, self.position, self.selection, target)
        return f"{reason[0].upper()}{reason[1:]}."

    def draft(self) -> Draft:
        is_empty = not (self.steps or self.selection or self.position.steps)
        if is_empty and (simple := self.referee.offers.of_simple(self.start, self._open_steps())):
            return Draft("", False, self.note or _CHOOSE, tuple(simple), self.code)
        following = self._following(self.selection)
        ready = not self.selection and self.referee.may_end(self.position)
        so_far = self.referee.notation.turn_text(self.steps)
        steps = self.referee.offers.of(self.position, self.start.seat, so_far, self.legal)
        if done := len(self.selection):
            steps = [
                NextStep(offer.text, offer.label, offer.clicks[done:])
                for step, offer in zip(self.legal, steps, strict=True)
                if step in following
            ]
        message = self.note or self._prompt(ready, following)
        return Draft(self._text(so_far), ready, message, tuple(steps), self.code)

    def _text(self, so_far: str) -> str:
        if not (selected := self.selection and self._spell(self.selection)):
            return so_far
        if self.referee.notation.canonical(self.position, selected):
            selected += UNFINISHED
        return f"{so_far},{selected}" if so_far else selected

    def _prompt(self, ready: bool, following: dict[Step, Clicks]) -> str:
        if ready:
            return "Submit the turn, or go on with it." if following else "Submit the turn."
        first = next(iter(following), None)
        if not (self.selection or self.steps) and (first is None or first.origin is not None):
            return _CHOOSE
        from fairykit.play.prompts import prompt  # Most drafts need only the words above.

        return prompt(self.referee, self.position, self.selection, following)

    def show(self, scene: Scene) -> None:
        """Mark the selection, and where the next click can go."""
        for chosen in self.selection:
            if isinstance(chosen, int):
                scene.selected.append(chosen)
            elif chosen.key in scene.legend:
                scene.legend[chosen.key] = [_HIGHLIGHT, *scene.legend[chosen.key]]
        following = self._following(self.selection).values()
        # With nothing selected, dots go only where one click is enough: not on every man.
        for first, *rest in following:
            if isinstance(first, Button):
                self.referee.painter.offer(scene, first)
            elif (self.selection or not rest) and first not in scene.targets:
                scene.targets.append(first)
