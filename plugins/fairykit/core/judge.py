"""One game's rules at work: which steps are legal, what they do, and when the game ends."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from boardkit.lazy import Lazy
from fairykit.core.army import Army
from fairykit.core.board import Board
from fairykit.core.immobility import Immobility
from fairykit.core.pieces import SHARED_MARK, Kind, Men, Placement, Step
from fairykit.core.pins import Pins, attacker
from fairykit.core.position import Position
from fairykit.core.rulebook import Rulebook
from fairykit.core.sharing import handed_over, shared_by, turned_against
from fairykit.core.texts import always_apart, check_claims, distinct, unlike
from heterodox import GameInfo, Outcome, spend

#: The refusal of a step that leaves its player in check; `explain` has better words for it.
EXPOSED = "that would leave you in check"
DEAD_END = "the turn could not be finished from there"
_UNCLAIMED = "unclaimed steps"
_effort = attrgetter("effort")


class Judge(ABC):
    """It holds no position, and knows nothing of text or pictures."""

    def __init__(
        self, board: Board, kinds: Sequence[Kind], rulebook: Rulebook, info: GameInfo
    ) -> None:
        check_claims(rulebook)
        self.board, self.rulebook, self.info = board, rulebook, info
        self.turn, self.immobility = rulebook.turn, Immobility(rulebook)
        self.army = Army(board, kinds, rulebook, info, lambda: self.array)
        self.single_step = not (rulebook.pending or self.turn.many_steps)
        #: Whether a man's moves are just those of its tables.
        self.moves_are_plain = not (rulebook.reach or rulebook.choices or rulebook.pending)
        self.uses_pins = rulebook.keep_pins and bool(rulebook.threatened)
        #: Whether a turn might begin with a button, which an empty draft must then show.
        self.offers_buttons = bool(rulebook.pending or rulebook.declarations or rulebook.passes)
        self._shares_men = SHARED_MARK in rulebook.marks
        #: For each seat that faces the men of just one other, that seat.
        self._sole_enemy = {
            seat: enemies[0]
            for seat, enemies in self.army.enemies.items()
            if len(enemies) == 1 and not self._shares_men
        }
        self._is_large = len(board.cells) > 100
        self._apart = Lazy(always_apart, limit=256)
        self._claimed_steps = [rule.steps for rule in rulebook.using("steps") if rule.syntax]
        self._unclaimed_steps = [rule.steps for rule in rulebook.using("steps") if not rule.syntax]
        # Without check or a veto, nothing that follows from a step can make it illegal.
        self._needs_no_trial = self.single_step and not (rulebook.threatened or rulebook.veto)
        self._safe_is_legal = self.single_step and not (
            rulebook.narrow or rulebook.veto or rulebook.choices
        )

    @property
    @abstractmethod
    def array(self) -> Men:
        """The men of the declared starting position."""

    # Steps, without regard to legality

    def reach(self, position: Position, origin: int) -> list[Step]:
        """The moves of one man, whoever owns it."""
        steps = position[origin].table.steps(origin, position.cells)
        for reach in self.rulebook.reach:
            steps = reach(position, origin, steps)
            spend(0.2 + len(steps) / 32)
        return steps

    def pending(self, position: Position) -> Iterable[Step] | None:
        for pending in self.rulebook.pending:
            if (steps := pending(position)) is not None:
                return steps
        return None

    def candidates(self, position: Position, origin: int | None = None) -> Iterable[Step]:
        """The mover's steps, lazily. Given an origin, those that begin elsewhere may be missing."""
        if (steps := self.pending(position)) is not None:
            return steps
        return self.with_choices(position, self._moves_and_more(position, origin))

    def with_choices(self, position: Position, steps: Iterable[Step]) -> Iterable[Step]:
        for choices in self.rulebook.choices:
            steps = choices(position, steps)
        return steps

    def _moves_and_more(self, position: Position, origin: int | None) -> Iterator[Step]:
        if origin is None:
            for cell in position.men(position.seat):
                yield from self.reach(position, cell)
        elif (piece := position.cells[origin]) and piece.owner == position.seat:
            yield from self.reach(position, origin)
        yield from self.unclaimed_steps(position, origin)
        for steps in self._claimed_steps:
            yield from steps(position, origin)

    def unclaimed_steps(self, position: Position, origin: int | None) -> list[Step]:
        """The steps of the rules that claim no syntax, each with a text that no other has."""
        found: list[Step] = []
        for steps in self._unclaimed_steps:
            found += steps(position, origin)
        if not found or (not self.rulebook.reach and self._apart[tuple(found)]):
            return found
        origins = {step.origin for step in found}
        own = (cell for cell in position.men(position.seat) if cell in origins)
        moves = [move for cell in own for move in self.reach(position, cell)]
        return found if unlike(found + moves) else list(distinct(self.board, found, moves))

    def steps_to(self, position: Position, men: list[Placement], target: int | None) -> list[Step]:
        """These men's steps to a cell. Steps there that rules give to others may be among them."""
        if (pending := self.pending(position)) is not None:
            return [step for step in pending if step.target == target]
        steps: list[Step] = []
        for placed in men:
            if target in placed.watched or self.rulebook.extend_reach:
                steps += self.reach(position, placed.cell)
            for claimed in self._claimed_steps:
                steps += claimed(position, placed.cell)
        # Writing one move asks twice.
        if (unclaimed := position.memo.get(_UNCLAIMED)) is None:
            unclaimed = position.memo[_UNCLAIMED] = self.unclaimed_steps(position, None)
        steps += unclaimed
        arriving = [step for step in steps if step.target == target]
        return arriving and list(self.with_choices(position, arriving))

    def declarations(self, position: Position) -> list[Step]:
        return [step for rule in self.rulebook.declarations for step in rule(position)]

    def play(self, position: Position, step: Step) -> Position:
        """The position after a step and its effects, with the same seat still to move."""
        after = position.edited(step.edits)
        after.steps += (step,)
        path = ((step.origin, step.target),)
        after.trail = position.trail + path if position.steps else path
        for cell in step.victims:
            if (victim := position.cells[cell]) is not None:
                after.taken += ((cell, victim),)
                after.progress = True
        if step.origin is not None and step.piece and step.piece.kind.pawn:
            after.progress = True
        for effects in self.rulebook.effects:
            effects(position, step, after)
        for record in self.rulebook.record:
            record(position, step, after)
        return after

    # Check

    def enemies(self, position: Position, seat: int) -> list[int]:
        """The cells of the men who play against a seat."""
        return [placed.cell for placed in self.enemy_placements(position, seat)]

    def enemy_placements(self, position: Position, seat: int) -> list[Placement]:
        """Neutral men are among them, as they would be in the enemy's hands."""
        if seat in self._sole_enemy:
            return position.placements[self._sole_enemy[seat]]
        men = [placed for enemy in self.army.enemies[seat] for placed in position.placements[enemy]]
        for placed in shared_by(position, seat) if self._shares_men else ():
            men.append(handed_over(placed.piece).placements[placed.cell])
        return men

    def attackers(self, position: Position, cell: int, seat: int) -> Iterator[int]:
        """The cells of the enemies that could capture the seat's man on a cell, pins aside."""
        if self._shares_men:
            position = turned_against(position, seat)
        enemies = self.enemy_placements(position, seat)
        spend(len(enemies) / 64)
        if self.rulebook.reach:
            if not self.rulebook.extend_reach:
                enemies = [placed for placed in enemies if cell in placed.attacks]
            for placed in enemies:
                for step in self.reach(position, placed.cell):
                    if cell in step.victims:
                        yield placed.cell
                        break
        else:
            remaining = iter(enemies)
            while found := attacker(position.cells, remaining, cell, seat):
                yield found.cell

    def in_check(self, position: Position, seat: int) -> bool:
        checked: bool | None = position.memo.get(seat)
        if checked is None:
            checked = False
            for threatened in self.rulebook.threatened:
                checked = threatened(position, seat, checked)
            position.memo[seat] = checked
        return checked

    def gives_check(self, position: Position, seat: int) -> bool:
        return any(self.in_check(position, enemy) for enemy in self.army.enemies[seat])

    def would_be_checked(self, position: Position, king: int, cell: int) -> bool:
        """Whether the mover would be in check if its king stood on another cell."""
        pins = position.memo.get(Pins)
        if (pins and pins.seat == position.seat) or (pins := self.pins(position)):
            return not pins.king_is_safe_on(cell)
        probe = position.edited(((king, None), (cell, position[king])))
        return self.in_check(probe, position.seat)

    def pins(self, position: Position) -> Pins | None:
        """The mover's checks and pins, if they tell here which moves are safe."""
        pins: Pins | None = position.memo.get(Pins)
        if (pins is None or pins.seat != position.seat) and self.uses_pins:
            seat = position.seat
            if self.rulebook.pending and self.pending(position) is not None:
                return None
            if self._is_large:
                spend(_effort_of_pins(position))
            if pins := Pins.find(position, self.enemy_placements(position, seat)):
                position.memo[Pins], position.memo[seat] = pins, pins.evasions is not None
        return pins

    def exposes(self, after: Position) -> bool:
        """Whether the step just played leaves its player in check when that is not allowed."""
        for must_be_safe in self.rulebook.must_be_safe:
            if not must_be_safe(after):
                return False
        return self.in_check(after, after.seat)

    # Legality

    def attempt(self, position: Position, step: Step, *, safe: bool = False) -> Position | str:
        """The position after a step, or why it is refused. It may still be a dead end."""
        for narrow in self.rulebook.narrow:
            if reason := narrow(position, step):
                return reason
        after = self.play(position, step)
        if not safe and self.exposes(after):
            return EXPOSED
        for veto in self.rulebook.veto:
            if reason := veto(position, step, after):
                return reason
        return after

    def is_legal(self, position: Position, step: Step, *, safe: bool = False) -> bool:
        """Whether some whole legal turn goes on with this step."""
        if self._needs_no_trial:
            return not any(narrow(position, step) for narrow in self.rulebook.narrow)
        after = self.attempt(position, step, safe=safe)
        return not isinstance(after, str) and self.can_finish(after)

    def legal_steps(self, position: Position, *, once: bool = False) -> Iterator[Step]:
        """The steps with which some whole legal turn goes on.

        Outside a search, `once` saves the time of remembering each man's moves.
        """
        if (pins := self.pins(position)) is None:
            return self.tested_steps(position)
        safe = pins.all_safe_moves(position.placements[position.seat], once)
        if further := self.unclaimed_steps(position, None):
            safe += pins.safe_among(further)
        for steps in self._claimed_steps:
            safe += pins.safe_among(steps(position, None))
        if self._safe_is_legal:
            pins.listed = safe
            return iter(safe)
        return self._legal_among(position, safe)

    def _legal_among(self, position: Position, safe: Iterable[Step]) -> Iterator[Step]:
        steps = self.with_choices(position, safe)
        return (step for step in steps if self.is_legal(position, step, safe=True))

    def tested_steps(self, position: Position) -> Iterator[Step]:
        """`legal_steps` by playing each step and looking, which suits every game."""
        return (step for step in self.candidates(position) if self.is_legal(position, step))

    def plain_move(self, position: Position, text: str) -> Step | None:
        """The legal move with this canonical text, if the moved man and the pins alone prove it."""
        if self._safe_is_legal and (pins := self.pins(position)):
            if pins.listed:
                return pins.listed_as(text)
            board, cells = self.board, position.cells
            if (origin := board.leading_cell(text)) is None or (piece := cells[origin]) is None:
                return None
            target = board.leading_cell(text[len(board.names[origin]) :])
            if piece.owner == position.seat and target is not None:
                for step in piece.placements[origin].moves_to(target, cells):
                    if step.text == text and step.target == target and pins.allows(origin, target):
                        return step
        return None

    def can_move(self, position: Position) -> bool:
        """It stops at the first legal step."""
        if pins := self.pins(position):
            # The men in front are the likeliest to have a move.
            own = position.placements[position.seat]
            own = own[::-1] if position.seat else own
            if self._safe_is_legal and pins.leave_room(own):
                return True
            # A rule that rules out moves may well want a drop instead.
            if self.rulebook.narrow and pins.evasions is None:
                for steps_of_rule in self._claimed_steps:
                    for step in self.with_choices(position, steps_of_rule(position, None)):
                        if self.is_legal(position, step):
                            return True
            if pins.evasions is not None:  # A step of the king is the likeliest way out.
                own = [position[pins.king].placements[pins.king], *own]
            for placed in own:
                steps = pins.safe_moves(placed)
                if steps and (self._safe_is_legal or any(self._legal_among(position, steps))):
                    return True
        return any(self.legal_steps(position))

    # Turns

    def is_complete(self, position: Position) -> bool:
        """Whether the turn must end with the steps so far."""
        if not position.steps:
            return False
        if self.single_step or position.outcome:
            return True
        return self.pending(position) is None and self.turn.is_complete(position)

    def may_end(self, position: Position) -> bool:
        return self.is_complete(position) or (
            bool(position.steps) and self.pending(position) is None and self.turn.may_stop(position)
        )

    def can_finish(self, position: Position) -> bool:
        if self.single_step or position.outcome:
            return True
        for can_finish in self.rulebook.can_finish:
            if (answer := can_finish(position)) is not None:
                return answer
        return self.may_end(position) or self.can_move(position)

    def end_turn(self, before: Position, after: Position) -> None:
        """Hand over a position in which a turn has just been completed."""
        self.turn.hand_over(after)
        after.memo.clear()
        for end_turn in self.rulebook.end_turn:
            end_turn(before, after)
        after.steps, after.progress = (), False

    def turns(self, position: Position, so_far: str = "") -> Iterator[str]:
        """The text of every whole legal turn, lazily."""
        for step in self.legal_steps(position):
            text, after = step.following(so_far), self.play(position, step)
            complete = self.is_complete(after)
            if complete or self.may_end(after):
                yield text
            if not complete:
                yield from self.turns(after, text)

    # The end

    def verdict(self, position: Position) -> Outcome | None:
        if position.outcome:
            return position.outcome
        for verdict in self.rulebook.verdict:
            if outcome := verdict(position):
                return outcome
        return None

    def draw(self, position: Position) -> Outcome | None:
        for draw in self.rulebook.draw:
            if outcome := draw(position):
                return self.turn.place(position, outcome)
        return None

    def nobody_can_beat(self, position: Position, seat: int) -> bool:
        rules, out = self.rulebook.using("cannot_win"), self.turn.out(position)
        return all(
            enemy in out or any(rule.cannot_win(position, enemy) for rule in rules)
            for enemy in self.army.enemies[seat]
        )

    def has_ended(self, position: Position) -> bool:
        """Whether the game is over for any reason but the want of a turn, which shows itself."""
        if position.outcome or (self.rulebook.verdict and self.verdict(position)):
            return True
        return bool(self.rulebook.draw and self.draw(position))

    def outcome(self, position: Position) -> Outcome | None:
        """A goal comes first, then having no turn, then the draws: a last-moment mate stands."""
        if outcome := position.outcome or (self.rulebook.verdict and self.verdict(position)):
            return outcome
        if self.can_move(position):
            return self.draw(position)
        for stuck in self.rulebook.stuck:
            if outcome := stuck(position):
                return outcome
        return Outcome.draw(self.info, "stalemate")


def _effort_of_pins(position: Position) -> float:
    """What the fast path may do here without playing a step. On a small board it is slight."""
    men = position.everyone()
    return (sum(map(_effort, men)) + len(men) * sum(map(_effort, position.kings))) / 16
