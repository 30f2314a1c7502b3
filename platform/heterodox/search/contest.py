"""A tree with what alpha-beta needs to know besides: whose turn it is, and how things stand."""

import math
from collections.abc import Hashable, Iterator, Mapping
from itertools import islice
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from heterodox.protocol import GameBase, Outcome
from heterodox.protocol.budget import spend
from heterodox.search.drafts import drafted
from heterodox.search.scores import lead
from heterodox.search.tree import GameTree

N = TypeVar("N")
#: Whole turns can be too many to list, so no more than this are looked at in one position.
WIDTH = 400
#: Making a whole game and asking how it stands, beyond the work that the game counts itself.
GAME_UNITS = 20


class Contest(Protocol[N]):
    """A game may offer its own from `contest()`, with the root. An edge may be part of a turn."""

    #: The most, in pawns, that a turn which is not sharp is expected to gain.
    quiet_gain: float
    #: Whether every edge is a whole turn.
    turns_are_whole: bool
    #: Whether `sharp` gives every whole turn that checks, when it is asked to.
    knows_checks: bool

    def ordered(self, node: N, first: str, merits: Mapping[str, int]) -> Iterator[tuple[str, N]]:
        """The text of each turn so far and where it leads, lazily: `first`, then the likeliest."""

    def sharp(self, node: N, gain: float, *, checks: bool) -> Iterator[tuple[str, N]]:
        """The captures that may gain so much, and perhaps the checks. If pressed, the ways out."""

    def is_pressed(self, node: N) -> bool:
        """Whether the mover cannot leave things as they stand, as in check."""

    def passed(self, node: N) -> N | None:
        """Among three or more seats, the node as if its mover had let the turn go by."""

    def is_mid_turn(self, node: N) -> bool: ...

    def has_ended(self, node: N) -> bool:
        """It need not notice that the mover has no turn."""

    def outcome(self, node: N) -> Outcome | None: ...

    def mover(self, node: N) -> int: ...

    def evaluate(self, node: N, seat: int) -> float: ...

    def key(self, node: N) -> Hashable: ...


def contest_of(game: GameBase, seat: int, random: Random) -> tuple[Contest[Any], Any]:
    """The quickest contest that suits the game, and its root."""
    own = getattr(game, "contest", None)
    return own() if own else (GameContest(random), _Node(game, seat))


def some_turns(game: GameBase, seat: int, random: Random) -> list[str]:
    """The seat's turns in any order or, if they are too many, a spread of them."""
    turns = list(islice(game.moves(seat), WIDTH + 1))
    if len(turns) > WIDTH:
        turns = list(islice(drafted(game, seat, random), WIDTH))
    spend(len(turns))
    random.shuffle(turns)
    return turns


class _Node(NamedTuple):
    game: GameBase
    mover: int


class GameContest:
    """The contest of any game. It cannot tell captures from other turns."""

    quiet_gain = math.inf
    turns_are_whole, knows_checks = True, False

    def __init__(self, random: Random) -> None:
        self._random = random

    def ordered(
        self, node: _Node, first: str, merits: Mapping[str, int]
    ) -> Iterator[tuple[str, _Node]]:
        game, mover = node
        turns = some_turns(game, mover, self._random)
        for text in sorted(turns, key=lambda text: (text != first, -merits.get(text, 0))):
            spend(GAME_UNITS)
            after = game.move(text, mover)
            # Where several may move, the one who has just been given the turn answers.
            waiting = after.status.to_move
            yield text, _Node(after, min(waiting - game.status.to_move or waiting or {mover}))

    def sharp(self, node: _Node, gain: float, *, checks: bool) -> Iterator[tuple[str, _Node]]:
        return iter(())

    def is_pressed(self, node: _Node) -> bool:
        return False

    def passed(self, node: _Node) -> None:
        return None

    def is_mid_turn(self, node: _Node) -> bool:
        return False

    def has_ended(self, node: _Node) -> bool:
        return self.outcome(node) is not None

    def outcome(self, node: _Node) -> Outcome | None:
        return node.game.status.outcome

    def mover(self, node: _Node) -> int:
        return node.mover

    def evaluate(self, node: _Node, seat: int) -> float:
        return lead(node.game, seat)

    def key(self, node: _Node) -> Hashable:
        return GameTree().key(node.game), node.mover
