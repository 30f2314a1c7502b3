"""How hard each bot tries."""

import math
from random import Random
from typing import NamedTuple

from heterodox import View
from heterodox.players import Player
from heterodox.search import Effort, choose


class Level(NamedTuple):
    #: Its part of the site's work budget.
    part: float
    #: How many turns it looks ahead at most, exchanges aside.
    depth: int
    #: How many pawns it may throw away in a turn.
    slack: float = 0

    def turn(
        self, view: View, seat: int, budget: int, random: Random, seconds: float = math.inf
    ) -> str | None:
        effort = Effort(int(budget * self.part), seconds)
        return choose(view, seat, effort, random, self.depth, self.slack)


LEVELS = {"easy": Level(0.05, 1, slack=1.2), "normal": Level(0.2, 3), "hard": Level(0.5, 40)}


def level_of(bot: Player) -> Level:
    return next((LEVELS[word] for word in bot.name.split() if word in LEVELS), LEVELS["normal"])
