"""Co-Chess in which co-squares disarm enemies and rearm friends."""

from boardkit.drawing.glyphs import Layers
from fairykit import Piece, Position, Step, Variant
from fairykit.notation.explain import man_on
from fairykit.rules.co_squares import ABOUT_CO_SQUARES, CoCastling, CoSquares
from fairykit.rules.late_promotion import LatePromotion
from heterodox_games.classic.chess import chess

OVERLOADED = "!"
_DISC = {"name": "piece-borderless", "colour": "#f08c00", "opacity": 0.85}


class Overloading(CoSquares):
    """A co-square overloads an enemy, which then cannot capture, and restores a friend."""

    name = "overloading"
    marks = (OVERLOADED,)
    voids = ("material",)

    def equip(self, piece: Piece) -> None:
        if OVERLOADED in piece.marks:
            piece.prey = frozenset()
            piece.start_cells = frozenset()

    def can_pair(self, piece: Piece) -> bool:
        return OVERLOADED not in piece.marks and super().can_pair(piece)

    def effects(self, before: Position, step: Step, after: Position) -> None:
        enemies = self.army.enemies[before.seat]
        for cell in self.co_squares(step, after):
            man = after.cells[cell]
            if man and (man.owner in enemies) != (OVERLOADED in man.marks):
                after.put(cell, man.but(marks=man.marks ^ {OVERLOADED}))
                after.trail += ((cell, cell),)

    def narrow(self, position: Position, step: Step) -> str | None:
        if step.tag == CoCastling.name:
            for _, man in step.edits:
                if man and OVERLOADED in man.marks:
                    return f"you cannot castle: the {man.kind.name} is overloaded"
        return None

    def explain(self, position: Position, text: str) -> str | None:
        """Text that would be a move if the mover's men were restored."""
        burdened = [c for c in position.men(position.seat) if OVERLOADED in position[c].marks]
        if not burdened or not text:
            return None
        restored = position.edited(
            (cell, position[cell].but(marks=position[cell].marks - {OVERLOADED}))
            for cell in burdened
        )
        for step in self.referee.notation.readings(restored, text):
            if step.origin is not None and step.origin in burdened:
                barred = "promote" if step.san_suffix else "make a double step"
                barred = "capture" if position.captures(step) else barred
                man = man_on(self.referee, position, step.origin)
                return f"{man} is overloaded and cannot {barred}"
        return None

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        return [dict(_DISC), *layers] if OVERLOADED in piece.marks else layers

    def evaluate(self, position: Position, seat: int) -> float:
        men = (position[cell] for cell in position.men(seat))
        return -sum(self.army.value(man) for man in men if OVERLOADED in man.marks) / 2


class PromotionWhenRestored(LatePromotion):
    """An overloaded pawn waits on the last rank until it is restored."""

    def can_promote(self, pawn: Piece) -> bool:
        return OVERLOADED not in pawn.marks


overloader_restorer = Variant(
    "overloader-restorer",
    base=chess,
    name="Overloader/Restorer Chess",
    family="Push, pull and convert",
    summary="Two like pieces mark a rectangle, and enemies on its other corners are disarmed.",
    aliases=("o/r", "o/r chess", "overloader/restorer"),
    about=ABOUT_CO_SQUARES
    + """
        An enemy on a co-square is overloaded, and an overloaded friend there is restored. An
        overloaded man stands on an orange disc (`!` in position text). It moves, blocks and can be
        captured, but cannot capture, check, castle or pair. An overloaded pawn has no double step
        and waits on the last rank, where it promotes the moment it is restored: `b2e2,e8=Q`.

        A king can be overloaded too. It still suffers check, and by our ruling the other king may
        then stand next to it. Checkmate wins, and even bare kings play on.
    """,
    credit="Invented by Ralph Betza, 1974.",
    rules=[Overloading(), CoCastling(), PromotionWhenRestored()],
)
