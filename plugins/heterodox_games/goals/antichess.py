"""Chess in which captures are compulsory and the aim is to lose everything."""

from collections.abc import Sequence

from fairykit import Position, Variant
from fairykit.notation.moves import Notation, PlayedStep
from fairykit.rules.attrition import Giveaway
from fairykit.rules.compulsory_capture import CompulsoryCapture
from fairykit.rules.draws import BareKings
from fairykit.rules.promotion import Promotion
from heterodox_games.classic.chess import chess


class OppositeBishops(BareKings):
    """The game is drawn when only bishops are left, and the two sides' can never meet."""

    def inherited(self) -> None:
        """On other boards a bishop may change its colour."""

    def is_dead(self, position: Position) -> bool:
        if any(man and man.kind.letter != "B" for man in position.cells):
            return False
        white, black = ({self.board.shade(cell) for cell in position.men(seat)} for seat in (0, 1))
        return white.isdisjoint(black)

    def cannot_win(self, position: Position, seat: int) -> bool:
        letters = [man.kind.letter for man in position.cells if man]
        own, others = (set(map(self.board.shade, position.men(side))) for side in (seat, 1 - seat))
        if letters == ["N", "N"]:
            # Each move changes a knight's colour, so only one of the two can ever capture.
            return (position.seat == seat) == (own != others)
        return set(letters) == {"B"} and not own <= others


class AntichessNotation(Notation):
    """Records put `#` on the move that decides the game, although its player is the loser."""

    def turn_san(self, steps: Sequence[PlayedStep], *, wins: bool) -> str:
        return super().turn_san(steps, wins=not self.judge.can_move(steps[-1].after))


antichess = Variant(
    "antichess",
    base=chess,
    family="Other ways to win",
    summary="Captures are forced, and you win by losing everything. Akin to "
    "giveaway and suicide chess.",
    aliases=("losing chess",),
    about="""
        You win by losing all your men, or by having no move. If you can capture you must, en
        passant included, though you may choose among captures.

        The king is an ordinary man: there is no check and no castling, it can be captured, and a
        pawn may promote to one. The game is drawn when only bishops are left and the two sides'
        stand on different colours.
    """,
    credit="Traditional; also known as Losing Chess and Giveaway Chess.",
    start="rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1",
    rules=[Giveaway(), CompulsoryCapture(), Promotion(to="QRBNK"), OppositeBishops()],
    notation=AntichessNotation,
)
