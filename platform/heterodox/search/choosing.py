"""Picks the search that suits a game, and a turn with it."""

from contextlib import suppress
from random import Random

from heterodox.errors import TooCostly
from heterodox.protocol import GameBase, View
from heterodox.search.alpha_beta import AlphaBeta, Choice
from heterodox.search.contest import contest_of
from heterodox.search.drafts import drafted
from heterodox.search.effort import Effort
from heterodox.search.imagining import imagine
from heterodox.search.monte_carlo import MonteCarlo

#: Alpha-beta leaves to Monte Carlo the turns that are within this many pawns of its best.
_CLOSE = 0.1


def choose(
    view: View, seat: int, effort: Effort, random: Random, depth: int, slack: float = 0
) -> str | None:
    """A turn by what the seat knows, or None if it cannot look ahead.

    With `slack`, any turn will do that seems within so many pawns of the best.
    """
    game = imagine(view, random.getrandbits(64))
    if game is None:
        return None
    if hasattr(game, "own_board"):
        label, board, place = game.own_board(seat)
        text = choose(board, place, effort, random, depth, slack)
        return text and label + text
    info, turns = view.info, []
    if not (info.chance or info.simultaneous):
        # Otherwise alpha-beta sees only tactics: it cannot judge, or takes rivals for allies.
        suffices = len(info.sides) == 2 and hasattr(game, "evaluate")
        if suffices or slack:
            turns = _best_turns(game, seat, effort, 1, random, depth, slack)
            return random.choice(turns) if turns else None
        part = 0.7 if hasattr(game, "evaluate") else 0.2
        turns = _best_turns(game, seat, effort, part, random, depth, _CLOSE)
    best = turns[0] if turns else None
    if len(turns) != 1:
        with effort.share(1):
            for best in MonteCarlo(view, seat, effort, random).refine(turns):  # noqa: B007
                pass
    return best


def _best_turns(
    game: GameBase, seat: int, effort: Effort, part: float, random: Random, depth: int, slack: float
) -> list[str]:
    """Where the edges of the tree are steps, each step of the turn gets a search of its own."""
    contest, node = contest_of(game, seat, random)
    side = next(side for side in game.info.sides if seat in side)
    search, text = AlphaBeta(contest, seat, side, effort, random), ""
    while True:
        choices: list[Choice[object]] = []
        with effort.share(part if contest.turns_are_whole else part / 2):
            for choices in search.deepen(node, depth, slack):  # noqa: B007
                pass
        if not choices:
            break
        if not any(contest.is_mid_turn(choice.node) for choice in choices):
            return [choice.text for choice in choices]
        _, text, node = random.choice(choices)
        if not contest.is_mid_turn(node):
            return [text]
    with suppress(TooCostly, StopIteration):
        return [next(drafted(game, seat, random, text))]
    return []
