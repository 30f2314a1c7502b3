"""Hands whose men are raised, level by level, to better drops."""

from collections.abc import Iterable, Iterator
from typing import Literal

from boardkit.drawing.glyphs import Layers, Look, disc, placed
from fairykit import Button, Piece, Position, Step
from fairykit.rules.reserve import Reserve
from heterodox import InvalidPosition
from heterodox_games.tiny._men import DEMOTER

TakeBack = Literal["always", "unchecked", "unchecked on board", "never"]
_POWERS = {
    "0": "on its own home, if that is empty",
    "1": "on an empty cell",
    "h": "on its own home",
    "2": "on a cell that is empty or the enemy's",
}


def level_of(piece: Piece) -> str:
    return next(iter(piece.marks), "0")


def label_of(piece: Piece) -> str:
    return piece.kind.letter + level_of(piece)


class Levels(Reserve):
    """A turn may drop a man from the hand, raise one there, or take one back from the board.

    A level above 0 is a mark on the man, and is lost when it is dropped.
    """

    name = "levels"
    # On so few cells, only the hand can change a man.
    needs = ("plain-moves", "kings")
    undoes_progress = True
    # After promotion, whose moves it respells.
    order = 1

    def __init__(
        self,
        *,
        pawn_levels: bool = False,
        two_way: bool = False,
        take_back: TakeBack = "unchecked",
    ) -> None:
        """`take_back` says when a king may leave the board; with "never", no man may."""
        self.pawn_levels, self.two_way, self.take_back = pawn_levels, two_way, take_back
        self.marks = ("1", "2", "h") if two_way else ("1", "2")

    # Steps

    def has_levels(self, piece: Piece) -> bool:
        return self.pawn_levels if piece.kind.pawn else piece.kind is not DEMOTER

    def _raised(self, piece: Piece) -> Iterable[str]:
        if not self.has_levels(piece):
            return ""
        return {"0": "1h" if self.two_way else "1", "2": ""}.get(level_of(piece), "2")

    def below(self, level: str) -> str:
        """The levels from which a man is raised to this one."""
        return {"0": "", "2": "1h" if self.two_way else "1"}.get(level, "0")

    def _may_drop(self, position: Position, piece: Piece, cell: int) -> bool:
        level, there = level_of(piece), position.cells[cell]
        if piece.kind.pawn and cell in self.board.last_cells(piece.facing):
            return False
        if there and not (level in "h2" and there.owner in piece.prey):
            return False
        return level in "12" or cell in self.board.home_row(piece.facing)

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        for piece in dict.fromkeys(self.held(position, position.seat)):
            for cell in self.board.cells:
                if self._may_drop(position, piece, cell):
                    yield self.drops[piece][cell]
            for level in self._raised(piece):
                clicks = self.button(piece), Button.labelled(f"to{level}", f"Raise to {level}")
                text, short = f"{label_of(piece)}>{level}", f"{piece.kind.letter}>{level}"
                yield Step(text, piece, None, None, (), clicks, tag="raise", aliases=(short,))
        for cell in position.men(position.seat):
            back = cell, Button.labelled("hand", "Take back")
            text = f"{self.board.names[cell]}-hand"
            yield Step(text, position[cell], cell, None, ((cell, None),), back, tag="take back")

    def button(self, piece: Piece) -> Button:
        return super().button(piece)._replace(text=label_of(piece))

    def drop(self, piece: Piece, cell: int) -> Step:
        step = super().drop(piece, cell).arriving_as(piece.but(marks=frozenset()))
        text = f"{label_of(piece)}@{self.board.names[cell]}"
        return step.but(text=text, victims=(cell,), tag=self.name)

    def arrivals(self, step: Step) -> Iterable[Step]:
        """Cells are single figures, so a move has a dash between them."""
        assert step.piece is not None and step.origin is not None
        origin = self.board.names[step.origin]
        text = f"{origin}-{step.text.removeprefix(origin)}"
        forms = (text, text.replace("-", "x"), text.partition("-")[2])
        aliases = tuple(letter + form for letter in ("", step.piece.kind.letter) for form in forms)
        return (step.but(text=text, san=text, aliases=aliases),)

    def narrow(self, position: Position, step: Step) -> str | None:
        if step.tag != "take back" or self.take_back == "always":
            return None
        if self.take_back == "never":
            return "nothing may be taken back in this game"
        if step.origin is not None and position[step.origin].royal:
            if any(True for _ in self.referee.attackers(position, step.origin, position.seat)):
                return "a king that a man on the board checks may not be taken back"
            if self.take_back == "unchecked" and self.referee.in_check(position, position.seat):
                return "a king in check may not be taken back"
        return None

    def record(self, before: Position, step: Step, after: Position) -> None:
        assert step.piece is not None
        if step.origin is None:
            self.remove(after, step.piece)
        if step.tag == "raise":
            self.add(after, step.piece.but(marks=frozenset(step.text[-1])))
        elif step.tag == "take back":
            self.add(after, step.piece)

    # Check

    def _checker(self, position: Position, seat: int) -> Piece | None:
        hands = (piece for enemy in self.army.enemies[seat] for piece in self.held(position, enemy))
        kings = position.royals(seat)
        return next((p for p in hands for king in kings if self._may_drop(position, p, king)), None)

    def threatened(self, position: Position, seat: int, so_far: bool) -> bool:
        return so_far or self._checker(position, seat) is not None

    def explain_check(self, position: Position, seat: int) -> str | None:
        piece = self._checker(position, seat)
        return f"the {piece.kind.name} in hand at level {level_of(piece)}" if piece else None

    # Text and picture

    def may_hold(self, piece: Piece) -> bool:
        return len(piece.marks) <= self.has_levels(piece)

    def validate(self, position: Position) -> None:
        if any(piece and piece.marks for piece in position.cells):
            raise InvalidPosition("only a man in hand has a level")
        for seat, name in enumerate(self.info.seat_names):
            in_hand = sum(piece.royal for piece in self.held(position, seat))
            if in_hand + len(position.royals(seat)) != 1:
                raise InvalidPosition(f"{name} must have one king, on the board or in hand")

    def explain(self, position: Position, text: str) -> str | None:
        if text.endswith("hand") and text[0] in self.board.index:
            return f"you have no man on {text[0]} to take back"
        label, sign, kind = text[:2].capitalize(), text[2:3], self.army.kinds.get(text[:1].upper())
        if kind is None or sign not in ("@", ">") or label[1] not in _POWERS:
            return None
        man = f"{kind.name} at level {label[1]}"
        piece = next((p for p in self.held(position, position.seat) if label_of(p) == label), None)
        if piece is None:
            return f"you have no {man} in hand"
        if sign == ">":
            levels = " or ".join(self._raised(piece))
            return (
                f"a {man} can only be raised to {levels}" if levels else f"a {man} cannot be raised"
            )
        if kind.pawn and self.board.index.get(text[3:]) in self.board.last_cells(piece.facing):
            return "a pawn cannot be dropped on the enemy's home"
        return f"a {man} can only be dropped {_POWERS[label[1]]}"

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        """The level goes bottom left, since the top right corner is for a count."""
        if not piece.marks:
            return layers
        return layers + placed(disc(level_of(piece))(Look(0, "#0a4fa6")), 0.45, -330, 330)
