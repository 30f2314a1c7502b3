"""Mates in one and two. To ask for nothing less is quick, and overlooks no quiet first move."""

import math
from collections.abc import Sequence
from itertools import chain
from typing import TypeVar

from heterodox.search.contest import Contest
from heterodox.search.effort import Effort
from heterodox.search.scores import WON, final_score

N = TypeVar("N")


def quick_win(contest: Contest[N], nodes: Sequence[N], seat: int, effort: Effort) -> int | None:
    """The place of a node that the seat has won, or else of one from which its next turn mates."""
    refutation = ""

    def is_won(node: N) -> bool:
        outcome = contest.outcome(node)
        return outcome is not None and final_score(outcome, seat) > WON

    def can_mate(node: N) -> bool:
        effort.check()
        if contest.mover(node) != seat or contest.has_ended(node):
            return False
        return any(is_won(after) for _, after in contest.sharp(node, math.inf, checks=True))

    def has_no_defence(node: N) -> bool:
        nonlocal refutation
        for text, after in contest.ordered(node, refutation, {}):
            if not can_mate(after):
                refutation = text
                return False
        return True

    wins = (index for index, node in enumerate(nodes) if is_won(node))
    going_on = (index for index, node in enumerate(nodes) if not contest.outcome(node))
    return next(chain(wins, (index for index in going_on if has_no_defence(nodes[index]))), None)
