"""What a position is worth to a seat, in pawns."""

from heterodox.protocol import Outcome, View

WIN = 1e6
#: No evaluation comes near this, so a score beyond it is the end of the game.
DECIDED = WIN / 100
#: A score beyond this is a win outright, however far off.
WON = WIN * 0.6


def final_score(outcome: Outcome, seat: int) -> float:
    """From `-WIN` to `WIN`, by how many seats finish behind this one and how many ahead."""
    own = outcome.ranks[seat]
    places = sum((own < rank) - (own > rank) for rank in outcome.ranks)
    score = WIN * places / max(1, len(outcome.ranks) - 1)
    # A win can be worth less than the whole point, as 3/4-1/4 is.
    return score / 2 if "/" in outcome.result else score


def lead(view: View, seat: int) -> float:
    """How far ahead the seat is; 0 where the game does not say."""
    if outcome := view.status.outcome:
        return final_score(outcome, seat)
    evaluate = getattr(view, "evaluate", None)
    return float(evaluate(seat)) if evaluate else 0
