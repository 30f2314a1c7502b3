"""Chess on a hundred cells, where a pawn only brings back a lost man."""

from collections.abc import Iterable

from fairykit import Piece, Position, Rule, Step, Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.men.compounds import ARCHBISHOP, CHANCELLOR
from fairykit.rules.promotion import Promotion
from heterodox_games.classic.chess import chess

BOARD = Rectangle(10, 10, pawn_rank=3)
EIGHTH_AND_NINTH = [
    " ".join(BOARD.names[cell] for rank in (8, 9) for cell in BOARD.rank(rank, facing))
    for facing in (0, 1)
]


class LostMenOnly(Rule):
    """A pawn may promote only to a kind of which its owner has fewer than at the start."""

    name = "lost-men-only"
    requires = ("promotion",)

    def narrow(self, position: Position, step: Step) -> str | None:
        if not (step.piece and step.piece.kind.pawn and step.san_suffix):
            return None
        chosen = step.arrival
        if chosen is None or _count(chosen, position.cells) < _count(chosen, self.referee.array):
            return None
        return (
            f"a pawn promotes only to a man that you have lost, and no {chosen.kind.name} is lost"
        )


def _count(like: Piece, men: Iterable[Piece | None]) -> int:
    return sum(1 for man in men if man and man.kind is like.kind and man.owner == like.owner)


grand = Variant(
    "grand",
    base=chess,
    name="Grand Chess",
    family="New pieces and set-ups",
    summary="Ten by ten, with a marshall, a cardinal and rooks that are free from the start.",
    about="""
        Chess on a 10x10 board, without castling. The archbishop (A), or cardinal, moves as a bishop
        or a knight, and the chancellor (C), or marshall, as a rook or a knight. Pawns start on the
        third rank and have their double step there, with en passant.

        A pawn may promote on moving to the eighth or ninth rank, and must on the tenth, but only to
        a man that its side has lost. With none lost it cannot enter the tenth rank, though it still
        gives check there.
    """,
    credit="Invented by Christian Freeling, 1984.",
    board=BOARD,
    men=[ARCHBISHOP, CHANCELLOR],
    start="r8r/1nbqkcabn1/pppppppppp/10/10/10/10/PPPPPPPPPP/1NBQKCABN1/R8R w - - 0 1",
    rules=[Promotion(optional=EIGHTH_AND_NINTH), LostMenOnly()],
    without=["castling"],
)
