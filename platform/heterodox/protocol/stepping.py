"""A position of a `Game` from one step to the next, and the drafts that follow from that."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import Any, Self

from heterodox.errors import IllegalMove
from heterodox.protocol.budget import spend
from heterodox.protocol.contract import Click, Draft, Json, NextStep, Outcome, Played, Status
from heterodox.protocol.ruleset import Ruleset
from heterodox.protocol.sampler import Sampler
from heterodox.protocol.table import SWAP_NOW, SWAPPED, Table

#: In a draft, `a1b2?1` stands for the first click of the step `a1b2`.
_UNFINISHED = "?"
_SWAP, _SWAP_CLICK = "swap", Click(-1, -1, "_btn_swap")


class Stepping(Ruleset):
    """Nothing here throws or unseals, so nothing that a draft shows can come from a secret."""

    _host_table = Table()

    def __init__(self, position: str, options: Mapping[str, Any]) -> None:
        if self.info.players:
            self.info = self.info.seated(options)
        self.options = options
        self._position = position
        self._last: Played | None = None
        self._ended: Outcome | None = None
        self.read(position)

    @property
    def status(self) -> Status:
        outcome = self._ended or ((verdict := self.verdict()) and self._by_seat(verdict))
        to_move = () if outcome else self._awaited()
        lines = (("Swap", "The players have changed sides."),) if self._sides_changed else ()
        return Status(frozenset(to_move), outcome, lines, frozenset(self._host_table.left))

    def _awaited(self) -> Sequence[int]:
        return (self._seat_on_turn,)

    def _by_seat(self, outcome: Outcome) -> Outcome:
        """An outcome on the board, once a swap and those who have left are allowed for."""
        if self._sides_changed:
            scores = "-".join(outcome.result.split("-")[::-1])
            return Outcome(outcome.ranks[::-1], outcome.reason, scores)
        return self._host_table.placed(self.info, outcome)

    @property
    def _sides_changed(self) -> bool:
        return self._host_table.swap == SWAPPED

    @property
    def _seat_on_turn(self) -> int:
        return self.mover() ^ self._sides_changed

    def _throw_is_due(self) -> bool:
        return self.info.chance and self.throw(Sampler(0)) is not None

    def _goes_on(self, seat: int) -> bool:
        """Whether the seat's turn needs another step."""
        if self.info.simultaneous:
            return self._seat_on_turn == seat and not self.verdict() and not self._throw_is_due()
        return seat in self.status.to_move and not self._throw_is_due()

    # Other positions

    def _successor(self, position: str) -> Self:
        spend()
        return type(self)(position, self.options)._put_at(self._host_table)

    def _with_table(self, **parts: Any) -> Self:
        return copy(self)._put_at(self._host_table._replace(**parts))

    def _put_at(self, table: Table) -> Self:
        """Put a game that has just been made at its table."""
        self._host_table = table
        if self._sides_changed and (evaluate := getattr(type(self), "evaluate", None)):
            vars(self)["evaluate"] = lambda seat: evaluate(self, 1 - seat)
        return self

    # Steps

    def _offered_steps(self) -> Mapping[str, Sequence[Click]]:
        steps = self.steps()
        return {**steps, _SWAP: (_SWAP_CLICK,)} if self._host_table.swap == SWAP_NOW else steps

    def _after(self, step: str) -> Self:
        if self._host_table.swap != SWAP_NOW:
            return self._successor(self.play(step))
        position = self.swapped() if step == _SWAP else self.play(step)
        return self._successor(position or self._position)._with_table(
            swap=None if position else SWAPPED
        )

    def _step_named(self, typed: str, seat: int) -> str:
        if not self._goes_on(seat):
            raise IllegalMove("illegal_move", f"the turn is over before {typed!r:.60}")
        steps, typed = self._offered_steps(), typed.strip()
        alike = [typed] if typed in steps else [s for s in steps if s.lower() == typed.lower()]
        if not alike and (bare := _bare(typed)):
            alike = [step for step in steps if _bare(step) == bare]
        if len(alike) != 1:
            some = ", ".join(list(steps)[:8])
            raise IllegalMove("illegal_move", f"{typed!r:.60} cannot be played here; try {some}")
        return alike[0]

    def _follow(self, typed: Sequence[str], seat: int) -> tuple[Self, list[str]]:
        game, played = self, []
        for text in typed:
            played.append(game._step_named(text, seat))
            game = game._after(played[-1])
        return game, played

    def _after_turn(self, text: str, seat: int) -> tuple[Self, str]:
        """The position after a whole turn, before any throw, and the turn's canonical text."""
        game, played = self._follow(text.split(","), seat)
        if game._goes_on(seat):
            raise IllegalMove("incomplete_turn", "the turn needs another step")
        return game, ",".join(played)

    def _whole_turns(self, seat: int) -> Iterator[str]:
        for step in self._offered_steps():
            rest = self._after(step)
            if rest._goes_on(seat):
                yield from (f"{step},{more}" for more in rest._whole_turns(seat))
            else:
                yield step

    # Drafts

    def _resume(self, draft: str, seat: int) -> tuple[Self, list[str], Sequence[Click]]:
        """The position after the draft's whole steps, those steps, and the clicks made since."""
        text, unfinished, count = draft.partition(_UNFINISHED)
        typed = text.split(",") if draft else []
        if not unfinished:
            return *self._follow(typed, seat), ()
        game, played = self._follow(typed[:-1], seat)
        step = game._step_named(typed[-1], seat)
        clicks = game._offered_steps()[step]
        if count not in map(str, range(1, len(clicks))):
            raise IllegalMove("unreadable_move", f"{draft!r:.60} is not a draft")
        return game, played, clicks[: int(count)]

    def _clicks_of(self, draft: str, seat: int) -> list[Click]:
        _, played, made = self._resume(draft, seat)
        game, clicks = self, list[Click]()
        for step in played:
            clicks += game._offered_steps()[step]
            game = game._after(step)
        return [*clicks, *made]

    def _draft_after(self, draft: str, seat: int, click: Click | None) -> Draft:
        game, played, made = self._resume(draft, seat)
        if not game._goes_on(seat):
            code = "turn_complete" if click else None
            return Draft(",".join(played), True, "The turn is complete.", (), code)
        offered = {step: tuple(clicks) for step, clicks in game._offered_steps().items()}
        if click:
            # A click that does not go on from the selection may begin another step.
            for wanted in ((*made, click), (click,)):
                for step, clicks in offered.items():
                    if _begins_with(clicks, wanted):
                        part = "" if len(clicks) == len(wanted) else f"{_UNFINISHED}{len(wanted)}"
                        return self._draft_after(",".join([*played, step + part]), seat, None)
        following = tuple(
            NextStep(",".join([*played, step]), step, clicks[len(made) :])
            for step, clicks in offered.items()
            if _begins_with(clicks, made)
        )
        message = "Nothing can be played there." if click else game.prompt(len(made))
        code = "illegal_click" if click else None
        return Draft(draft if made else ",".join(played), False, message, following, code)

    def prompt(self, clicks: int) -> str:
        """What a draft asks for, after so many clicks of a step."""
        return "Choose where it goes." if clicks else "Choose a move."

    def _marked_picture(
        self, viewer: int | None, display: str | None, clicks: Sequence[Click]
    ) -> Json:
        picture = self.draw(viewer if viewer is None else viewer ^ self._sides_changed, display)
        if self._host_table.swap == SWAP_NOW and not self._ended:
            picture = _with_swap_button(picture)
        selected = [{"row": click.row, "col": click.col} for click in clicks if click.row >= 0]
        if selected and picture.get("renderer") != "freespace":
            marks = [*picture.get("annotations", ()), {"type": "enter", "targets": selected}]
            return {**picture, "annotations": marks}
        return picture


def _bare(step: str) -> str:
    """A step without the marks that people add or leave out, as in `d1d7` and `24/18*`."""
    return re.sub(r"(?<=\d)-(?=[a-z])|[*!]+$", "", step.lower())


def _with_swap_button(picture: Json) -> Json:
    """A picture has at most one bar of buttons."""
    areas = picture.get("areas", [])
    bars = [area for area in areas if area["type"] == "buttonBar"]
    bar = bars[0] if bars else {"type": "buttonBar", "position": "right", "buttons": []}
    buttons = [*bar["buttons"], {"label": "Swap", "value": _SWAP}]
    others = [area for area in areas if area is not bar]
    return {**picture, "areas": [*others, {**bar, "buttons": buttons}]}


def _begins_with(clicks: Sequence[Click], first: Sequence[Click]) -> bool:
    """On the board a click is known by its cell; beside it, by its piece."""
    return len(first) <= len(clicks) and all(
        (a.row, a.col) == (b.row, b.col) and (a.row >= 0 or a.piece == b.piece)
        for a, b in zip(clicks, first, strict=False)
    )
