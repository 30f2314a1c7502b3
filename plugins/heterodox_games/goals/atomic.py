"""Chess in which every capture explodes."""

from collections import Counter

from fairykit import Piece, Position, Rule, Variant
from fairykit.rules.blast import Blast
from fairykit.rules.draws import BareKings
from fairykit.rules.king_capture import KingCapture
from heterodox_games.classic.chess import CHESS960, castle_as_asked, chess


class Explosion(Blast, KingCapture):
    """A capture removes the capturer and every man around it but pawns. Kings cannot capture."""

    voids = ()

    def __init__(self) -> None:
        Blast.__init__(self)
        KingCapture.__init__(self, reason="explosion")

    def bind(self) -> None:
        Blast.bind(self)
        KingCapture.bind(self)

    def equip(self, piece: Piece) -> None:
        if piece.royal:
            piece.prey = frozenset()

    def describe(self) -> str:
        return f"{super().describe()} Blowing up the enemy king wins."


class AtomicMaterial(BareKings):
    """A bare king has no neighbour to blow up, so it takes more than usual to beat one."""

    def inherited(self) -> Rule:
        # It counts on orthodox men, and on bishops that no seam takes to the other colour.
        return BareKings()

    def is_dead(self, position: Position) -> bool:
        return self.cannot_win(position, 0) and self.cannot_win(position, 1)

    def cannot_win(self, position: Position, seat: int) -> bool:
        own, others = (
            [cell for cell in position.men(side) if not position[cell].royal]
            for side in (seat, 1 - seat)
        )
        letters = Counter(position[cell].kind.letter for cell in own + others)
        if not others:
            return letters <= Counter("NN") or letters in (Counter("B"), Counter("R"))
        # Bishops that can never meet cannot blow each other up either.
        apart = set(map(self.board.shade, own)).isdisjoint(map(self.board.shade, others))
        return not own or (set(letters) == {"B"} and apart)


atomic = Variant(
    "atomic",
    base=chess,
    name="Atomic Chess",
    family="Other ways to win",
    summary="Every capture explodes, and blowing up the enemy king wins.",
    about="""
        Every capture explodes: the capturer, its victim and all men but pawns on the eight cells
        around them are removed. En passant explodes where the capturer lands.

        Win by checkmate or by blowing up the enemy king, which you may do even when in check. You
        may never blow up your own, so kings cannot capture, and while the two kings touch neither
        is in check. A lone minor piece, a lone rook or two knights cannot beat a bare king.
    """,
    credit="Arose on the German Internet Chess Server, 1995.",
    rules=[Explosion(), AtomicMaterial()],
    options=[CHESS960],
    tune=castle_as_asked,
)
