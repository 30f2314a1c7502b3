"""Chess with two more men, which enter on cells that the back rank leaves."""

import re
from collections.abc import Iterable, Iterator

from boardkit.drawing.scene import Scene
from boardkit.lazy import Lazy
from fairykit import Button, InvalidDefinition, Piece, Position, Step, Variant
from fairykit.men.compounds import ARCHBISHOP, CHANCELLOR
from fairykit.rules.castling import Castling
from fairykit.rules.draws import BareKings
from fairykit.rules.reserve import Reserve
from heterodox import InvalidPosition
from heterodox_games.classic.chess import chess

#: Where a position keeps its gates: the home cells whose men have never moved.
GATES = "gates"
GATE_COLOUR = "#4fb3d8"
_GATED_CASTLING = re.compile(r"(OOO?)([A-NP-Z])(?:[a-z][0-9]+)?")


class Gating(Reserve):
    """When a back-rank man first moves, one from the reserve may enter on the cell that it left."""

    name = "gating"
    changes = ("one-mover",)
    label = "{}'s reserve"
    keeps_pins = True

    def bind(self) -> None:
        super().bind()
        self.referee.rulebook.get(CastlingAndGates)
        self._gated = Lazy(self._gate, limit=4096)

    def may_hold(self, piece: Piece) -> bool:
        return super().may_hold(piece) and not piece.kind.pawn

    def open_gates(self, position: Position, seat: int) -> list[int]:
        """The cells on which the seat could still bring in a man."""
        if not self.held(position, seat):
            return []
        return [cell for cell in self.board.home_row(seat) if cell in position.state[GATES]]

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterable[Step]:
        gates = self.open_gates(position, position.seat)
        return self._with_entries(position, steps, gates) if gates else steps

    def _with_entries(
        self, position: Position, steps: Iterable[Step], gates: list[int]
    ) -> Iterator[Step]:
        men = dict.fromkeys(self.held(position, position.seat))
        for step in steps:
            yield step
            if step.origin in gates:
                left = [cell for cell, man in dict(step.edits).items() if not man and cell in gates]
                yield from (self._gated[step, cell, man] for cell in left for man in men)

    def _gate(self, entry: tuple[Step, int, Piece]) -> Step:
        step, cell, man = entry
        names, letter = self.board.names, man.kind.letter
        # An entry on a castling rook's cell is written as that rook's move to the king.
        assert step.origin is not None
        stem = step.text if cell == step.origin else names[cell] + names[step.origin]
        gated = step.but(
            text=stem + letter.lower(),
            edits=(*step.edits, (cell, man)),
            clicks=(*step.clicks, Button.choosing(man, f"/{letter}")),
            tag=self.name,
            san_suffix=f"/{letter}",
            aliases=(),
        )
        if not step.san:
            return gated
        letters = (letter, *(alias.lower() for alias in man.kind.aliases))
        return gated.but(
            clicks=(*gated.clicks, cell),
            san=f"{step.san}/{letter}{names[cell]}",
            aliases=(*(stem + each for each in letters), f"{step.san}/{letter}"),
        )

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == self.name:
            cell, man = step.edits[-1]
            assert man is not None
            self.remove(after, man)
            after.trail += ((None, cell),)

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        if step.tag == self.name:
            without_entry = after.edited([(step.edits[-1][0], None)])
            if self.referee.exposes(without_entry):
                return "the move must be legal by itself: a gated man cannot shield your king"
        return None

    def explain(self, position: Position, text: str) -> str | None:
        if castling := _GATED_CASTLING.fullmatch(text):
            if not self.referee.notation.readings(position, castling[1]):
                return self.referee.rulebook.get(Castling).explain(position, castling[1])
            text = castling[1] + castling[2]
        kinds = self.army.kinds.values()
        kind = next((k for k in kinds if text[-1:].upper() in (k.letter, *k.aliases)), None)
        steps = self.referee.notation.readings(position, text[:-1]) if kind and text[:-1] else []
        if kind is None or not steps or steps[0].piece is None or steps[0].piece.kind.pawn:
            return None
        if all(man.kind is not kind for man in self.held(position, position.seat)):
            return f"you have no {kind.name} in reserve"
        return "a man can be gated only on the cell that a back-rank man leaves with its first move"

    def show(self, position: Position, scene: Scene) -> None:
        super().show(position, scene)
        for seat in range(self.info.seats):
            scene.flood(GATE_COLOUR, *self.open_gates(position, seat))


class CastlingAndGates(Castling):
    """Castling whose FEN field also has the file of each gate that no right implies: `KQBCDFG`."""

    requires = ("gating",)

    def bind(self) -> None:
        super().bind()
        if self.regained:
            raise InvalidDefinition("a right to castle implies a gate, so it cannot be regained")
        self.gating = self.referee.rulebook.get(Gating)
        self.letters = {
            cell: (str.lower if seat else str.upper)(self.board.file_and_rank(cell)[0])
            for seat, row in enumerate(self.rights.rows)
            for cell in row
        }
        self.cells = {letter: cell for cell, letter in self.letters.items() if letter not in "KQkq"}

    def read(self, position: Position, text: str) -> None:
        super().read(position, "".join([right for right in text if right not in self.cells]))
        gates = {self.cells[right] for right in text if right in self.cells}
        for cell in gates:
            man, letter = position.cells[cell], self.letters[cell]
            if man is None or man.owner != letter.islower():
                name = self.board.names[cell]
                raise InvalidPosition(f"gate {letter}: there is no unmoved man on {name}")
        position.state[GATES] = position.state[self.name].union(gates)

    def write(self, position: Position) -> str:
        rights, implied, text = super().write(position), position.state[self.name], ""
        for seat in range(self.info.seats):
            gates = self.gating.open_gates(position, seat)
            text += "".join([right for right in rights if right.islower() == seat])
            text += "".join([self.letters[cell] for cell in gates if cell not in implied])
        return text

    def record(self, before: Position, step: Step, after: Position) -> None:
        super().record(before, step, after)
        gates = before.state[GATES]
        if closed := [cell for cell in gates if after.cells[cell] is not before.cells[cell]]:
            after.state[GATES] = gates.difference(closed)


class NothingToGate(BareKings):
    """Bare kings draw only when neither can bring in a man."""

    requires = ("gating",)

    def is_bare(self, position: Position, seat: int) -> bool:
        gating = self.referee.rulebook.get(Gating)
        return super().is_bare(position, seat) and not gating.open_gates(position, seat)


seirawan = Variant(
    "seirawan",
    base=chess,
    name="Seirawan Chess",
    family="armies",
    aliases=("s-chess",),
    about="""
        Chess in which each side holds two more men in reserve: an archbishop (A), or hawk (H),
        which moves as a bishop or a knight, and a chancellor (C), or elephant (E), which moves as a
        rook or a knight. Pawns may promote to both, without touching the reserve.

        When a back-rank man first moves, you may gate one reserve man onto the cell that it left:
        Nf3/A. Castling may gate one, on the king's cell or the rook's: O-O/Ae1. The move must be
        legal without the gated man, which therefore cannot shield your king. A cell's chance is
        gone once its man has moved or been captured; cells that still have it are tinted.
    """,
    credit="Invented by Yasser Seirawan and Bruce Harper, 2007.",
    men=[ARCHBISHOP._replace(aliases=("H",)), CHANCELLOR._replace(aliases=("E",))],
    start="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[ACac] w KQBCDFGkqbcdfg - 0 1",
    rules=[Gating(), CastlingAndGates(), NothingToGate()],
)
