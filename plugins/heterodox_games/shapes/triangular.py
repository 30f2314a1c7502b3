"""Chess on 96 triangles."""

from collections.abc import Iterator

from fairykit import Kind, Piece, Variant
from fairykit.boards.triangles import Triangles
from fairykit.core.board import PAWN_CAPTURE, PAWN_STEP, Board
from fairykit.core.movement import Line, Term
from fairykit.men.orthodox import PAWN
from heterodox_games.classic.chess import chess


class Sidestep:
    """With no cell straight ahead, a pawn may make its capturing step without capturing."""

    def lines(self, board: Board, piece: Piece, origin: int) -> Iterator[Line]:
        if not any(Term(PAWN_STEP).lines(board, piece, origin)):
            yield from Term(PAWN_CAPTURE, captures=False).lines(board, piece, origin)


UNICORN = Kind("U", "unicorn", "C", value=3)
SIDESTEPPING_PAWN = PAWN._replace(moves=(*PAWN.movements, Sidestep()))

triangular = Variant(
    "triangular",
    base=chess,
    name="Triangular Chess",
    family="Unusual boards",
    summary="Chess on 96 triangles, with a unicorn.",
    about="""
        Played on a hexagon of 96 triangles, in eight ranks and files a to o, with a unicorn and
        eleven pawns a side. A line keeps its direction, crossing edges and corners by turns. A rook
        slides along the three lines that leave its cell by an edge, a bishop along the three that
        leave by a corner, at any range; queen and king have all six. A knight leaps two bishop's
        steps and one rook's step aside, and the unicorn (U) two rook's steps and one aside.

        A pawn steps straight ahead, twice from its starting rank, and captures one rank ahead in
        the next file. Where no cell lies straight ahead it may make that step without capturing.
        It promotes on the last rank, to a unicorn if it likes. Unlike the inventor's game, this has
        no castling and no en passant.
    """,
    credit="Invented by George R. Dekle Sr. in 1986.",
    board=Triangles(4),
    men=[UNICORN, SIDESTEPPING_PAWN],
    start="rnbqukbnr/ppppppppppp/13/15/15/13/PPPPPPPPPPP/RNBQUKBNR w - - 0 1",
    without=["castling", "en-passant"],
)
