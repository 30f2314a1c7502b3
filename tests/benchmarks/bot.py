"""`bot hard` against the released bot, each as a site with default settings runs it.

Ours is held to its counted work and not to the clock. The rules decide each game, and one that
reaches `PLIES` is a draw.
"""

import random
from fractions import Fraction

import heterodox
from heterodox.protocol.budget import budget
from heterodox.system.settings import Settings
from heterodox_site.bots.levels import LEVELS
from tests.benchmarks import released_bot
from tests.benchmarks.measure import Line

GAMES, ROUNDS, PLIES = ("chess", "crazyhouse", "glinski", "xiangqi"), 4, 200
UNITS, SECONDS = Settings().work_budget, Settings().bot_milliseconds / 1000


def play(game_id, seed, level="hard"):
    """Our score and the last position. We have the first seat when the seed is even."""
    game, ours, chance = heterodox.start(game_id), seed % 2, random.Random(seed)
    random.seed(seed)
    for _ in range(PLIES):
        [seat] = game.status.to_move
        with budget(UNITS):
            if seat == ours:
                text = LEVELS[level].turn(game, seat, UNITS, chance)
            else:
                text = released_bot.best_turn(game, seat, SECONDS)
        game = game.move(text)
        if outcome := game.status.outcome:
            return Fraction(outcome.result.split("-")[ours]), game
    return Fraction(1, 2), game


def bot():
    for game_id in GAMES:
        score = sum(play(game_id, seed)[0] for seed in range(ROUNDS))
        what, measured = f"`bot hard` against the released bot, {game_id}", f"{float(score):g}"
        yield Line(what, f"{measured} of {ROUNDS} games", "at least 90%", score >= 0.9 * ROUNDS)


BENCHMARKS = [bot]
