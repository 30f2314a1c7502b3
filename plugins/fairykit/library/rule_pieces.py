"""The pieces that need more than a Betza string."""

from fairykit.core.betza import betza
from fairykit.core.board import PAWN_STEP
from fairykit.core.movement import Term
from fairykit.library import auras, borrowing, captures, changing, filters, legs, paths
from fairykit.library.borrowing import Borrows
from fairykit.library.entry import listed
from fairykit.library.imitating import Imitates, Imitating
from fairykit.library.listing import POWERED
from fairykit.men.orthodox import PAWN

_SLIDE = betza("mQ")
_FREEZING = (*POWERED, auras.Freezing())
_IMITATING = (*POWERED, Imitating())
BORROWING = (*POWERED, borrowing.Borrowing())
_TRIPLE_STEP = Term(PAWN_STEP, most=3, least=2, captures=False, initial=True)

# fmt: off
ENTRIES = (
    listed("dragon", "DG", (*betza("N"), *PAWN.movements, changing.ComesBack("never")),
           "Moves as a knight or as a pawn, en passant included, and never promotes.",
           pawn=True, rules=(changing.ComingBack(),))._replace(betza="NfmWfceFifmnD"),
    listed("reflecting-archbishop", "RA", (paths.Reflecting(1),),
           "A bishop that may turn once, on an empty edge cell."),
    listed("reflecting-bishop", "RB", (paths.Reflecting(None),),
           "A bishop that may turn on each empty edge cell that it comes to."),
    listed("sissa", "SI", (paths.Sissa(),),
           "Slides as a rook and then just as far as a bishop, or the other way about."),
    listed("ubi-ubi", "U", (*betza("N"), filters.Roams()),
           "Makes any number of knight's leaps over empty cells, and may end with a capture.",
           rules=POWERED, value=12),
    listed("double-knight", "DN", (paths.TwoLeaps(),),
           "Makes one knight's leap, or two by way of an empty cell."),
    listed("windmill", "WM", (paths.Windmill(),),
           "Walks either way round any man that is next to it.", value=3),
    listed("contragrasshopper", "CG", (paths.HopThenSlide(),),
           "Hops a man that is next to it, and slides on along that line.", value=3),
    listed("equihopper", "EQ", (paths.Equihop(),),
           "Hops any man in any direction, and lands as far beyond it as it began.", value=3),
    listed("soucie", "SO", (filters.Counts(),),
           "Leaps along a queen's line exactly as many cells as there are men on that line.",
           rules=POWERED, value=3),
    listed("edgehog", "EH", (paths.EdgeSlide(),),
           "A queen whose every move begins or ends on an edge."),
    listed("day", "DY", (paths.AnyButKnight(),),
           "Leaps to any empty cell that is not a knight's leap away, and never captures.",
           value=2),
    listed("king-battler", "KB", (*betza("Q"), filters.Battles()),
           "A royal queen that, in check, goes further than one step only to capture.",
           royal=True, rules=(filters.Battling(),)),
    listed("taxi-pawn taxi", "TP",
           (*PAWN.movements, _TRIPLE_STEP, paths.StepBack(), changing.ComesBack("may")),
           "A pawn that may go three cells at first, may step back, and need not promote.",
           pawn=True, rules=(changing.ComingBack(),), value=1.5),
    listed("lion chu-lion", "LN", (legs.Prowls(),),
           "Takes up to two king's steps, leaping or capturing on the first, and may so pass.",
           rules=(*POWERED, legs.Prowling()), value=15),
    listed("bowman", "BW", (captures.Shoots(),),
           "Moves as a knight by an open path, and captures one such leap further on.",
           rules=POWERED),
    listed("withdrawer", "WD", (*_SLIDE, captures.Withdraws()),
           "Slides as a queen, and captures a neighbour by moving straight away from it.",
           rules=POWERED, value=3),
    listed("long-leaper", "LL", (*_SLIDE, captures.LeapsLong()),
           "Slides as a queen, and captures each enemy that it jumps on the way.",
           rules=POWERED, value=6),
    listed("coordinator", "CO", (*_SLIDE, captures.Coordinates()),
           "Slides as a queen, and captures where its file and rank then cross its king's.",
           rules=POWERED, value=4),
    listed("pincer-pawn", "PP", (*betza("mR"), captures.Pinches()),
           "Slides as a rook, and captures each enemy that it then holds against a friend.",
           rules=POWERED, value=2),
    listed("polyp", "PO", (captures.Stings(),),
           "Never moves, but captures along a queen's lines from where it stands.",
           rules=POWERED, value=4),
    listed("immobilizer", "IM", (*_SLIDE, auras.Freezes()),
           "Slides as a queen and never captures; the enemies next to it cannot move or check.",
           rules=_FREEZING, value=8),
    listed("chameleon", "CL", (*_SLIDE, captures.Mirrors()),
           "Slides as a queen, captures each man as that man captures, and freezes immobilizers.",
           rules=POWERED, value=5),
    listed("cycling-chameleon chameleon-2", "CC", (*betza("Q"), changing.Cycles()),
           "Is a queen, a knight, a bishop and a rook in turn, changing after each of its moves.",
           rules=(changing.Cycling(),), value=5),
    listed("orphan reflecting-mime", "O", (Borrows("attackers", "attackers"),),
           "Moves as any enemy that attacks it.", rules=BORROWING, value=2),
    listed("friend supported-mime", "FD", (Borrows("guards", "guards"),),
           "Moves as any friend that guards it.", rules=BORROWING, value=3),
    listed("mimic obverse-mime", "MI", (Borrows("attackers", "guards"),),
           "Moves as the enemies that attack it, and captures as the friends that guard it.",
           rules=BORROWING, value=2),
    listed("balanced-mime", "BM", (Borrows("guards", "attackers"),),
           "Moves as the friends that guard it, and captures as the enemies that attack it.",
           rules=BORROWING, value=2),
    listed("joker", "J", (Borrows("last mover", "last mover"),),
           "Moves as the man that the opponent last moved.",
           rules=(*BORROWING, borrowing.Copying()), value=4),
    listed("imitator", "IT", (Imitates(),),
           "Belongs to nobody and copies every move, so a move that it cannot copy is illegal.",
           neutral=True, rules=_IMITATING, value=0),
    listed("imitator-queen", "IQ", (*_SLIDE, Imitates()),
           "An imitator that either player may also slide as a queen.",
           neutral=True, rules=_IMITATING, value=0),
    listed("barrier-pawn", "BA", (*betza("mK"), auras.Barrier()),
           "Steps as a king, captures its own men, and falls only to its king or an enemy barrier.",
           rules=POWERED, value=1),
    listed("zero", "ZE", (legs.Passes(),),
           "Never moves, but lets its owner pass.", rules=(*POWERED, legs.Passing())),
    listed("pyramid", "PY", (auras.Immune(),),
           "Never moves, and cannot be captured.", rules=POWERED, value=0),
)
# fmt: on
