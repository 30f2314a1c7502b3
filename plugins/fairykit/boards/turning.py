"""What the rules that turn pawns round have in common."""

from boardkit.drawing.glyphs import Layers
from fairykit.core.pieces import TURNED, Piece, Step
from fairykit.rule import Rule


class Turning(Rule):
    """Pawns may bear the mark `TURNED`, and are then drawn upside down."""

    name = "turning"
    marks: tuple[str, ...] = (TURNED,)
    # A pawn's new heading decides whether it promotes.
    order = -1

    def decorate(self, piece: Piece, layers: Layers) -> Layers:
        return [layer | {"rotate": 180} for layer in layers] if TURNED in piece.marks else layers


def turning_round(step: Step) -> Step:
    """The same step, at the end of which the man faces the other way."""
    assert step.arrival is not None
    return step.arriving_as(step.arrival.but(marks=step.arrival.marks ^ {TURNED}))
