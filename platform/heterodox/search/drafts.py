"""Whole turns out of drafts, which any view offers and which never need listing in full."""

from collections import deque
from collections.abc import Iterator
from random import Random

from heterodox.errors import IllegalMove
from heterodox.protocol import View


def drafted(view: View, seat: int, random: Random, text: str = "") -> Iterator[str]:
    """Every turn that goes on from the text. Each next step comes once before any comes again."""
    try:
        draft = view.compose(text, seat)
    except IllegalMove:  # A step after which the turn cannot be finished.
        return
    if draft.submittable:
        yield draft.text
    steps = random.sample(draft.next, len(draft.next))
    branches = deque(drafted(view, seat, random, step.text) for step in steps)
    while branches:
        branch = branches.popleft()
        if (turn := next(branch, None)) is not None:
            yield turn
            branches.append(branch)
