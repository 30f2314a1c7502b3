"""Chess on four cells, in space."""

from typing import Any

from fairykit import Changes, Variant
from heterodox import InvalidOptions, Option
from heterodox_games.tiny._corner import Corner
from heterodox_games.tiny._men import COMPOUNDS, UNICORN
from heterodox_games.tiny.smallest_2d import (
    CREDIT,
    HANDS_AND_GOAL,
    OPTIONS,
    as_asked,
    smallest_2d,
    start_on,
)

_EMPTY = "1*/2/1"


def _in_space(options: dict[str, Any]) -> Changes:
    if options["unicorn_board"]:
        men = (UNICORN, *COMPOUNDS) if options["compounds"] else (UNICORN,)
        return as_asked(options, _EMPTY, men) | {"board": Corner(spatial=True, unicorn=True)}
    if options["compounds"]:
        raise InvalidOptions("compounds needs unicorn_board, where alone a unicorn can move")
    return as_asked(options, _EMPTY)


smallest_3d = Variant(
    "smallest-3d",
    base=smallest_2d,
    name="Smallest 3D Chess",
    family="Unusual boards",
    summary="A whole game on four cells in space, played mostly from the hand.",
    about="""
        Cell 1 is White's home and 3 is Black's, 2 is the corner between them, and 4 lies above 2.
        King and queen go to any other cell, the rook to or from 2, and the bishop among 1, 3 and
        4. A pawn moves from its home to 2, between 2 and 4, and from 2 to the enemy's home. It
        captures from its home on 4, and from either of those on the enemy's home, where it becomes
        a queen, rook or bishop.

        With unicorn_board, 4 lies above the gap between 1 and 3, and each hand gains a unicorn (U),
        which goes between 2 and 4. No rook or pawn then steps between those two. With compounds,
        each hand also has a rook-bishop (W), a rook-unicorn (Y) and a bishop-unicorn (V)."""
    + HANDS_AND_GOAL,
    credit=CREDIT,
    board=Corner(spatial=True),
    start=start_on(_EMPTY),
    options=(
        *OPTIONS,
        Option("unicorn_board", False, "Cell 4 is above the gap, and each hand has a unicorn."),
        Option("compounds", False, "On the unicorn board, each hand also has three compounds."),
    ),
    tune=_in_space,
)
