"""Men that are changed by their own moves."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import ClassVar, Literal

from boardkit.drawing.glyphs import Layers, badge
from fairykit.core.betza import betza
from fairykit.core.pieces import Movement, Piece, Step
from fairykit.core.position import Position
from fairykit.library.powers import GAINED, Power, PoweredRule, has
from fairykit.rule import Rule
from heterodox import InvalidPosition

_BADGE_COLOUR = "#0a6fd6"


class Cycles(Power):
    """It is a queen while it has no mark."""

    forms: ClassVar[Mapping[str, Sequence[Movement]]] = {mark: betza(mark) for mark in "NBR"}


class Cycling(Rule):
    """A cycling chameleon is a queen, knight, bishop and rook in turn, marked as in `(CC){N}`."""

    name = "cycling"
    marks = tuple(Cycles.forms)

    def _phase(self, piece: Piece) -> frozenset[str]:
        return piece.marks.intersection(self.marks)

    def equip(self, piece: Piece) -> None:
        for mark in self._phase(piece):
            piece.movements = tuple(Cycles.forms[mark])

    def arrivals(self, step: Step) -> Iterable[Step]:
        man = step.arrival
        if man is None or not has(step.piece, Cycles):
            return (step,)
        phase = self._phase(man)
        following = self.marks.index(min(phase)) + 1 if phase else 0
        marks = (man.marks - phase).union(self.marks[following : following + 1])
        return (step.arriving_as(man.but(marks=marks)),)

    def validate(self, position: Position) -> None:
        for man in filter(None, position.cells):
            if man.marks and len(self._phase(man)) > has(man, Cycles):
                raise InvalidPosition(f"{man.text} has a phase that it cannot have")

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        phase = min(self._phase(piece), default="Q")
        return layers + badge(phase, _BADGE_COLOUR) if has(piece, Cycles) else layers


class ComesBack(Power):
    """A pawn that can return to where it began, but has its long step only once."""

    def __init__(self, promotes: Literal["may", "never"]) -> None:
        self.promotes = promotes


class ComingBack(Rule):
    """Such a pawn is marked `{moved}` for as long as it is back on a starting cell."""

    name = "returning-pawns"
    marks = ("moved",)
    keeps_pins = True

    def equip(self, piece: Piece) -> None:
        for movement in piece.kind.movements:
            if isinstance(movement, ComesBack):
                piece.promotes = movement.promotes
                if self.marks[0] in piece.marks:
                    piece.start_cells = frozenset()

    def effects(self, before: Position, step: Step, after: Position) -> None:
        for cell, _ in step.edits if step.origin is not None else ():
            if (man := after.cells[cell]) and (man.kind.pawn or man.marks):
                marks = man.marks.difference(self.marks)
                if has(man, ComesBack) and cell in self.board.pawn_cells(man.facing):
                    marks = marks.union(self.marks)
                if marks != man.marks:
                    after.put(cell, man.but(marks=marks))

    def record(self, before: Position, step: Step, after: Position) -> None:
        # Its moves can be undone, so they do not restart the count towards a draw.
        if has(step.piece, ComesBack) and has(step.arrival, ComesBack) and not after.taken:
            after.progress = before.progress


class Kamikaze(Power):
    """It leaves the board when it captures."""


class Sacrifice(Rule):
    """Removes a kamikaze together with its victim. A royal one therefore cannot capture."""

    name = "kamikaze"

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterator[Step]:
        """A pawn that is about to die has nothing to choose."""
        made = set()
        for step in steps:
            man, arrival = step.piece, step.arrival
            if man and arrival and arrival.kind is not man.kind and self._dies(position, step):
                ending = step.choosing(arrival).text.removeprefix(step.text)
                if step.text.endswith(ending):
                    text = step.text.removesuffix(ending)
                    san = step.san.removesuffix(step.san_suffix)
                    step = step.but(text=text, clicks=step.clicks[:-1], san=san, san_suffix="")
            if self._dies(position, step):
                if (key := (step.text, step.victims)) in made:
                    continue
                made.add(key)
            yield step

    def _dies(self, position: Position, step: Step) -> bool:
        return position.captures(step) and has(step.piece, Kamikaze)

    def narrow(self, position: Position, step: Step) -> str | None:
        if step.piece and step.piece.royal and self._dies(position, step):
            return f"your {step.piece.kind.name} would be lost with its victim"
        return None

    def effects(self, before: Position, step: Step, after: Position) -> None:
        if step.target is not None and after.cells[step.target] and self._dies(before, step):
            after.put(step.target, step.piece)
            after.take(step.target)


class Absorbs(Power):
    """It gains the moves of whatever it captures."""


class Absorbing(PoweredRule):
    """An absorber bears a mark for each kind whose moves it has gained, as in `R{+N}{+P}`."""

    name = "absorbing"
    # A pawn may gain moves that take it backward.
    voids = ("no-back-pawns",)

    def bind(self) -> None:
        super().bind()
        styles = self.powers.styles
        self.marks = tuple(GAINED + key for key in styles if styles[key].lends)
        pawns = (styles[letter] for letter, kind in self.army.kinds.items() if kind.pawn)
        self.undoes_progress = any(isinstance(each, Absorbs) for s in pawns for each in s.powers)

    def effects(self, before: Position, step: Step, after: Position) -> None:
        cell = step.target
        if cell is None or not after.taken or not has(step.piece, Absorbs):
            return
        if man := after.cells[cell]:
            styles = {style for _, victim in after.taken for style in self.powers.lent(victim)}
            gains = {GAINED + style.key for style in styles - {self.powers.own[man][0]}}
            after.put(cell, man.but(marks=man.marks | gains))

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        gains = [mark[1:] for mark in piece.marks.intersection(self.marks)]
        if not gains:
            return layers
        return layers + badge(gains[0] if len(gains) == 1 else f"+{len(gains)}", _BADGE_COLOUR)

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        for cell, man in enumerate(position.cells):
            if man and (gains := sorted(man.marks.intersection(self.marks))):
                yield f"Absorbed on {self.board.names[cell]}", ", ".join(m[1:] for m in gains)
