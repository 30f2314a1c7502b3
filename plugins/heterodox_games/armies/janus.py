"""Chess on ten files, with two archbishops a side."""

from fairykit import Variant
from fairykit.boards.rectangle import Rectangle
from fairykit.men.compounds import ARCHBISHOP
from fairykit.rules.castling import Castling
from heterodox_games.classic.chess import chess

janus = Variant(
    "janus",
    base=chess,
    name="Janus Chess",
    family="New pieces and set-ups",
    summary="Ten files, with two pieces a side that move as bishop or knight.",
    about="""
        Chess on ten files, with the back rank R A N B K Q B N A R. The archbishop (A), here also
        called a Janus (J), moves as a bishop or a knight, and pawns may promote to it. To castle,
        the king goes to the b-file (O-O-O) or the i-file (O-O), and the rook lands beside it on the
        inside.
    """,
    credit="Invented by Werner Schöndorf, 1978.",
    board=Rectangle(10, 8),
    men=[ARCHBISHOP._replace(aliases=("J",))],
    start="ranbkqbnar/pppppppppp/10/10/10/10/PPPPPPPPPP/RANBKQBNAR w KQkq - 0 1",
    rules=[Castling(long=1)],
)
