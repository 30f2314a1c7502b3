"""A choice of set-up before play, as in janggi."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product

from boardkit.errors import InvalidDefinition
from fairykit.core.pieces import Button, Edit, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.settings import Letters, letters_of, names_of
from heterodox import InvalidPosition, Option, Sampler

_MOST_PAIRS = 4


class Arranging(Rule):
    """Before play, each player may swap neighbours of two kinds, and writes them in order: `NBBN`.

    Its state is the number of players who have yet to choose.
    """

    name = "arranging"
    slot = "extra"
    passes = True

    def __init__(self, men: Letters = "N B", *, optional: bool = False) -> None:
        """`men` are the two kinds that may change places. With `optional`, that is only in matches
        that have the option set_up.
        """
        self.men, self.optional = men, optional
        if optional:
            self.switch = Option("set_up", False, "Each player first chooses a set-up.")

    def bind(self) -> None:
        self._kinds = letters_of(self, self.men)
        if len(self._kinds) != 2:
            raise InvalidDefinition("men: give the two kinds that may change places")

    def describe(self) -> str:
        return (
            f"Before play, each may let any {names_of(self, self._kinds, 'and')} that stand side "
            f"by side on the back rank change places. {self.info.seat_names[-1]} chooses first."
        )

    def setup(self, start: str, sampler: Sampler) -> str:
        position = self.referee.fen.read(start)
        position.state[self.name], position.seat = self.info.seats, self.info.seats - 1
        return self.referee.fen.write(position)

    def read(self, position: Position, text: str) -> None:
        if text not in ("", str(position.seat + 1)):
            raise InvalidPosition(f"arranging: {text!r:.20} does not fit the side to move")
        position.state[self.name] = int(text or 0)

    def write(self, position: Position) -> str:
        return str(position.state[self.name] or "")

    def _pairs(self, position: Position) -> list[tuple[int, int]]:
        pairs: list[tuple[int, int]] = []
        for pair in pairwise(self.board.home_row(position.seat)):
            men = (position.cells[cell] for cell in pair)
            letters = {man.kind.letter for man in men if man and man.owner == position.seat}
            if letters == set(self._kinds) and not (pairs and pairs[-1][1] == pair[0]):
                pairs.append(pair)
        return pairs[:_MOST_PAIRS]

    def steps(self, position: Position, origin: int | None) -> Iterable[Step]:
        return list(self._set_ups(position)) if position.state[self.name] else ()

    def _set_ups(self, position: Position) -> Iterator[Step]:
        pairs = self._pairs(position)
        cells = [cell for pair in pairs for cell in pair]
        for orders in product(*((pair, pair[::-1]) for pair in pairs)):
            men = [position[cell] for order in orders for cell in order]
            edits: tuple[Edit, ...] = tuple(zip(cells, men, strict=True))
            text = "".join(man.kind.letter for man in men) or "ready"
            places = (f"{man.kind.name} {self.board.names[at]}" for at, man in edits if man)
            label = ", ".join(place for place in places if place.startswith(self._named)) or text
            clicks = (Button.labelled(text, label.capitalize()),)
            yield Step(text, None, None, None, edits, clicks, tag=self.name, san=text)

    @property
    def _named(self) -> str:
        """The kind whose cells tell the set-ups apart on a button."""
        return self.army.kinds[self._kinds[0]].name

    def narrow(self, position: Position, step: Step) -> str | None:
        if position.state[self.name] and step.tag != self.name:
            return f"first choose your set-up, such as {next(self._set_ups(position)).text}"
        return None

    def end_turn(self, before: Position, after: Position) -> None:
        if waiting := before.state[self.name]:
            after.state[self.name], after.seat = waiting - 1, max(waiting - 2, 0)
            after.clock, after.number = before.clock, before.number
