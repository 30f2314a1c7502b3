"""How hard each bot tries."""

import math
from random import Random
from typing import NamedTuple

from heterodox import View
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


#: By the word that follows "bot" in its name.
LEVELS = {"easy": Level(0.05, 1, slack=1.2), "": Level(0.2, 3), "hard": Level(0.5, 40)}
