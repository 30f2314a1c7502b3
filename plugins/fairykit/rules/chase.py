"""Repetitions that the rules of xiangqi and janggi lay at one player's door."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from boardkit.errors import InvalidDefinition
from fairykit.core.position import Position
from fairykit.rules.perpetual_check import CHECKED, PerpetualCheck
from fairykit.rules.repetition import DIGEST_LENGTH
from fairykit.rules.results import Result
from fairykit.rules.settings import (
    Letters,
    Region,
    Sided,
    by_seat,
    cells_by_seat,
    letters_of,
    names_of,
    sides_in_words,
)
from fairykit.rules.threats import Threats
from heterodox import Outcome

#: So many checks by a player count towards the move limit.
_FREE_CHECKS = 10
_NOTE = re.compile(r"(\+?)(x?)([0-9]{0,4})-([0-9]{0,4})((?:,[0-9]{1,4})*)")


class _Turn(NamedTuple):
    checks: bool
    captures: bool
    origin: int | None
    target: int | None
    chased: frozenset[int]


class _Remembering(PerpetualCheck):
    """It notes each turn's move."""

    def bind(self) -> None:
        super().bind()
        if self.info.seats != 2:
            raise InvalidDefinition("this judges the repetitions of two players only")

    def note(self, before: Position, after: Position) -> str:
        ends = after.steps[0].origin, after.steps[0].target
        cells = "-".join("" if cell is None else str(cell) for cell in ends)
        return super().note(before, after) + "x" * bool(after.taken) + cells

    def turns(self, position: Position) -> list[_Turn]:
        """Those that are still remembered, the latest first."""
        found = []
        for entry in reversed(position.state[self.name].split(" ")):
            if not (note := _NOTE.fullmatch(entry, DIGEST_LENGTH)):
                break
            origin, target = (int(cell) if cell else None for cell in note.group(3, 4))
            chased = frozenset(map(int, note[5].split(",")[1:]))
            found.append(_Turn(note[1] == CHECKED, bool(note[2]), origin, target, chased))
        return found


class Chase(_Remembering):
    """Unless somebody checked throughout, a player who alone chased one man all through a
    repetition loses. A chase is a new attack on a man that is unprotected or of a higher rank.
    """

    voids = ("move-limit",)

    def __init__(
        self,
        times: int = 3,
        result: Sided[Result] = "draw",
        ranks: Mapping[str, int] | None = None,
        soldiers: Letters = "",
        home: Sided[Region] = "none",
        moves: int | None = 50,
    ) -> None:
        """`times` and `result` are as for any repetition. `ranks` orders the men, as in
        `{R = 2, "N C" = 1}`. `soldiers` may chase, and may be chased while at `home`. The game is
        drawn after so many `moves` without progress, in which only ten of a player's checks count.
        """
        super().__init__(times, result)
        self.ranks, self.soldiers, self.home, self.moves = ranks, soldiers, home, moves

    def bind(self) -> None:
        super().bind()
        ranks = (self.ranks or {}).items()
        self._ranks = {letter: rank for men, rank in ranks for letter in letters_of(self, men)}
        self._soldiers, self._homes = (
            letters_of(self, self.soldiers),
            cells_by_seat(self, self.home),
        )

    def describe(self) -> str:
        limit = (
            f" The game is drawn after {self.moves} moves each with no progress, not counting a "
            f"player's checks beyond {_FREE_CHECKS}."
        )
        return (
            f"{super().describe()} Otherwise so does one who alone, with every move, made a new "
            f"attack on one man that was unprotected or of a higher rank.{limit * bool(self.moves)}"
        )

    def note(self, before: Position, after: Position) -> str:
        step, note = after.steps[0], super().note(before, after)
        if step.target is None:
            return note
        threats = Threats(before, after, self._ranks, self._soldiers, self._homes[after.seat])
        return ",".join([note, *map(str, sorted(threats.chased(step.origin, step.target)))])

    def draw(self, position: Position) -> Outcome | None:
        if self.moves and (spare := position.clock - 2 * self.moves) >= 0:
            turns = self.turns(position)[: position.clock + position.clock % 2]
            checks = max(sum(turn.checks for turn in turns[ago::2]) for ago in (0, 1))
            if spare >= 2 * (checks - _FREE_CHECKS):
                return Outcome.draw(self.info, f"{self.moves}-move rule")
        return super().draw(position)

    def judge(self, position: Position) -> Outcome:
        # The move that first brought the position about is part of the chase.
        turns = self.turns(position)[: len(self.cycle(position)) + 1]
        chasers = [(position.seat + 1 + ago) % 2 for ago in (0, 1) if _hounds(turns[ago:])]
        if self.checkers(position) or not chasers:
            return super().judge(position)
        if len(chasers) == 1:
            return Outcome.loss(self.info, chasers[0], "perpetual chase")
        return Outcome.draw(self.info, "repetition")


def _hounds(turns: list[_Turn]) -> bool:
    """Whether the maker of the latest turn chased one man with each of their own."""
    quarry = turns[0].chased if turns else frozenset()
    for flight, attack in zip(turns[1::2], turns[2::2], strict=False):
        earlier = {flight.origin if cell == flight.target else cell for cell in quarry}
        quarry = attack.chased & earlier
    return bool(quarry)


class NoShuffling(_Remembering):
    """A player loses who keeps moving one man to and fro, unless that is to get out of check."""

    def __init__(
        self, times: int = 4, result: Sided[Result] = "draw", men: Sided[Letters] = "all"
    ) -> None:
        """`times` and `result` are as for any repetition. `men` are those that may not shuffle."""
        super().__init__(times, result)
        self.men = men

    def bind(self) -> None:
        super().bind()
        given: list[Letters] = by_seat(self, self.men, ())
        self._men = [letters_of(self, each) for each in given]

    def describe(self) -> str:
        men = sides_in_words(self, [names_of(self, each) or "no man" for each in self._men])
        return (
            f"{super().describe()} So does one who, never in check, moves a {men} to a cell and "
            "then twice away and back the same way."
        )

    def draw(self, position: Position) -> Outcome | None:
        seat = 1 - position.seat
        if self._has_shuffled(position, seat):
            return Outcome.loss(self.info, seat, "repeated move")
        return super().draw(position)

    def _has_shuffled(self, position: Position, seat: int) -> bool:
        turns = self.turns(position)[: position.clock + 1]
        own = turns[::2]
        # One pass, just before the last move, does not break the run.
        length = 6 if len(own) > 1 and own[1].target is None else 5
        run = [turn for turn in own[:length] if turn.target is not None]
        if len(run) < 5 or any(turn.checks for turn in turns[1 : 2 * length : 2]):
            return False
        there, back = run[0].target, run[0].origin
        man = None if there is None else position.cells[there]
        return (
            man is not None
            and man.kind.letter in self._men[seat]
            and [(turn.origin, turn.target) for turn in run[:4]]
            == [(back, there), (there, back)] * 2
            and run[4].target == there
            and not run[4].captures
        )
