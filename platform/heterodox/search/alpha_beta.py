"""Alpha-beta, deepened step by step, with a transposition table and quiescence.

One side plays against all other seats together. Scores are in pawns, for the side of the mover.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from random import Random
from typing import Generic, NamedTuple, TypeVar

from heterodox.protocol import Outcome
from heterodox.search.contest import Contest
from heterodox.search.effort import Effort
from heterodox.search.mates import quick_win
from heterodox.search.scores import DECIDED, WIN, WON, final_score
from heterodox.search.tree import Table

N = TypeVar("N")
#: Exchanges are followed this far past the depth of the search.
_QUIESCENCE = 6
#: Turns that are ordered after this many get a shallower look, unless that shows promise.
_LIKELY = 4
#: Scores closer than this are the same.
_HAIR = 1e-3


class Choice(NamedTuple, Generic[N]):
    score: float
    text: str
    node: N


class _Entry(NamedTuple):
    depth: int
    least: float
    most: float
    best: str


_UNKNOWN = _Entry(0, -math.inf, math.inf, "")


class AlphaBeta(Generic[N]):
    def __init__(
        self, contest: Contest[N], seat: int, side: Collection[int], effort: Effort, random: Random
    ) -> None:
        self._contest, self._seat, self._side = contest, seat, side
        self._effort, self._random = effort, random
        self._table = Table[_Entry]()
        #: For each seat, how often each of its turns has refuted another.
        self._merits: dict[int, Counter[str]] = {}
        #: Up to this ply, getting out of check costs no depth.
        self._extended = 0

    def deepen(self, root: N, depth: int, slack: float) -> Iterator[list[Choice[N]]]:
        """Ever better lists of the turns within `slack` of the best, which comes first."""
        choices, best = [], -math.inf
        for text, node in self._contest.ordered(root, "", {}):
            choices.append(Choice(self._contest.evaluate(node, self._seat), text, node))
            if choices[-1].score > best:
                best = choices[-1].score
                yield choices[-1:]
            self._effort.check()
        self._random.shuffle(choices)
        choices.sort(key=_worst_last)
        if depth > 2 and self._contest.knows_checks:
            nodes = [choice.node for choice in choices]
            if (index := quick_win(self._contest, nodes, self._seat, self._effort)) is not None:
                yield [choices[index]]
                return
        for reach in range(1, depth + 1 if len(choices) > 1 else 0):
            self._extended = reach + 1
            yield from self._rank(choices, reach, slack)
            yield [each for each in choices if each.score >= choices[0].score - slack]
            # Checks show a win early, and a quicker one may begin quietly.
            if choices[0].score < -WON or choices[0].score >= WIN - reach - 2:
                return

    def _rank(
        self, choices: list[Choice[N]], depth: int, slack: float
    ) -> Iterator[list[Choice[N]]]:
        """Score the choices afresh and sort them, and meanwhile tell of each new favourite."""
        best = -math.inf
        for index, choice in enumerate(choices):
            floor = best - slack - _HAIR if slack else best
            late = index >= _LIKELY and depth > 3
            score = self._try(choice.node, 1, depth, floor, math.inf, 0, late=late)
            # Of a turn that fails, nothing is known but that: it keeps its place among its like.
            choices[index] = choice._replace(score=score if score > floor else -math.inf)
            if score > best:
                best = score
                if index and (depth == 1 or not slack):
                    yield [choices[index]]
        choices.sort(key=_worst_last)

    def _sign(self, node: N) -> int:
        return 1 if self._contest.mover(node) in self._side else -1

    def _try(
        self, node: N, sign: int, depth: int, alpha: float, beta: float, ply: int, *, late: bool
    ) -> float:
        """The score of a turn, by the cheapest search that shows it to be no better than alpha."""
        probes = [depth - 2] if late and not self._contest.is_pressed(node) else []
        if depth > 1 and beta - alpha > 2 * _HAIR:
            probes.append(depth - 1)
        for reach in probes if alpha > -math.inf else ():
            score = self._score(node, sign, reach, alpha, alpha + _HAIR, ply + 1)
            if score <= alpha:
                return score
        return self._score(node, sign, depth - 1, alpha, beta, ply + 1)

    def _score(self, node: N, sign: int, depth: int, alpha: float, beta: float, ply: int) -> float:
        """The node's score for the side that has this sign."""
        contest = self._contest
        if (ply == 1 or contest.has_ended(node)) and (outcome := contest.outcome(node)):
            return sign * self._final(outcome, ply)
        if ply <= self._extended and depth >= 0 and contest.is_pressed(node):
            depth += not contest.is_mid_turn(node)
        search = self._search if depth > 0 else self._quiesce
        if self._sign(node) == sign:
            return search(node, sign, depth, alpha, beta, ply)
        return -search(node, -sign, depth, -beta, -alpha, ply)

    def _final(self, outcome: Outcome, ply: int) -> float:
        """A win is better soon, and a loss late."""
        score = final_score(outcome, self._seat)
        return score - math.copysign(ply, score) if score else 0

    def _search(self, node: N, sign: int, depth: int, alpha: float, beta: float, ply: int) -> float:
        self._effort.check()
        contest = self._contest
        known = self._table.get(key := contest.key(node), _UNKNOWN)
        if known.depth >= depth:
            if known.least >= beta or known.least == known.most:
                return known.least
            if known.most <= alpha:
                return known.most
        merits = self._merits.setdefault(contest.mover(node), Counter())
        best, best_text, floor, turns = -math.inf, known.best, alpha, None
        pressed = contest.is_pressed(node)
        if depth <= 2 and not pressed and contest.quiet_gain < math.inf:
            standing, margin = sign * contest.evaluate(node, self._seat), contest.quiet_gain
            if -DECIDED < beta <= standing - margin * (2 * depth - 1):
                return standing - margin * (2 * depth - 1)
            if depth == 1 and standing + margin <= alpha:
                best, turns = standing + margin, contest.sharp(node, alpha - standing, checks=True)
        tried = 0
        for tried, (text, after) in enumerate(
            turns or contest.ordered(node, known.best, merits), 1
        ):
            if tried == 1:
                score = self._score(after, sign, depth - 1, alpha, beta, ply + 1)
            else:
                late = tried > _LIKELY and depth > 2 and not pressed
                score = self._try(after, sign, depth, alpha, beta, ply, late=late)
            best = max(best, score)
            if score > alpha:
                alpha, best_text = score, text
            if score >= beta:
                merits[text] += depth * depth
                break
        if not tried and (outcome := contest.outcome(node)):
            return sign * self._final(outcome, ply)
        least, most = best if best > floor else -math.inf, best if best < beta else math.inf
        # The score of an ending depends on its distance, and so on the way to this node.
        sure = depth if abs(best) < DECIDED else 0
        self._table.keep(key, _Entry(sure, least, most, best_text))
        return best

    def _quiesce(
        self, node: N, sign: int, depth: int, alpha: float, beta: float, ply: int
    ) -> float:
        """Play out the exchanges, so that no position is judged in the middle of one."""
        contest = self._contest
        standing = sign * contest.evaluate(node, self._seat)
        if depth <= -_QUIESCENCE:
            return standing
        best = -math.inf if contest.is_pressed(node) else standing
        passed = contest.passed(node) if sign < 0 and best < beta and best == standing else None
        if passed is not None and self._sign(passed) < 0:  # The next rival may have a capture.
            best = self._score(passed, sign, depth - 1, alpha, beta, ply + 1)
        if best >= beta:
            return best
        self._effort.check()
        for _, after in contest.sharp(node, alpha - standing, checks=False):
            best = max(best, self._score(after, sign, depth - 1, max(alpha, best), beta, ply + 1))
            if best >= beta:
                break
        if best == -math.inf:
            outcome = contest.outcome(node)
            return sign * self._final(outcome, ply) if outcome else standing
        # A capture that was left out might have come close to alpha.
        return max(best, min(alpha, DECIDED)) if best > -DECIDED else best


def _worst_last(choice: Choice[N]) -> float:
    return -choice.score
