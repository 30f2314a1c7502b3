"""Draughtsmen among chessmen, by the rules of Russian draughts."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from boardkit.drawing.glyphs import Layers, Look
from boardkit.drawing.scene import Scene
from fairykit.core.pieces import Edit, Kind, Piece, Step
from fairykit.core.position import Position
from fairykit.notation.explain import man_on
from fairykit.rule import Rule
from fairykit.rules.jumps import Jumper, Paths
from heterodox import InvalidPosition, Outcome, spend

#: The tags of a jump after which the capture goes on, of one that ends it, and of one that would
#: end it although the damka could have landed where it goes on.
_GOES_ON, _ENDS, _STOPS_SHORT = _JUMPS = ("jump", "last jump", "short jump")
_PATH = re.compile(r"\b[MD]?([a-z][0-9]+(?:[-x×:][a-z][0-9]+){2,})[+#!?]*")
_CROSS = {"name": "cross-diag", "colour": "#e02020", "scale": 0.7}


def _counter(look: Look) -> Layers:
    return [
        {"name": "piece", "colour": look.colour, "scale": 0.85},
        {"name": "piece", "colour": look.colour, "scale": 0.58},
    ]


def _crowned_counter(look: Look) -> Layers:
    return [*_counter(look), {"name": "star-solid", "colour": "#f5a800", "scale": 0.55}]


MAN = Kind("M", "draughtsman", "mfF", _counter, value=1)
DAMKA = Kind("D", "damka", "mB", _crowned_counter, value=4)


class Draughts(Rule):
    """Draughtsmen and damkas capture by jumping, again and again in one turn, and must.

    Draughtsmen capture by jumping, and must. Each jump is a step: `b6d8g5`.

    A king is in check only from a move that the enemy would be free to make.
    """

    name = "draughts"
    # Nothing else may change the board while a capture goes from jump to jump.
    needs = ("plain-moves",)
    brings = (MAN, DAMKA)

    def bind(self) -> None:
        seats = range(self.info.seats)
        self.men = [self.army.piece(MAN.letter, seat) for seat in seats]
        self.paths = [Paths(man) for man in self.men]

    def arrivals(self, step: Step) -> Iterable[Step]:
        man = step.arrival
        if man and man.kind.letter == MAN.letter and step.target in self.paths[man.owner].crowning:
            step = step.arriving_as(man.but(letter=DAMKA.letter))
        return (step,)

    def validate(self, position: Position) -> None:
        for man, paths in zip(self.men, self.paths, strict=True):
            for cell in paths.crowning:
                if position.cells[cell] is man:
                    raise InvalidPosition(
                        f"{man_on(self.referee, position, cell)} should have become a damka"
                    )

    # Jumps

    def _jumpers(self, position: Position, seat: int) -> list[Jumper]:
        """The seat's draughtsmen that can begin a capture."""
        found: list[Jumper] | None = position.memo.get((self.name, seat))
        if found is None:
            spend()
            found = position.memo[self.name, seat] = [
                jumper
                for cell in position.men(seat)
                if (letter := position[cell].kind.letter) in (MAN.letter, DAMKA.letter)
                if self.paths[seat].can_jump(
                    position.cells, jumper := Jumper(cell, letter == DAMKA.letter)
                )
            ]
        return found

    def _under_way(self, position: Position) -> Jumper | None:
        """The draughtsman that is in the middle of a capture."""
        jumps = list(takewhile(lambda step: step.tag == _GOES_ON, reversed(position.steps)))
        if not jumps or (cell := jumps[0].target) is None:
            return None
        victims = frozenset(step.victims[0] for step in jumps)
        return Jumper(cell, position[cell].kind.letter == DAMKA.letter, victims)

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        for jumper in self._jumpers(position, position.seat):
            if origin in (None, jumper.cell):
                yield from self._jumps(position, jumper)

    def pending(self, position: Position) -> Iterable[Step] | None:
        jumper = self._under_way(position) if position.steps else None
        return None if jumper is None else self._jumps(position, jumper)

    def _jumps(self, position: Position, jumper: Jumper) -> Iterator[Step]:
        paths, men = self.paths[position.seat], _without(position, jumper)
        for victim, landings in paths.jumps(men, jumper):
            onward = [each for each in landings if paths.can_jump(men, each)]
            for landed in landings:
                tag = _GOES_ON if landed in onward else _STOPS_SHORT if onward else _ENDS
                yield self._jump(position, jumper, victim, landed, tag)

    def _jump(
        self, position: Position, jumper: Jumper, victim: int, landed: Jumper, tag: str
    ) -> Step:
        piece, origin, target = position[jumper.cell], jumper.cell, landed.cell
        start, end, letter = self.board.names[origin], self.board.names[target], piece.kind.letter
        first = not jumper.victims
        return Step(
            start + end if first else end,
            piece,
            origin,
            target,
            _edits(piece, origin, landed, clearing=tag != _GOES_ON),
            (origin, target) if first else (target,),
            (victim,),
            tag,
            san=f"{start}x{end}" if first else f"x{end}",
            aliases=(start + end, letter + start + end, letter + end),
            joiner="," if first else "",
        )

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.piece and step.piece.kind.letter == MAN.letter:
            after.progress = True
        if step.tag == _ENDS:
            after.trail += tuple((cell, None) for cell, _ in step.edits[2:])

    # Legality

    def narrow(self, position: Position, step: Step) -> str | None:
        if step.tag == _STOPS_SHORT:
            return "the damka must land where it can go on capturing"
        if step.tag in _JUMPS or not (jumpers := self._jumpers(position, position.seat)):
            return None
        return f"{man_on(self.referee, position, jumpers[0].cell)} must capture"

    def must_be_safe(self, position: Position) -> bool:
        return not position.steps or position.steps[-1].tag != _GOES_ON

    def can_finish(self, position: Position) -> bool | None:
        jumper = self._under_way(position)
        if jumper is None:
            return None
        piece, seat = position[jumper.cell], position.seat
        for end in self.paths[seat].ends(_without(position, jumper), jumper):
            after = position.edited(_edits(piece, jumper.cell, end, clearing=True))
            if not self.referee.in_check(after, seat):
                # In a longer turn, more than this capture may stand in the way.
                return None if self.referee.turn.many_steps else True
        return False

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        if any(self._jumpers(position, enemy) for enemy in self.army.enemies[seat]):
            return self._king_taker(position, seat) is not None
        return so_far

    def _king_taker(self, position: Position, seat: int) -> int | None:
        """The cell of a draughtsman with a capture that jumps the seat's king."""
        for king in position.royals(seat):
            for enemy in self.army.enemies[seat]:
                paths = self.paths[enemy]
                for jumper in self._jumpers(position, enemy):
                    if paths.can_take(_without(position, jumper), jumper, king):
                        return jumper.cell
        return None

    def stuck(self, position: Position) -> Outcome | None:
        seat = position.seat
        if self._jumpers(position, seat) and not self.referee.in_check(position, seat):
            return Outcome.loss(self.info, seat, "compulsory capture into check")
        return None

    # Talking to players

    def respell(self, text: str) -> str:
        """A capture is also written `b6xd8xg5` or `b6:d8:g5`."""
        return _PATH.sub(lambda path: re.sub("[-×:]|x(?![0-9])", "", path[1]), text)

    def explain(self, position: Position, text: str) -> str | None:
        if (jumper := self._under_way(position)) is None:
            return None
        man = man_on(self.referee, position, jumper.cell)
        if not (ways := [step.text for step in self.referee.legal_steps(position)]):
            return f"however {man} goes on capturing, you would be in check"
        return f"{man} must go on capturing, to {' or '.join(ways)}"

    def explain_check(self, position: Position, seat: int) -> str | None:
        if (cell := self._king_taker(position, seat)) is None:
            return None
        return f"{man_on(self.referee, position, cell)}, which could jump your king"

    def lines(self, position: Position) -> Iterator[tuple[str, str]]:
        if self._jumpers(position, position.seat):
            yield "Capture", f"{self.info.seat_names[position.seat]} must jump"

    def show(self, position: Position, scene: Scene) -> None:
        if jumper := self._under_way(position):
            scene.selected.append(jumper.cell)
            for cell in sorted(jumper.victims):
                scene.overlay(cell, "jumped", [dict(_CROSS)])

    def describe_man(self, piece: Piece) -> str:
        jumps = {
            MAN.letter: "an enemy next to it diagonally, forward or backward, to the cell beyond",
            DAMKA.letter: "an enemy at any distance along a diagonal, to any empty cell beyond",
        }
        jump = jumps.get(piece.kind.letter)
        return f"It captures by jumping {jump}, and must go on while it can." if jump else ""


def _without(position: Position, jumper: Jumper) -> list[Piece | None]:
    men = position.cells.copy()
    men[jumper.cell] = None
    return men


def _edits(piece: Piece, origin: int, landed: Jumper, *, clearing: bool) -> tuple[Edit, ...]:
    """The jumper's move and then, with `clearing`, the removal of all that it has jumped."""
    arrival = piece.but(letter=DAMKA.letter) if landed.crowned else piece
    removals = ((cell, None) for cell in sorted(landed.victims) if clearing)
    return ((origin, None), (landed.cell, arrival), *removals)
