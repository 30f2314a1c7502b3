"""Chess that is also won by the third check."""

from fairykit import Variant
from fairykit.rules.giving_check import CheckCount
from heterodox_games.classic.chess import CHESS960, castle_as_asked, chess

three_check = Variant(
    "three-check",
    base=chess,
    name="Three-check Chess",
    family="Other ways to win",
    summary="Give check three times to win.",
    aliases=("3check", "3-check chess"),
    about="""
        Chess with a second way to win: give check for the third time. A double check counts once.
        Any man can give check, so only bare kings draw for lack of material.
    """,
    credit="Inventor unknown; these are the rules played online.",
    rules=[CheckCount(3)],
    options=[CHESS960],
    tune=castle_as_asked,
)
