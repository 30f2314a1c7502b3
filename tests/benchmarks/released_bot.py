"""The bot of release e558f0f, frozen as the opponent in a benchmark."""

import math
import random
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from heterodox import GameBase, IllegalMove, TooCostly, View

_WIN = 1e6
#: Whole turns can be too many to list, so only this many replies to each are looked at.
_REPLIES = 250
#: A reply counts for more than a turn. Blind to its own recaptures, the search would otherwise
#: give a queen for a rook rather than let a defended rook be taken.
_CAUTION = 4 / 3


def turns(view: View, seat: int, text: str = "") -> Iterator[str]:
    """Every turn that drafts offer, lazily. Each first step comes once before any comes again."""
    try:
        draft = view.compose(text, seat)
    except IllegalMove:  # A step after which the turn cannot be finished.
        return
    if draft.submittable:
        yield draft.text
    steps = random.sample(draft.next, len(draft.next))
    branches = deque(turns(view, seat, step.text) for step in steps)
    while branches:
        branch = branches.popleft()
        if (turn := next(branch, None)) is not None:
            yield turn
            branches.append(branch)


def lead(view: View, seat: int) -> float:
    """How far ahead the seat is, in pawns; 0 where the game does not say."""
    if outcome := view.status.outcome:
        own = outcome.ranks[seat]
        return _WIN * sum((own < rank) - (own > rank) for rank in outcome.ranks)
    evaluate = getattr(view, "evaluate", None)
    return float(evaluate(seat)) if evaluate else 0


def best_turn(game: GameBase, seat: int, seconds: float) -> str | None:
    """The turn with the least harmful reply, of those that there is processor time to look at."""
    begun, best = time.thread_time(), None
    candidates: list[tuple[float, str, GameBase]] = []
    with suppress(TooCostly):
        for text in turns(game, seat):
            after = game.move(text, seat)
            score, outcome = lead(after, seat), after.status.outcome
            if outcome and outcome.ranks[seat] == 1 and score > 0:
                return text
            candidates.append((score, text, after))
            if time.thread_time() > begun + seconds / 2:
                break
        candidates.sort(key=lambda candidate: -candidate[0])
        record = (-math.inf, 0)
        for _, text, after in candidates:
            prospect = _prospect(after, seat, record[0], begun + seconds)
            if prospect is None:
                break
            if prospect > record:
                record, best = prospect, text
    return best or (candidates[0][1] if candidates else None)


def _prospect(game: GameBase, seat: int, floor: float, stop: float) -> tuple[float, int] | None:
    """The lead after the worst reply, then how few replies there are. None if time runs out."""
    own_side = next(side for side in game.info.sides if seat in side)
    now, worst, count = lead(game, seat), math.inf, 0
    for enemy in game.status.to_move.difference(own_side):
        for text in islice(turns(game, enemy), _REPLIES):
            if time.thread_time() > stop:
                return None
            swing = lead(game.move(text, enemy), seat) - now
            worst, count = min(worst, now + _CAUTION * swing), count + 1
            if worst < floor:
                return worst, -count
    return worst if count else now, -count
