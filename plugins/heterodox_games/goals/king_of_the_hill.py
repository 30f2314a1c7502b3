"""Chess that is also won by bringing the king to the centre."""

from fairykit import Variant
from fairykit.rules.destinations import Hill
from heterodox_games.classic.chess import CHESS960, castle_as_asked, chess

king_of_the_hill = Variant(
    "king-of-the-hill",
    base=chess,
    name="King of the Hill",
    family="Other ways to win",
    summary="Bring your king to the centre to win.",
    aliases=("koth",),
    about="""
        Chess with a second way to win: move your king to d4, e4, d5 or e5. The move must be legal,
        so the cell must be safe, and it wins even if it leaves the opponent without a move. Bare
        kings play on.
    """,
    credit="Inventor unknown; these are the rules played online.",
    rules=[Hill()],
    options=[CHESS960],
    tune=castle_as_asked,
)
