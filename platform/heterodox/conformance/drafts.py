"""Checks that turns can be put together by clicks on the pictures that a player is shown."""

from heterodox.conformance.aprender import can_report, faults
from heterodox.conformance.probe import Probe, accepted, expect, expect_same
from heterodox.protocol import Click, Draft, Json, NextStep, View

#: Long turns are examined at their first steps only; random play goes through the rest.
_STEPS_EXAMINED = 3


def pictures(probe: Probe) -> None:
    for viewer in probe.viewers:
        for display in (None, *probe.game.info.displays):
            _checked(probe, probe.game.view(viewer).render(viewer, display=display))


def offered_steps(probe: Probe) -> None:
    """Each step on offer is made by its own clicks, and leads to a legal turn."""
    for seat in probe.movers:
        view = probe.game.view(seat)
        draft = view.compose(seat=seat)
        expect(draft.next or draft.submittable, f"seat {seat} is to move but is offered nothing")
        for useless in (Click(-1, -1, "nothing"), Click(9999, 9999)):
            expect(view.compose("", seat, useless).message, "a useless click gets no message")
        for _ in range(_STEPS_EXAMINED):
            if not draft.next:
                break
            texts = [step.text for step in draft.next]
            expect(len(set(texts)) == len(texts), f"a step is offered twice after {draft.text!r}")
            labels = [step.label for step in draft.next]
            expect(len(set(labels)) == len(labels), f"two steps share a label after {draft.text!r}")
            steps = probe.some(draft.next)
            reached = [_click_through(view, seat, draft, step) for step in steps]
            _check_clickable(probe, view, seat, draft, steps[0])
            # A view with secrets offers attempts, which the game may refuse.
            for each in reached:
                expect(each.next or each.submittable, f"the draft {each.text!r} is a dead end")
                if each.submittable and view is probe.game:
                    accepted(probe.game, each.text, seat, "compose()")
            draft = reached[0]


def _click_through(view: View, seat: int, draft: Draft, step: NextStep) -> Draft:
    expect(step.label and step.clicks, f"the step {step.text!r} needs a label and clicks")
    for click in step.clicks:
        draft = view.compose(draft.text, seat, click)
    expect_same(draft.text, step.text, f"the clicks {step.clicks} do not make their step")
    return draft


def _check_clickable(probe: Probe, view: View, seat: int, draft: Draft, step: NextStep) -> None:
    for click in step.clicks:
        picture = _checked(probe, view.render(seat, draft.text))
        expect(can_report(picture, click), f"{step.text!r} needs {click}, which is not drawn")
        draft = view.compose(draft.text, seat, click)
    _checked(probe, view.render(seat, draft.text))


def _checked(probe: Probe, picture: Json) -> Json:
    found = list(faults(picture))
    expect(not found, "the picture cannot be drawn: " + "; ".join(found[:3]))
    if probe.trial.on_render:
        probe.trial.on_render(picture)
    return picture
