"""The results that a game's author may choose for an ending."""

from collections.abc import Sequence
from typing import Literal

from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.settings import in_words
from heterodox import Outcome

Result = Literal["win", "loss", "draw"]
_VERBS = {"win": "wins", "loss": "loses", "draw": "draws", "quarter": "scores a quarter point"}


def decided(rule: Rule, position: Position, seat: int, result: Result, reason: str) -> Outcome:
    """The outcome in which a seat gets this result. Any side that is out comes last."""
    if result == "draw":
        outcome = Outcome.draw(rule.info, reason)
    else:
        outcome = (Outcome.win if result == "win" else Outcome.loss)(rule.info, seat, reason)
    return rule.referee.turn.place(position, outcome)


def by_score(rule: Rule, position: Position, scores: list[float], reason: str) -> Outcome:
    """The outcome in which sides are ranked by the sum of their seats' scores."""
    totals = {side: sum(scores[seat] for seat in side) for side in rule.info.sides}
    ranks = {
        seat: 1 + sum(other > total for other in totals.values())
        for side, total in totals.items()
        for seat in side
    }
    outcome = Outcome.ranked(rule.info, [ranks[seat] for seat in sorted(ranks)], reason)
    return rule.referee.turn.place(position, outcome)


def latest_first(rule: Rule, position: Position) -> list[int]:
    """The seats still in play, from the one that has just moved back to the one that is to move."""
    seats, out = rule.info.seats, rule.referee.turn.out(position)
    order = ((position.seat - ago) % seats for ago in range(1, seats + 1))
    return [seat for seat in order if seat not in out]


def fares(rule: Rule, results: Sequence[str]) -> str:
    """For `describe`: "loses", or "wins as White and draws as Black"."""
    if len(set(results)) == 1:
        return _VERBS[results[0]]
    sides = zip(results, rule.info.seat_names, strict=True)
    return in_words([f"{_VERBS[result]} as {name}" for result, name in sides])


def for_each_side(rule: Rule, sentences: list[str]) -> str:
    """For `describe`: what each seat's sentence says of its `{}`, once if they all agree."""
    if len(set(sentences)) == 1:
        return sentences[0].replace("{}", "A player", 1)
    sides = zip(sentences, rule.info.seat_names, strict=True)
    return " ".join(sentence.replace("{}", name, 1) for sentence, name in sides if sentence)
