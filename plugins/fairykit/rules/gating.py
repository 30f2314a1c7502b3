"""Men that enter on the cells that the back rank leaves."""

import re
from collections.abc import Iterable, Iterator

from boardkit.drawing.scene import Scene
from boardkit.errors import InvalidDefinition
from boardkit.lazy import Lazy
from fairykit.core.pieces import Button, Men, Piece, Step
from fairykit.core.position import Position
from fairykit.rule import Rule
from fairykit.rules.castling import Castling
from fairykit.rules.drops import Drops
from fairykit.rules.reserve import Reserve
from heterodox import InvalidPosition

#: Where a position keeps its gates: the home cells whose men have never moved.
GATES = "gates"
GATE_COLOUR = "#4fb3d8"
_GATED_CASTLING = re.compile(r"(OOO?)([A-NP-Z])(?:[a-z][0-9]+)?")


class GateReserve(Reserve):
    """The men that wait to be gated, in a game that has no other hand."""

    name = "reserve"
    label = "{}'s reserve"

    def may_hold(self, piece: Piece) -> bool:
        return super().may_hold(piece) and not piece.kind.pawn

    def describe(self) -> str:
        return ""


class Gating(Rule):
    """When a back-rank man first moves, one from the hand may enter on the cell that it left."""

    name = "gating"
    changes = ("one-mover",)
    keeps_pins = True

    def bind(self) -> None:
        rulebook = self.referee.rulebook
        self.castling = rulebook.get(CastlingAndGates)
        self.hand = rulebook.find(GateReserve) or rulebook.get(Drops)
        self._gated = Lazy(self._gate, limit=4096)

    def open_gates(self, position: Position, seat: int) -> list[int]:
        """The cells on which the seat could still bring in a man."""
        hand = self.hand
        # A pocket or an airfield has its own way of being filled.
        refills = isinstance(hand, Drops) and (hand.from_captures or hand.name != Drops.name)
        if not (refills or hand.held(position, seat)):
            return []
        return [cell for cell in self.castling.rights.rows[seat] if cell in position.state[GATES]]

    def _may_enter(self, man: Piece, cell: int) -> bool:
        return not isinstance(self.hand, Drops) or self.hand.may_enter(man, cell)

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterable[Step]:
        gates = self.open_gates(position, position.seat)
        return self._with_entries(position, steps, gates) if gates else steps

    def _with_entries(
        self, position: Position, steps: Iterable[Step], gates: list[int]
    ) -> Iterator[Step]:
        men = dict.fromkeys(self.hand.held(position, position.seat))
        for step in steps:
            yield step
            if step.origin in gates:
                left = [cell for cell, man in dict(step.edits).items() if not man and cell in gates]
                yield from (
                    self._gated[step, cell, man]
                    for cell in left
                    for man in men
                    if self._may_enter(man, cell)
                )

    def _gate(self, entry: tuple[Step, int, Piece]) -> Step:
        step, cell, man = entry
        names, letter = self.board.names, man.kind.letter
        # An entry on a castling rook's cell is written as that rook's move to the king.
        assert step.origin is not None
        stem = step.text if cell == step.origin else names[cell] + names[step.origin]
        gated = step.but(
            text=stem + letter.lower(),
            edits=(*step.edits, (cell, man)),
            clicks=(*step.clicks, Button.choosing(man, f"/{letter}", "Bring in")),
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
            self.hand.remove(after, man)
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
        if all(man.kind is not kind for man in self.hand.held(position, position.seat)):
            return f"you have no {kind.name} in reserve"
        return "a man can be gated only on the cell that a back-rank man leaves with its first move"

    def show(self, position: Position, scene: Scene) -> None:
        for seat in range(self.info.seats):
            scene.flood(GATE_COLOUR, *self.open_gates(position, seat))


class CastlingAndGates(Castling):
    """A king and a rook that have not moved may castle.

    Its FEN field also has the file of each gate that no right implies: `KQBCDFG`.
    """

    requires = ("gating",)

    def bind(self) -> None:
        super().bind()
        if self.regained or self.dropped:
            raise InvalidDefinition("a right to castle implies a gate, so it cannot be regained")
        self.gating = self.referee.rulebook.get(Gating)
        #: How the field names each gate. Among more than two seats that is `@b1`.
        self.letters = {
            cell: self._letter(cell, seat)
            for seat, row in enumerate(self.rights.rows)
            for cell in row
        }
        self.cells = {letter: cell for cell, letter in self.letters.items() if letter not in "KQkq"}
        self._comma = "," if self.info.seats > 2 else ""

    def _letter(self, cell: int, seat: int) -> str:
        if self.info.seats > 2:
            return f"@{self.board.names[cell]}"
        file = self.board.file_and_rank(cell)[0]
        if len(file) > 1 or not file.isalpha():
            raise InvalidDefinition("gating needs a board whose files are single letters")
        return file.lower() if seat else file.upper()

    def field_at_start(self, men: Men) -> str:
        gates = [
            self.letters[cell]
            for seat, row in enumerate(self.rights.rows)
            for cell in row
            if (man := men[cell]) and man.owner == seat and self.letters[cell] in self.cells
        ]
        return self._comma.join([*self._parts(super().field_at_start(men)), *gates])

    def _parts(self, text: str) -> list[str]:
        return text.split(",") if self._comma and text else list(text)

    def read(self, position: Position, text: str) -> None:
        parts = self._parts(text)
        gates = {self.cells[part] for part in parts if part in self.cells}
        rights = [part for part in parts if part not in self.cells]
        super().read(position, self._comma.join([*rights, *self._rights_by_file(position, gates)]))
        for cell in gates:
            man = position.cells[cell]
            if man is None or man.owner < 0 or cell not in self.rights.rows[man.owner]:
                name = self.board.names[cell]
                raise InvalidPosition(
                    f"gate {self.letters[cell]}: there is no unmoved man on {name}"
                )
        position.state[GATES] = position.state[self.name].union(gates)

    def _rights_by_file(self, position: Position, gates: set[int]) -> Iterator[str]:
        """On a shuffled array, a rook's gate is also its right, if the king has a gate too."""
        for seat, row in enumerate(self.rights.rows if self.shuffled and not self._comma else ()):
            unmoved = {cell: position.cells[cell] for cell in row if cell in gates}
            if any(self.rights.is_king(man, seat) for man in unmoved.values()):
                rooks = (cell for cell, man in unmoved.items() if self.may_castle_with(man, seat))
                yield from map(self.letters.__getitem__, rooks)

    def write(self, position: Position) -> str:
        parts, implied = self._parts(super().write(position)), position.state[self.name]
        if self.shuffled and not self.cells.keys().isdisjoint(parts):
            # A right that names its rook's file reads as a gate, unless the king's is named too.
            parts += [self.letters[cell] for cell in sorted(implied) if position[cell].royal]
        for seat in range(self.info.seats):
            gates = self.gating.open_gates(position, seat)
            parts += [self.letters[cell] for cell in gates if cell not in implied]
        return self._comma.join(parts if self._comma else sorted(parts, key=str.islower))

    def record(self, before: Position, step: Step, after: Position) -> None:
        super().record(before, step, after)
        gates = before.state[GATES]
        # A man that is gated may be just like the one that left.
        edited = dict(step.edits)
        if closed := [c for c in gates if c in edited or after.cells[c] is not before.cells[c]]:
            after.state[GATES] = gates.difference(closed)
