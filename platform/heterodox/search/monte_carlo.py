"""Monte Carlo tree search, for what alpha-beta cannot judge.

Each trial begins in a future imagined afresh from the view, so it learns nothing of real throws
or sealed turns. Every seat chooses for its own good, from what it sees.
"""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from attrs import Factory, define

from heterodox.errors import IllegalMove
from heterodox.protocol import GameBase, View
from heterodox.protocol.budget import spend
from heterodox.search.contest import GAME_UNITS, some_turns
from heterodox.search.drafts import drafted
from heterodox.search.effort import Effort
from heterodox.search.imagining import imagine
from heterodox.search.scores import lead
from heterodox.search.tree import Table

_EXPLORATION = 0.7
#: A trial that is still going on after so many turns is judged as it stands.
_LONGEST = 400
#: The lead, in pawns, that is taken to win about three games in four.
_CLEAR_LEAD = 3


@define
class _Tally:
    trials: int = 0
    reward: float = 0

    @property
    def mean(self) -> float:
        return self.reward / self.trials


@define(eq=False)
class _Fork:
    """A seat's turns in one position, and how each has fared."""

    untried: list[str]
    tallies: dict[str, _Tally] = Factory(dict)
    trials: int = 1

    def pick(self) -> tuple[str, _Tally]:
        self.trials += 1
        if self.untried:
            text = self.untried.pop()
            return text, self.tallies.setdefault(text, _Tally())
        spend(len(self.tallies) / 8)
        doubt = _EXPLORATION * math.sqrt(math.log(self.trials))
        return max(
            self.tallies.items(), key=lambda item: item[1].mean + doubt / math.sqrt(item[1].trials)
        )

    def favourite(self) -> str:
        """The turn that has done best, with a discount for what may be luck."""
        tallies = self.tallies
        return max(
            tallies, key=lambda text: tallies[text].mean - 0.25 / tallies[text].trials ** 0.5
        )


class MonteCarlo:
    def __init__(self, view: View, seat: int, effort: Effort, random: Random) -> None:
        self._view, self._seat, self._effort, self._random = view, seat, effort, random
        self._forks = Table[_Fork]()

    def refine(self, turns: Sequence[str] = ()) -> Iterator[str]:
        """The best so far of these turns, or of all, after each trial."""
        game = self._imagined()
        root = _Fork(list(reversed(turns)) or some_turns(game, self._seat, self._random))
        forced = len(root.untried) == 1
        yield root.untried[-1]
        while not forced:
            self._trial(root)
            yield root.favourite()

    def _imagined(self) -> GameBase:
        game = imagine(self._view, self._random.getrandbits(64))
        assert game is not None
        return game

    def _trial(self, root: _Fork) -> None:
        game, seat = self._imagined(), self._seat
        path: dict[_Fork, tuple[int, _Tally]] = {}
        fork, is_new = root, False
        while fork not in path:
            text, tally = fork.pick()
            path[fork] = seat, tally
            game = self._after(game, text, seat)
            if game.status.outcome or is_new or not tally.trials:
                break
            seat = min(game.status.to_move)
            fork, is_new = self._fork(game, seat)
        game = self._played_out(game)
        for seat, tally in path.values():
            tally.trials += 1
            tally.reward += _reward(game, seat)

    def _fork(self, game: GameBase, seat: int) -> tuple[_Fork, bool]:
        key = seat, game.view(seat).position()
        if fork := self._forks.get(key):
            return fork, False
        return self._forks.keep(key, _Fork(some_turns(game, seat, self._random))), True

    def _played_out(self, game: GameBase) -> GameBase:
        """Random turns to the end or, where the game can say who leads, to the end of the round."""
        waited_for = len(game.status.to_move) % game.info.seats if game.info.simultaneous else 0
        for _ in range(waited_for if hasattr(game, "evaluate") else _LONGEST):
            if game.status.outcome:
                break
            seat = min(game.status.to_move)
            game = self._after(game, next(drafted(game, seat, self._random)), seat)
        return game

    def _after(self, game: GameBase, text: str, seat: int) -> GameBase:
        spend(GAME_UNITS)
        self._effort.check()
        # Positions that read alike can differ in their past, and so in what is legal.
        with suppress(IllegalMove):
            return game.move(text, seat)
        return game.move(next(drafted(game, seat, self._random)), seat)


def _reward(game: GameBase, seat: int) -> float:
    """From 0 to 1."""
    if outcome := game.status.outcome:
        own = outcome.ranks[seat]
        behind = sum((own < rank) - (own > rank) for rank in outcome.ranks)
        return 0.5 + behind / (len(outcome.ranks) - 1 or 1) / 2
    return 0.5 + math.tanh(lead(game, seat) / _CLEAR_LEAD / 2) / 2
