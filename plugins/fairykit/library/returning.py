"""Captured men that come back: by resurrection, or because they are eternal."""

from collections.abc import Iterable, Iterator

from boardkit.drawing.glyphs import Layers, badge
from boardkit.errors import InvalidDefinition
from fairykit.core.board import Board
from fairykit.core.movement import Line
from fairykit.core.pieces import Piece, Step
from fairykit.core.position import Position
from fairykit.library import geometry
from fairykit.library.powers import Mover, Power, has
from fairykit.rules.drops import PROMOTED
from fairykit.rules.reserve import Reserve


class _Fallen(Reserve):
    slot = "extra"
    needs = ("captures",)
    undoes_progress = True

    def evaluate(self, position: Position, seat: int) -> float:
        return 0


class Resurrects(Power):
    """It leaves the board, and a captured man returns to where its like began: `d4off&R@a1`."""

    def actions(self, at: Mover, position: Position) -> Iterator[Step]:
        referee, names = at.powers.referee, at.powers.board.names
        graves = referee.rulebook.get(Graves)
        if at.man.royal:  # A king does not leave the board.
            return
        for cell, man in enumerate(referee.array):
            if man is None or position.cells[cell] is not None or man.kind.neutral:
                continue
            man = graves.as_buried(man)
            if man in graves.held(position, man.owner):
                text = f"{names[at.origin]}off&{man.kind.letter}@{names[cell]}"
                edits, clicks = ((at.origin, None), (cell, man)), (at.origin, cell)
                yield Step(text, at.man, at.origin, cell, edits, clicks, tag=graves.name, san=text)


class Graves(_Fallen):
    """The captured men, as in `captured:Rp`. A promoted man is marked `~` and falls as a pawn."""

    name = "captured"
    label = "{}'s captured men"
    marks = (PROMOTED,)
    # After promotion, whose men it marks.
    order = 1

    def as_buried(self, piece: Piece) -> Piece:
        pawns = (kind.letter for kind in self.army.kinds.values() if kind.pawn)
        letter = next(pawns, piece.kind.letter) if PROMOTED in piece.marks else piece.kind.letter
        return self.army.piece(letter, piece.owner)

    def arrivals(self, step: Step) -> Iterable[Step]:
        arrival = step.arrival
        if step.piece and step.piece.kind.pawn and arrival and not arrival.kind.pawn:
            step = step.arriving_as(arrival.but(marks=arrival.marks | {PROMOTED}))
        return (step,)

    def record(self, before: Position, step: Step, after: Position) -> None:
        if step.tag == self.name and step.target is not None:
            # Not the step's arrival, which another rule may have changed.
            risen = self.referee.array[step.target]
            assert risen is not None
            self.remove(after, self.as_buried(risen))
        for _, victim in after.taken:
            # An eternal pawn has its own way back.
            if self.may_hold(man := self.as_buried(victim)) and not has(man, Eternal):
                self.add(after, man)

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        return layers + badge("P", "#0a6fd6") if PROMOTED in piece.marks else layers


class Eternal(Power):
    """A pawn that goes back to its second rank instead of promoting, or when it is captured."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterable[Line]:
        if not board.pawn_cells(piece.facing):
            geometry.refuse(piece, "a rank on which pawns begin")
        return ()


class Eternity(_Fallen):
    """From the last rank the return is part of the move: `e7e8&e8g2`.

    A captured pawn waits, as in `eternal:(EP)`, and may open its owner's next turn: `EP@g2,e1e2`.
    It is lost if the turn begins with a move.
    """

    name = "eternal"
    label = "{}'s pawns that may return"
    # A bare king may have a pawn on its way back.
    voids = ("material",)
    order = 4

    def bind(self) -> None:
        super().bind()
        if self.referee.turn.many_steps:
            raise InvalidDefinition("an eternal pawn cannot be mixed with turns of several moves")

    def equip(self, piece: Piece) -> None:
        if has(piece, Eternal):
            piece.promotes = "never"

    def may_hold(self, piece: Piece) -> bool:
        return has(piece, Eternal) and super().may_hold(piece)

    def choices(self, position: Position, steps: Iterable[Step]) -> Iterator[Step]:
        names = self.board.names
        for step in steps:
            yield step
            pawn, end = step.piece, step.target
            if pawn is None or not pawn.kind.pawn or end is None or not has(pawn, Eternal):
                continue
            if end in self.board.last_cells(pawn.facing) and end != step.origin:
                edited = dict(step.edits)
                for home in sorted(self.board.pawn_cells(pawn.facing)):
                    if edited.get(home, position.cells[home]) is None:
                        edits = (*step.edits, (end, None), (home, step.arrival))
                        onward = step.but(edits=edits, clicks=(*step.clicks, home))
                        yield onward.suffixed(f"&{names[end]}{names[home]}")

    def steps(self, position: Position, origin: int | None) -> Iterator[Step]:
        for pawn in dict.fromkeys(self.held(position, position.seat)) if origin is None else ():
            for home in sorted(self.board.pawn_cells(pawn.facing)):
                if position.cells[home] is None:
                    yield self.drops[pawn][home].but(tag=self.name)

    def _has_returned(self, position: Position) -> bool:
        return bool(position.steps) and position.steps[-1].tag == self.name

    def pending(self, position: Position) -> Iterable[Step] | None:
        """After a return, the whole turn is still to be played."""
        if not self._has_returned(position):
            return None
        afresh = position.copy()
        afresh.steps = ()
        return self.referee.candidates(afresh)

    def must_be_safe(self, position: Position) -> bool:
        return not self._has_returned(position)

    def veto(self, before: Position, step: Step, after: Position) -> str | None:
        if step.tag == self.name and self.referee.gives_check(after, before.seat):
            return "a pawn may not give check by its return"
        return None

    def record(self, before: Position, step: Step, after: Position) -> None:
        waiting = self.held(before, before.seat)
        for pawn in (step.piece,) if step.tag == self.name and step.piece else waiting:
            self.remove(after, pawn)
        for _, victim in after.taken:
            if has(victim, Eternal) and not victim.shared:
                self.add(after, self.army.piece(victim.kind.letter, victim.owner))
