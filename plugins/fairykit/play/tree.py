"""The search tree of a game whose turn is one step. Its nodes are bare positions."""

from collections.abc import Hashable, Iterable, Iterator

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.play.referee import Referee
from heterodox import Outcome, spend


class PositionTree:
    def __init__(self, referee: Referee) -> None:
        self.referee = referee

    def turns(self, node: Position, first: str = "") -> Iterator[tuple[str, Position]]:
        steps = self.steps(node)
        if first:
            steps = sorted(steps, key=lambda step: step.text != first)
        return self.played(node, steps)

    def steps(self, node: Position) -> Iterable[Step]:
        """At least the legal steps. Where pins tell which are safe, just those."""
        referee = self.referee
        if referee.has_ended(node):
            return ()
        return referee.legal_steps(node) if referee.pins(node) else referee.candidates(node)

    def played(self, node: Position, steps: Iterable[Step]) -> Iterator[tuple[str, Position]]:
        """The legal ones among steps that `steps` gave."""
        referee, safe = self.referee, self.referee.pins(node) is not None
        for step in steps:
            # Finding the next position's steps costs more than playing this one.
            spend(2)
            after = referee.play(node, step) if safe else referee.attempt(node, step)
            if not isinstance(after, str):
                referee.end_turn(node, after)
                yield step.text, after

    def outcome(self, node: Position) -> Outcome | None:
        return self.referee.outcome(node)

    def key(self, node: Position) -> Hashable:
        return node.seat, node.outcome, *node.cells, *node.state.values()
