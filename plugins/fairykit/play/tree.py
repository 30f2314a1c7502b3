"""The search tree of a game whose turn is one step. Its nodes are bare positions."""

from collections.abc import Hashable, Iterable, Iterator

from fairykit.core.pieces import Step
from fairykit.core.position import Position
from fairykit.play.referee import Referee
from heterodox import Outcome, spend


class PositionTree:
    def __init__(self, referee: Referee) -> None:
        self.referee, rulebook = referee, referee.rulebook
        #: Whether a move can win without check. Most rules that record a step might end the game.
        self.has_goals = bool(rulebook.verdict) or any(
            rule.slot not in ("castling", "en_passant", "hand") for rule in rulebook.using("record")
        )
        self._checks_are_plain = len(rulebook.threatened) == 1 and not (
            rulebook.reach or rulebook.effects
        )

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

    def likely_checks(self, node: Position, steps: Iterable[Step]) -> Iterable[Step]:
        """At least those of the steps that give check. Most of a solver's time goes here."""
        referee, seat = self.referee, node.seat
        kings = [king.cell for king in node.kings if king.piece.owner != seat]
        if not self._checks_are_plain or len(kings) != 1:
            return (step for step in steps if referee.gives_check(referee.play(node, step), seat))
        [king] = kings
        gates = [gate for man in node.placements[seat] for gate in man.attacks.get(king, ())]
        screens = {cell for _, screen in gates for cell in screen}
        in_the_way = screens.union(*(clear for clear, _ in gates))
        return (
            step
            for step in steps
            if step.tag not in ("move", "drop")
            or step.origin in in_the_way
            or step.target in screens
            or any(man and king in man.placements[cell].attacks for cell, man in step.edits)
        )

    def outcome(self, node: Position) -> Outcome | None:
        return self.referee.outcome(node)

    def key(self, node: Position) -> Hashable:
        return node.seat, node.outcome, *node.cells, *node.state.values()
