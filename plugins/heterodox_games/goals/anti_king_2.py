"""Chess with an anti-king added to each side."""

from fairykit import Variant
from fairykit.rules.anti_king import ANTI_KING, AntiCheck, AntiCheckNotation
from fairykit.rules.promotion import Promotion
from heterodox_games.classic.chess import chess

ANTI_KING_RULES = """
        Besides a king you have an anti-king, drawn upside down, which is in anti-check whenever no
        enemy other than the king attacks it. Every move must leave your king unattacked and your
        anti-king attacked. If you have no such move you lose when in check or anti-check, and
        otherwise draw.

        The anti-king steps like a king and blocks lines, but gives no check and cannot be captured.
        It captures only its own side's men, the king excepted. No pawn may promote to one.
"""

anti_king_2 = Variant(
    "anti-king-2",
    base=chess,
    name="Anti-King Chess II",
    family="Other ways to win",
    summary="Keep your king safe and your anti-king under attack, from the usual set-up.",
    aliases=("anti-king ii",),
    about=f"""{ANTI_KING_RULES}
        All else is as in chess, with castling and en passant. White's anti-king starts on d6 and
        Black's on d3.
    """,
    credit="Invented by Peter Aronson, 2002.",
    men=[ANTI_KING],
    start="rnbqkbnr/pppppppp/3A4/8/8/3a4/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    rules=[AntiCheck(), Promotion(to="QRBN")],
    notation=AntiCheckNotation,
)
