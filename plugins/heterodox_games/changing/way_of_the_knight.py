"""Chess in which men gain levels."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from boardkit.lazy import Lazy
from fairykit import Changes, InvalidDefinition, Piece, Position, Rule, Step, Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.rules.check import Check
from heterodox import Option
from heterodox_games.changing._adventurers import COMPLETE, ORIGINAL, army_of
from heterodox_games.classic.chess import chess

NEUTRAL_PATH = 1
#: The first so many levels each have a rank that improves them, and the last is the furthest.
RANKED_LEVELS = 3


class Levels(Rule):
    """A man rises one level by taking one of at least half its own, or by reaching its rank."""

    name = "levels"
    voids = ("promotion",)

    def __init__(self, tree: Sequence[Sequence[str]] = ORIGINAL) -> None:
        """Take each level's letters on the left, neutral and right paths; "" is a gap."""
        self.tree = tree

    def bind(self) -> None:
        if not isinstance(board := self.board, Rectangle):
            raise InvalidDefinition("levels are gained on ranks, so they need a rectangular board")
        for letter in filter(None, chain(*self.tree)):
            self.army.kind(letter)
        self._level: dict[str, int] = {}
        self._successors: dict[str, list[str]] = {}
        for level, (row, above) in enumerate(zip(self.tree, [*self.tree[1:], ()], strict=True), 1):
            for path, letter in enumerate(row):
                self._level[letter] = level
                self._successors[letter] = [
                    successor
                    for onto, successor in enumerate(above)
                    if successor and (onto == path or NEUTRAL_PATH in (path, onto))
                ]
        self._goals = {
            (level, facing): board.rank(board.height - RANKED_LEVELS + level, facing)
            for level in range(1, RANKED_LEVELS + 1)
            for facing in range(board.seats)
        }
        self._improved = Lazy(self._improvements, limit=4096)

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterator[Step]:
        for step in steps:
            if step.piece and step.origin is not None and self._earns(position, step, step.piece):
                yield from self._improved[step]
            else:
                yield step

    def _earns(self, position: Position, step: Step, man: Piece) -> bool:
        if step.arrival is None or step.arrival.kind is not man.kind:
            return False  # The man itself lands nowhere.
        level = self._level.get(man.kind.letter, 0)
        for cell in step.victims:
            victim = position.cells[cell]
            if victim and 2 * self._level.get(victim.kind.letter, 0) >= level:
                return True
        return step.target in self._goals.get((level, man.facing), ())

    def _improvements(self, step: Step) -> list[Step]:
        assert step.piece is not None and step.target is not None
        letter = step.piece.kind.letter
        men = [step.piece.but(letter=each) for each in self._successors.get(letter, ())]
        if len(men) != 1:
            return [step.choosing(man) for man in men] or [step]
        # With no choice the new man need not be named, but it may be.
        spellings = step.text, letter + self.board.names[step.target]
        aliases = tuple(f"{spelling}={men[0].kind.letter}" for spelling in spellings)
        return [step.arriving_as(men[0]).but(aliases=aliases)]


class CheckOnLastKing(Check):
    """A player may have several kings, and is only ever in check with just one."""

    keeps_pins = False
    several_kings = True

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        return len(position.royals(seat)) == 1 and super().threatened(position, seat, so_far)


def _paths_as_asked(options: dict[str, Any]) -> Changes:
    if options["paths"] == "original":
        return {}
    return {"army": army_of(COMPLETE), "rules": [Levels(COMPLETE)]}


way_of_the_knight = Variant(
    "way-of-the-knight",
    base=chess,
    name="Way of the Knight",
    family="Pieces that change",
    summary="Pieces gain levels, and new moves, by capturing and advancing.",
    aliases=("wotn",),
    about="""
        Every man has a level, and must rise by one when it captures a man of at least half that
        level. Levels 1, 2 and 3 also rise on landing on their sixth, seventh and eighth rank. No
        move gains more than one level, and there is no other promotion.

        The levels are: 1 P; 2 WfbD or DA; 3 N or B; 4 NW or BD; 5 R; 6 NN or FLD; 7 NB; 8 RN or Q;
        9 BNN; 10 RNN; 11 K. Of each pair the first is on the knight's path and the second on the
        bishop's; the rest are neutral. A man keeps to its path or turns neutral, and a neutral
        one may take any path. Complete paths add KD at level 4 and KAD at 6 as neutrals, NWfbD at
        5 and NAD at 7 on the knight's path, and FAD at 5 and BL at 7 on the bishop's.

        Letters add their moves. W steps along a rank or file (drawn as a plus), F diagonally (a
        cross), and K both ways, without making the man royal. D leaps two cells along a rank or
        file, fbD along the file only, and A two diagonally (a blue dot for each leap). L leaps
        three by one (a green L). NN repeats a knight's leap over empty cells (a red cross).

        While you have several kings you are never in check, and they can be captured. So making
        a second king answers a check. We rule that only the original king castles, ignoring
        attacks if it has a fellow.
    """,
    credit="Invented by Ralph Betza.",
    army=army_of(ORIGINAL),
    rules=[Levels(), CheckOnLastKing()],
    options=[Option("paths", "original", "The tree of levels.", ("original", "complete"))],
    tune=_paths_as_asked,
)
