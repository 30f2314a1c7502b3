"""What a demoter does to the enemy's hand."""

from collections.abc import Iterable, Iterator

from fairykit import Button, Piece, Position, Rule, Step
from heterodox_games.tiny._levels import Levels, label_of, level_of
from heterodox_games.tiny._men import DEMOTER


class Demoting(Rule):
    """On the enemy's home a demoter leaves the game, and lowers a man in the enemy's hand."""

    name = "demoter"
    requires = (Levels.name,)

    def bind(self) -> None:
        self._levels = self.referee.rulebook.get(Levels)

    def _demotions(self, position: Position) -> dict[str, tuple[Piece, Piece | None]]:
        """By its text, each man that can be chosen, and what becomes of it."""
        found: dict[str, tuple[Piece, Piece | None]] = {}
        for man in self._levels.held(position, 1 - position.seat):
            if man.marks:
                for level in self._levels.below(level_of(man)):
                    lowered = man.but(marks=frozenset(level) - {"0"})
                    found[f"{label_of(man)}>{level}"] = man, lowered
            elif self._levels.has_levels(man) and not man.royal:
                found[f"{label_of(man)}off"] = man, None
        return found

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterator[Step]:
        for step in steps:
            man, origin = step.piece, step.origin
            is_demoter = man is not None and man.kind is DEMOTER
            if is_demoter and origin is not None and step.target in self._goal(position):
                yield from self._arrivals(
                    position, step.but(edits=((origin, None),), tag=self.name)
                )
            else:
                yield step

    def _goal(self, position: Position) -> frozenset[int]:
        return self.board.last_cells(position.seat)

    def _arrivals(self, position: Position, step: Step) -> Iterator[Step]:
        demotions = self._demotions(position)
        # A raised man must be lowered or another captured; a capture alone may be declined.
        if not any(lowered for _, lowered in demotions.values()):
            yield step
        for text, (man, _) in demotions.items():
            clicks = (*step.clicks, self._levels.button(man))
            if len(self._levels.below(level_of(man))) > 1:
                clicks += (Button.labelled(f"to{text[-1]}", f"Lower to {text[-1]}"),)
            yield step.suffixed(f"&{text}").but(clicks=clicks)

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == self.name and (choice := step.text.partition("&")[2]):
            man, lowered = self._demotions(before)[choice]
            self._levels.remove(after, man)
            if lowered:
                self._levels.add(after, lowered)

    def explain(self, position: Position, text: str) -> str | None:
        origin = self.board.leading_cell(text)
        if origin is None or not (man := position.cells[origin]) or man.kind is not DEMOTER:
            return None
        ways = [
            step.text
            for step in self.referee.candidates(position, origin)
            if step.tag == self.name and step.text[2] == text[1:2]
        ]
        return f"the demoter arrives as one of {', '.join(ways)}" if ways else None
