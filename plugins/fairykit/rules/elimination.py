"""Games for three or four, which go on when one player cannot."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from boardkit.drawing.glyphs import Layers
from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Edit, Piece, Step
from fairykit.core.position import Position
from fairykit.rules.check import Check, Checkmate, Stalemate
from fairykit.rules.king_capture import KingCapture
from fairykit.rules.repetition import Repetition
from fairykit.turn import Turn
from heterodox import IllegalMove, InvalidPosition, Outcome

#: The mark of a man whose owner is not playing. It attacks nothing.
IDLE = "!"


class WaitingCheck(Check):
    """A check may stand while others move. It waits for its victim, and no king is ever taken."""

    waits = True

    def narrow(self, position: Position, step: Step) -> str | None:
        for cell in step.victims:
            if (victim := position.cells[cell]) and victim.royal:
                return f"a {victim.kind.name} is never taken: a check waits for its owner's turn"
        return None

    def validate(self, position: Position) -> None:
        for seat, name in enumerate(self.info.seat_names):
            if len(position.royals(seat)) > 1:
                raise InvalidPosition(f"{name} has too many kings")
        if sum(any(map(position.royals, side)) for side in self.info.sides) < 2:
            raise InvalidPosition("at least two sides must have a king")

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        seats = enumerate(self.info.seat_names)
        checked = [f"{name} is in check" for i, name in seats if self.referee.in_check(position, i)]
        if checked:
            yield "Check", "; ".join(checked)


class Elimination(Turn):
    """A player who is mated or resigns loses the king and is out, and the last side in wins.

    A stalemated player passes unasked. Its state is the seats that passed their latest turn.
    """

    slot = "extra"
    marks = (IDLE,)
    # It looks ahead, so the other rules must have their state first.
    order = 5

    def __init__(self, men: Literal["removed", "idle", "frozen"] = "removed") -> None:
        """What becomes of the loser's other men. Idle men can be taken, and frozen ones cannot."""
        self.men = men

    def describe(self) -> str:
        fate = {
            "removed": "leave the board",
            "idle": "stay, and can be captured",
            "frozen": "stay, and cannot be captured",
        }
        return (
            "A player who is mated or resigns is out, and the last side in wins. "
            f"That player's men {fate[self.men]}. A stalemated player passes."
        )

    def bind(self) -> None:
        check = self.referee.rulebook.find(Check)
        if not (check.waits if check else self.referee.rulebook.find(KingCapture)):
            raise InvalidDefinition(f"{type(self).__name__} needs the rule WaitingCheck")
        self.teams = {seat: frozenset(side) for side in self.info.sides for seat in side}

    def equip(self, piece: Piece) -> None:
        if IDLE in piece.marks:
            piece.prey = frozenset()

    def narrow(self, position: Position, step: Step) -> str | None:
        for cell in step.victims if self.men == "frozen" else ():
            if (victim := position.cells[cell]) and IDLE in victim.marks:
                owner = self.info.seat_names[victim.owner]
                return f"{owner}'s men cannot be taken while {owner} is out of play"
        return None

    # State

    def passed(self, position: Position) -> frozenset[int]:
        seats: frozenset[int] = position.state[self.name]
        return seats

    def out(self, position: Position) -> frozenset[int]:
        return frozenset(seat for seat in self.teams if not position.royals(seat))

    def is_idle(self, position: Position, seat: int) -> bool:
        """Whether the seat's men are out of play."""
        return not position.royals(seat)

    def read(self, position: Position, text: str) -> None:
        letters = self.army.seat_letters
        if not set(text) <= set(letters):
            raise InvalidPosition(
                f"the turn field lists who passed, out of {letters}: {text!r:.20}"
            )
        position.state[self.name] = frozenset(map(letters.index, text))

    def write(self, position: Position) -> str:
        return "".join(self.army.seat_letters[i] for i in sorted(self.passed(position)))

    def validate(self, position: Position) -> None:
        for seat, name in enumerate(self.info.seat_names):
            marked = (IDLE in position[cell].marks for cell in position.men(seat))
            if not self.is_idle(position, seat) and any(marked):
                raise InvalidPosition(f"{name} is in play, so no man of {name}'s is marked {IDLE}")

    def load(self, position: Position, stored: Any) -> None:
        """Position text may leave it to us to idle men, or to pass for the seat that it names."""
        if position.outcome is None:
            for seat in self.out(position):
                self._retire(position, seat)
            self._settle(position)

    # The turn

    def hand_over(self, position: Position) -> None:
        position.state[self.name] = self.passed(position) - {position.seat}
        super().hand_over(position)
        steps, progress = position.steps, position.progress
        position.steps, position.progress = (), False
        for _, victim in position.taken:
            if victim.royal and not position.royals(victim.owner):
                self._retire(position, victim.owner)
        self._settle(position)
        position.steps, position.progress = steps, progress

    def _settle(self, position: Position) -> None:
        """Go round the table to a seat that can move, or whose want of a move ends the game."""
        # Only a state that was made up has no king, and so no such seat.
        while position.kings:
            if position.royals(position.seat):
                if self.can_play(position) or self.stuck(position):
                    return
                position.state[self.name] = self.passed(position) | {position.seat}
                # The rules see a pass go by, so that rights such as en passant lapse.
                self.change(position, [])
                if self.referee.in_check(position, position.seat):
                    self.mate(position)
            super().hand_over(position)

    def can_play(self, position: Position) -> bool:
        """Whether the seat whose turn has come has a move."""
        return self.referee.can_move(position)

    def mate(self, position: Position) -> None:
        """Deal with the mate of the seat to move, which does not end the game."""
        self._retire(position, position.seat)

    def _retire(self, position: Position, seat: int) -> None:
        position.state[self.name] = self.passed(position) - {seat}
        leaving = position.men(seat) if self.men == "removed" else position.royals(seat)
        if leaving:
            position.trail += tuple((cell, None) for cell in leaving)
            self.change(position, [(cell, None) for cell in leaving])
        self.set_idle(position, seat, idle=True)

    def set_idle(self, position: Position, seat: int, *, idle: bool) -> None:
        men = ((cell, position[cell]) for cell in position.men(seat))
        edits: list[Edit] = [
            (cell, man.but(marks=man.marks ^ {IDLE}))
            for cell, man in men
            if (IDLE in man.marks) != idle
        ]
        if edits:
            self.change(position, edits)

    def change(self, position: Position, edits: list[Edit]) -> None:
        """Edit the board between turns, and let the other rules bring their state up to date."""
        before = position.copy()
        for cell, piece in edits:
            position.put(cell, piece)
        step = Step("", None, None, None, tuple(edits), (), tag="pass")
        taken, position.taken = position.taken, ()
        for record in self.referee.rulebook.record:
            record(before, step, position)
        position.taken = taken

    # The end

    def stuck(self, position: Position) -> Outcome | None:
        for rule in self.referee.rulebook.rules:
            # A result that the game has chosen stands in place of passing or going out.
            if isinstance(rule, Checkmate | Stalemate) and (outcome := rule.stuck(position)):
                return outcome
        if self.referee.in_check(position, position.seat):
            return self.defeat(position, position.seat, "checkmate")
        return self.deadlock(position)

    def defeat(self, position: Position, seat: int, reason: str) -> Outcome | None:
        """The result, if only one side is left without this seat."""
        left = {self.teams[each] for each in self.teams.keys() - self.out(position) - {seat}}
        if len(left) > 1:
            return None
        ranks = [1 if team in left else 2 if seat in team else 3 for team in self._by_seat()]
        return Outcome.ranked(self.info, ranks, reason)

    def deadlock(self, position: Position) -> Outcome | None:
        """A draw, if a pass now would be one in a row for each of a team, or of all the players.

        Between the last two players without teams, it is a draw at once.
        """
        playing = self.teams.keys() - self.out(position)
        fellows = playing & self.teams[position.seat] if self.info.teams else playing
        if fellows - {position.seat} <= self.passed(position) or (
            not self.info.teams and len(playing) == 2
        ):
            return self.place(position, Outcome.draw(self.info, "stalemate"))
        return None

    def place(self, position: Position, outcome: Outcome) -> Outcome:
        out, last = self.out(position), self.info.seats + 1
        standing = {t: last if t <= out else outcome.ranks[min(t)] for t in self.teams.values()}
        ranks = [
            1 + sum(other < standing[team] for other in standing.values())
            for team in self._by_seat()
        ]
        return Outcome.ranked(self.info, ranks, outcome.reason)

    def _by_seat(self) -> list[frozenset[int]]:
        return [self.teams[seat] for seat in range(self.info.seats)]

    def forfeit(self, position: Position, seat: int, reason: str) -> None:
        if seat in self.out(position):
            raise IllegalMove("not_your_turn", f"{self.info.seat_names[seat]} is already out")
        position.outcome = self.defeat(position, seat, reason)
        if position.outcome is None:
            self._retire(position, seat)
            self._settle(position)
            # No earlier position can recur, and this one has arisen without a turn to count it.
            if repetition := self.referee.rulebook.find(Repetition):
                repetition.load(position, None)

    def agree(self, position: Position) -> Outcome:
        return self.place(position, super().agree(position))

    # Talking to players

    def announce(self, before: Position, after: Position) -> Iterable[str]:
        seats, names = self.info.seats, self.info.seat_names
        for ahead in range(1, (after.seat - before.seat - 1) % seats + 1):
            seat = (before.seat + ahead) % seats
            if seat in self.passed(after):
                why = "mated" if self.is_idle(after, seat) else "stalemated"
                yield f"{names[seat]} is {why} and passes"
        for seat in sorted(self.out(after) - self.out(before)):
            was_taken = any(man.royal and man.owner == seat for _, man in after.taken)
            yield f"{names[seat]} {'has lost the king and is' if was_taken else 'is mated and'} out"

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        for label, seats in (("Out", self.out(position)), ("Passed", self.passed(position))):
            if seats:
                yield label, ", ".join(self.info.seat_names[seat] for seat in sorted(seats))

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        return [layer | {"opacity": 0.4} for layer in layers] if IDLE in piece.marks else layers
