"""Sorts what each part of a game says under the headings of a rule sheet."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fairykit.core.pieces import NEUTRAL
from fairykit.files.describe.men import man_in_words
from fairykit.files.describe.words import listed, said_by
from fairykit.play.referee import Referee
from fairykit.rule import Rule
from fairykit.rules.check import Check
from heterodox.protocol import Json

#: Where the points that a rule uses would put it under the wrong heading.
_HEADINGS = {"castling": "castling", "passing": "play", "full-board": "draws", "bikjang": "draws"}


class Sheet(NamedTuple):
    board: str
    sides: str
    #: Position text.
    start: str
    #: The `letter`, `name` and `moves` of each kind.
    pieces: list[Json]
    play: list[str]
    promotion: list[str]
    castling: list[str]
    winning: list[str]
    draws: list[str]

    def paragraphs(self) -> Iterator[str]:
        yield f"Board: {self.board}"
        yield f"Sides: {self.sides}"
        yield f"Start: {self.start}"
        for man in self.pieces:
            yield f"{man['letter']}, the {man['name']}: {man['moves']}"
        yield from (f"{heading}: {text or 'None.'}" for heading, text in self.sections()[2:])

    def sections(self) -> list[tuple[str, str]]:
        """All but the start and the men, which are better drawn."""
        rules = [(each.title(), " ".join(getattr(self, each))) for each in self._fields[4:]]
        return [("Board", self.board), ("Sides", self.sides), *rules]


def sheet_of(referee: Referee) -> Sheet:
    rulebook, army = referee.rulebook, referee.army
    said: dict[str, list[str]] = {heading: [] for heading in Sheet._fields[4:]}
    for rule in sorted(rulebook.rules, key=lambda rule: rule is not rulebook.turn):
        # A library piece's own description covers the rules that it brings.
        if not type(rule).__module__.startswith("fairykit.library.") and (words := said_by(rule)):
            said[_heading(rule, referee)].append(words)
    if all(isinstance(rule, Check) for rule in rulebook.using("stuck")):
        safe = " and is not in check" if rulebook.stuck else ""
        said["draws"].insert(0, f"The game is drawn if a player has no legal move{safe}.")
    pieces = [
        {"letter": letter, "name": kind.name, "moves": _for_each_seat(referee, letter)}
        for letter, kind in army.kinds.items()
    ]
    board = f"{said_by(referee.board)} It has {len(referee.board.cells)} cells.".strip()
    return Sheet(board, _sides(referee), referee.spec.start, pieces, **said)


def _heading(rule: Rule, referee: Referee) -> str:
    def uses(*points: str) -> bool:
        return any(rule in referee.rulebook.using(point) for point in points)

    if "promotion" in rule.name:
        return "promotion"
    if rule.name in _HEADINGS:
        return _HEADINGS[rule.name]
    if rule.automatic_draw or rule.name == "stalemate" or (uses("draw") and not uses("verdict")):
        return "draws" if getattr(rule, "result", "draw") == "draw" else "winning"
    return "winning" if uses("verdict", "stuck") and rule is not referee.turn else "play"


def _for_each_seat(referee: Referee, letter: str) -> str:
    """A rule may equip one side's men otherwise."""
    army, names = referee.army, referee.info.seat_names
    if army.kinds[letter].neutral:
        return man_in_words(referee, army.piece(letter, NEUTRAL))
    ways = {
        name: man_in_words(referee, army.piece(letter, seat)) for seat, name in enumerate(names)
    }
    if len(set(ways.values())) == 1:
        return ways[names[0]]
    return " ".join(f"{name}'s: {words}" for name, words in ways.items())


def _sides(referee: Referee) -> str:
    names = referee.info.seat_names

    def named(seats: Iterable[int]) -> str:
        return listed((names[seat] for seat in seats), "and")

    first = names[referee.fen.read(referee.spec.start).seat]
    return f"{' against '.join(map(named, referee.info.sides))}. {first} is to move at the start."
