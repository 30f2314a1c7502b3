"""Turns that leave no choice, which the host plays for those who ask it to."""

from contextlib import suppress
from typing import Literal

from heterodox.errors import IllegalMove, TooCostly
from heterodox.matches.journal import Journal
from heterodox.protocol import View
from heterodox.protocol.budget import allowance
from heterodox.protocol.ruleset import PASS

Wish = Literal["nothing", "passes", "forced"]
#: The log entries of one commit, which must fit one transaction with any premoves that follow.
MAX_ENTRIES = 24
#: A turn that takes more work than this to prove forced is left to its player.
_UNITS = 20_000


def wish(journal: Journal, seat: int) -> str:
    return journal.match.automatic.get(str(seat), "nothing")


def due(journal: Journal) -> tuple[int, str] | None:
    """A seat whose only turn is to be played for it, and that turn."""
    match = journal.match
    if match.paused or len(journal.entries) >= MAX_ENTRIES:
        return None
    for seat in match.to_move:
        if (wanted := wish(journal, seat)) != "nothing":
            with suppress(IllegalMove, TooCostly), allowance(_UNITS):
                text = _only_turn(journal.view(seat), seat)
                if text and (wanted == "forced" or text == PASS):
                    return seat, text
    return None


def _only_turn(view: View, seat: int) -> str | None:
    draft = view.compose(seat=seat)
    while len(draft.next) == 1 and not draft.submittable:
        draft = view.compose(draft.next[0].text, seat)
    return draft.text if draft.submittable and not draft.next else None
