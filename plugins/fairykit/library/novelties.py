"""Wayne VanWeerthuizen's twelve pieces. The details that he left open are ours."""

from fairykit.core.betza import betza
from fairykit.library import actions, auras, destroying, filters, legs, returning
from fairykit.library.borrowing import Borrows
from fairykit.library.carrying import Carries, Carrying
from fairykit.library.entry import listed
from fairykit.library.listing import POWERED
from fairykit.library.rule_pieces import BORROWING
from fairykit.men.orthodox import PAWN

_KING, _AMAZON = betza("K"), betza("QN")

# fmt: off
ENTRIES = (
    listed("prince", "PR", (*_KING, actions.Succeeds()),
           "Steps as a king, and unless it is attacked may be crowned in the old king's place.",
           rules=POWERED, value=5),
    listed("carrier", "CA", (*betza("mQ"), Carries()),
           "Slides as a queen without capturing, and carries one friend that has moved onto it.",
           rules=(*POWERED, Carrying()), value=3),
    listed("rapid-destroyer", "RD", (*_AMAZON, destroying.Destroys()),
           "An amazon that captures, one after another, men of either side that nothing bears on.",
           rules=(*POWERED, destroying.Destroying()), value=10),
    listed("teleporter", "TE", (*_KING, actions.Teleports()),
           "Steps as a king, or sends a neighbour to a cell beside any teleporter of its side.",
           rules=(*POWERED, actions.Displacing()), value=5),
    listed("wide-blocker", "WB", (*_KING, auras.BlocksWidely()),
           "Steps as a king; enemies may stop on the cells around it, but not pass over them.",
           rules=(*POWERED, auras.WideBlocking()), value=4),
    listed("swapper", "SW", (*PAWN.movements, actions.Swaps()),
           "A pawn that may also trade places with any friend that is not a pawn.",
           pawn=True, rules=(*POWERED, actions.Swapping()), value=2),
    listed("shapeshifter", "SH", (Borrows("neighbours", "neighbours", takes_powers=True),),
           "Has the moves, auras and actions of all the men next to it.",
           rules=BORROWING, value=5),
    listed("eternal-pawn", "EP", (*PAWN.movements, returning.Eternal()),
           "A pawn that never promotes, but may start again from the last rank or when captured.",
           pawn=True, rules=(returning.Eternity(),), value=1),
    listed("assassin", "AS", (*_AMAZON, filters.Stalks()),
           "An amazon that may also jump to any safe cell, but must always near the enemy king.",
           rules=(*POWERED, filters.Stalking()), value=7),
    listed("resurrection", "RE", (*_KING, returning.Resurrects()),
           "Steps as a king, or leaves the board to bring a captured man back to a starting cell.",
           rules=(*POWERED, returning.Graves()), value=5),
    listed("mind-controller", "MC", (*betza("mKmN"), actions.Controls()),
           "Moves as a king or a knight without capturing, or moves an enemy that is next to it.",
           rules=(*POWERED, actions.Controlling()), value=5),
    listed("trampoline", "TR", (*betza("N"), legs.Bounces()),
           "A knight on which any other man may land, to move on from there at once.",
           rules=(*POWERED, legs.Bouncing()), value=3),
)
# fmt: on
