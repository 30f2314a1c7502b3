"""Xiangqi's verdict on a repetition: perpetual check is worse than perpetual chase."""

from collections.abc import Iterator
from typing import NamedTuple

from fairykit import Position, Step
from fairykit.rules.perpetual_check import CHECKED, PerpetualCheck
from heterodox import Outcome, spend
from heterodox_games.asian._xiangqi_board import CANNON, CHARIOT, HORSE, SOLDIER, before_river

#: Protection does not excuse an attack on a man of a higher rank.
_RANKS = {CHARIOT.letter: 2, HORSE.letter: 1, CANNON.letter: 1}


class PastMove(NamedTuple):
    before: Position
    origin: int
    target: int
    after: Position


class PerpetualChase(PerpetualCheck):
    """If nobody gave check throughout, a player who alone chased one man throughout loses.

    Only the moves are kept. A cycle holds no capture, so it can be taken back and judged at need.
    """

    def note(self, before: Position, after: Position) -> str:
        return super().note(before, after) + after.steps[0].text

    def judge(self, position: Position) -> Outcome:
        if not self.checkers(position):
            chasers = self._chasers(position)
            if len(chasers) == 1:
                return Outcome.loss(self.info, chasers[0], "perpetual chase")
        return super().judge(position)

    def _chasers(self, position: Position) -> list[int]:
        #: Each man is known by the cell on which it stands at the end.
        identity = list(self.board.cells)
        quarry: dict[int, set[int]] = {}
        for move in self._taken_back(position):
            seat = move.before.seat
            if quarry.get(seat) != set():
                chased = {identity[cell] for cell in self._chased(move)}
                quarry[seat] = quarry.get(seat, chased) & chased
            identity[move.origin] = identity[move.target]
        return [seat for seat, men in quarry.items() if men]

    def _taken_back(self, after: Position) -> Iterator[PastMove]:
        """The moves of the cycle, the latest first."""
        board = self.board
        for note in self.cycle(after):
            spend()
            text = note.removeprefix(CHECKED)
            origin = board.leading_cell(text)
            target = (
                None if origin is None else board.leading_cell(text[len(board.names[origin]) :])
            )
            if origin is None or target is None or after.cells[origin] or not after.cells[target]:
                return
            before = after.edited([(target, None), (origin, after[target])])
            before.seat = after[target].owner
            yield PastMove(before, origin, target, after)
            after = before

    def _chased(self, move: PastMove) -> set[int]:
        """The men that the move newly threatens in a way that counts.

        That includes an old attack which it makes good, as by pinning the prey's protector.
        """
        old = {
            (move.target if hunter == move.origin else hunter, prey)
            for hunter, prey in self._chases(move.before)
        }
        new = set(self._chases(_with_mover(move.after, move.before.seat)))
        return {prey for _, prey in new - old}

    def _chases(self, position: Position) -> Iterator[tuple[int, int]]:
        """The cells of each of the mover's men, and of a man that it threatens to win."""
        for hunter in position.men(position.seat):
            if not position[hunter].royal and position[hunter].kind is not SOLDIER:
                for prey, capture in self._captures(position, hunter).items():
                    if self._is_chase(position, hunter, prey, capture):
                        yield hunter, prey

    def _is_chase(self, position: Position, hunter: int, prey: int, capture: Step) -> bool:
        attacker, victim = position[hunter].kind, position[prey]
        if victim.royal or (
            victim.kind is SOLDIER and before_river(self.board, victim.facing, prey)
        ):
            return False
        if victim.kind is attacker and hunter in self._captures(
            _with_mover(position, victim.owner), prey
        ):
            return False
        if _RANKS.get(victim.kind.letter, 0) > _RANKS.get(attacker.letter, 0):
            return True
        reply = _with_mover(position.edited(capture.edits), victim.owner)
        defenders = self.referee.attackers(reply, prey, position.seat)
        return not any(prey in self._captures(reply, defender) for defender in defenders)

    def _captures(self, position: Position, origin: int) -> dict[int, Step]:
        """One of the mover's men's legal captures, by the cell of the victim."""
        return {
            cell: step
            for step in self.referee.reach(position, origin)
            for cell in step.victims
            if position.cells[cell] and self.referee.is_legal(position, step)
        }


def _with_mover(position: Position, seat: int) -> Position:
    other = position.copy()
    other.seat = seat
    return other
