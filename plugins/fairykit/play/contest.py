"""A game as alpha-beta sees it. The nodes are bare positions, and the edges single steps."""

import math
from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import chain, islice

from fairykit.core.pieces import Step
from fairykit.core.pins import attacker
from fairykit.core.position import Position
from fairykit.play.appraisal import Appraisal
from fairykit.play.referee import Referee
from fairykit.play.tree import PositionTree
from heterodox import Outcome, spend

Edges = Iterator[tuple[str, Position]]
#: In the memo of a position in mid-turn: the position in which the turn began, and its text.
_BEGUN = "begun"
_QUIET_GAIN = 0.6


class PositionContest:
    def __init__(self, referee: Referee) -> None:
        self._referee, rulebook = referee, referee.rulebook
        self._tree, appraisal = PositionTree(referee), Appraisal(referee)
        self.evaluate, self._values = appraisal.lead, appraisal.values
        self.turns_are_whole = referee.single_step
        self.knows_checks = referee.single_step and bool(rulebook.threatened)
        self._pins_suffice = referee.single_step and not (
            rulebook.narrow or rulebook.veto or rulebook.choices
        )
        #: Whether a capture gains the man that it takes, and nothing else changes the balance.
        self._is_plain = referee.single_step and not (rulebook.effects or rulebook.narrow)
        self._is_crowded = referee.info.seats > 2
        is_calm = self._is_plain and not (self._tree.has_goals or self._is_crowded)
        self.quiet_gain = _QUIET_GAIN if is_calm else math.inf
        #: A man that goes into a hand counts twice.
        self._loot = 2 if rulebook.using("evaluate") else 1
        self._histories = {rule.name for rule in rulebook.remembering if rule.automatic_draw}

    def ordered(self, node: Position, first: str, merits: Mapping[str, int]) -> Edges:
        steps, safe = self._steps(node)
        cells = node.cells

        def promise(step: Step) -> float:
            if step.text == first:
                return math.inf
            is_loud = step.san_suffix or (step.victims and cells[step.victims[0]])
            if is_loud and (gain := self._gain(node, step)) and not self._loses(node, step, gain):
                return 1e6 * gain - self._stake(step)
            return merits.get(step.text, 0)

        steps = sorted(steps, key=promise, reverse=True)
        spend(len(steps) / 8)
        return self._played(node, steps, safe=safe)

    def sharp(self, node: Position, gain: float, *, checks: bool) -> Edges:
        if not node.steps and self.is_pressed(node):
            return self.ordered(node, "", {})
        if gain == math.inf:
            return self._checks(node, []) if checks else iter(())
        least = (gain - _QUIET_GAIN) / self._loot if self._is_plain else 0
        worths = {step: self._gain(node, step) for step in self._loud_steps(node)}
        captures = [
            step
            for step, worth in worths.items()
            if worth > 0 and worth >= least and not self._loses(node, step, worth)
        ]
        captures.sort(key=lambda step: self._stake(step) / 100 - worths[step])
        edges = self._played(node, captures, safe=False)
        if node.steps:  # The turn must go on somehow.
            return chain(edges, islice(self._played(node, self._steps(node)[0], safe=False), 1))
        return chain(edges, self._checks(node, captures)) if checks else edges

    def _checks(self, node: Position, done: list[Step]) -> Edges:
        steps, safe = self._steps(node)
        likely = (step for step in self._tree.likely_checks(node, steps) if step not in done)
        for text, after in self._played(node, likely, safe=safe):
            if self.is_pressed(after):
                yield text, after

    def _steps(self, node: Position) -> tuple[Iterable[Step], bool]:
        """At least the legal steps, and whether they are known to be safe."""
        referee = self._referee
        spend(4)
        if self._pins_suffice and referee.pins(node):
            return referee.legal_steps(node), True
        return referee.candidates(node), False

    def _loud_steps(self, node: Position) -> list[Step]:
        """Those that capture or promote."""
        cells, men = node.cells, node.placements[node.seat]
        spend(1 + len(men) / 6)
        steps = (
            chain.from_iterable([man.moves(cells) for man in men])
            if self._referee.moves_are_plain and self._is_plain
            else self._referee.candidates(node)
        )
        return [
            each for each in steps if each.san_suffix or (each.victims and cells[each.victims[0]])
        ]

    def _gain(self, node: Position, step: Step) -> float:
        values, gain = self._values, 0.0
        for cell in step.victims:
            if victim := node.cells[cell]:
                gain += values[victim]
        if step.san_suffix and step.piece and (arrival := step.arrival):
            gain += max(0, values[arrival] - values[step.piece])
        return gain

    def _stake(self, step: Step) -> float:
        return self._values[step.piece] if step.piece else 0

    def _loses(self, node: Position, step: Step, gain: float) -> bool:
        """Whether the man is worth more than it gains, and can be taken in return."""
        if not self._is_plain or step.target is None or self._stake(step) <= gain + 0.5:
            return False
        enemies = self._referee.enemy_placements(node, node.seat)
        return attacker(node.cells, enemies, step.target, node.seat) is not None

    def _played(self, node: Position, steps: Iterable[Step], *, safe: bool) -> Edges:
        referee = self._referee
        begun, so_far = node.memo[_BEGUN] if node.steps else (node, "")
        for step in steps:
            spend(4)
            after = referee.play(node, step) if safe else referee.attempt(node, step)
            if isinstance(after, str) or not referee.can_finish(after):
                continue
            text = step.following(so_far)
            if not referee.is_complete(after):
                may_end = referee.may_end(after)
                if not may_end or referee.can_move(after):
                    after.memo[_BEGUN] = begun, text
                    yield text, after
                if not may_end:
                    continue
                after = referee.play(node, step)
            referee.end_turn(begun, after)
            yield text, after

    def is_pressed(self, node: Position) -> bool:
        referee = self._referee
        if node.steps or referee.in_check(node, node.seat):
            return True
        # Where captures are compulsory.
        return bool(referee.rulebook.narrow) and all(map(node.captures, referee.legal_steps(node)))

    def passed(self, node: Position) -> Position | None:
        if not self._is_crowded:
            return None
        after = node.copy()
        self._referee.turn.hand_over(after)
        return after

    def is_mid_turn(self, node: Position) -> bool:
        return bool(node.steps)

    def has_ended(self, node: Position) -> bool:
        return not node.steps and self._referee.has_ended(node)

    def outcome(self, node: Position) -> Outcome | None:
        return None if node.steps else self._referee.outcome(node)

    def mover(self, node: Position) -> int:
        return node.seat

    def key(self, node: Position) -> Hashable:
        """It leaves out the way here, which only the draws look at."""
        kept = (value for name, value in node.state.items() if name not in self._histories)
        return node.seat, node.steps, *node.cells, *kept
