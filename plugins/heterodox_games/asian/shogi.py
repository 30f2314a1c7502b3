"""Japanese chess."""

from typing import Any

from fairykit import Changes, Variant
from fairykit.men.tiles import LATIN
from fairykit.rules.check import Check, Stalemate
from fairykit.rules.perpetual_check import PerpetualCheck
from heterodox import Option
from heterodox_games.asian._impasse import AgreedImpasse, DeclaredImpasse, Odds
from heterodox_games.asian._promotion import ZonePromotion
from heterodox_games.asian._sfen import CountedTurn, Sfen
from heterodox_games.asian._shogi_drops import ShogiDrops
from heterodox_games.asian._shogiban import COLOURS, SEATS, Shogiban, tile
from heterodox_games.asian._usi import Usi

_GOLD = "WfF"
#: In the order in which SFEN lists a hand.
MEN = (
    tile("K", "king", "K", "玉")._replace(royal=True),
    tile("R", "rook", "R", "飛"),
    tile("B", "bishop", "B", "角"),
    tile("G", "gold", _GOLD, "金"),
    tile("S", "silver", "FfW", "銀"),
    tile("N", "knight", "ffN", "桂"),
    tile("L", "lance", "fR", "香"),
    tile("P", "pawn", "fW", "歩")._replace(pawn=True),
    tile("+R", "dragon", "RF", "龍"),
    tile("+B", "horse", "BW", "馬"),
    tile("+S", "promoted silver", _GOLD, "全"),
    tile("+N", "promoted knight", _GOLD, "圭"),
    tile("+L", "promoted lance", _GOLD, "杏"),
    tile("+P", "tokin", _GOLD, "と"),
)

IMPASSE = Option(
    "impasse",
    27,
    "How entered kings end a game: 27 points by declaration, or 24 points by agreement.",
    choices=(27, 24),
)


def _impasse_as_asked(options: dict[str, Any]) -> Changes:
    return {"rules": [AgreedImpasse()]} if options["impasse"] == 24 else {}


shogi = Variant(
    "shogi",
    family="Shogi",
    summary="Japan's chess: pieces promote, and captured ones return on your side.",
    aliases=("japanese chess", "hirate"),
    about="""
        Sente moves first. King, rook and bishop move as in chess. The gold steps orthogonally or
        diagonally forward, the silver diagonally or straight forward. The knight has only the two
        most forward leaps. The lance slides forward, and the pawn steps and captures forward.

        A move that starts or ends in the far three ranks may promote (8h2b+), and must if the man
        could never move again. Rook and bishop gain the king's step; silver, knight, lance and
        pawn become golds. A man that you capture goes unpromoted into your hand, and instead of
        moving you may drop it on an empty cell (P*5e), but not where it could never move. A pawn
        may not be dropped on a file where you have an unpromoted pawn, nor to give mate.

        A player with no legal move loses. An illegal move is refused here, not punished. The
        fourth occurrence of a position draws, unless just one player has given check with every
        move since the first: that player loses.

        Impasse: count 5 for each rook and bishop, promoted or not, and 1 for any other man but the
        king. If your king is in the far three ranks and not in check, with ten more of your men,
        and those and your hand make 28 points (27 for Gote), you may declare a win by playing
        "win". With impasse=24 there is no declaring: if the players agree to stop while both kings
        are in their far three ranks, one whose men make fewer than 24 points in all loses. In a
        handicap game the men that were given up count for the giver.
    """,
    credit="Traditional, Japan; in its present form since the sixteenth century.",
    board=Shogiban(9),
    army=MEN,
    start="lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1",
    rules=[
        CountedTurn(),
        Check.with_mating_problems(),
        Stalemate("loss"),
        ZonePromotion(),
        ShogiDrops(regions={"pawns": "all"}, per_file={"pawns": 1}, no_mate="pawns"),
        Odds(),
        DeclaredImpasse(),
        PerpetualCheck(times=4),
    ],
    seats=SEATS,
    colours=COLOURS,
    displays=(LATIN,),
    fen=Sfen,
    notation=Usi,
    options=[IMPASSE],
    tune=_impasse_as_asked,
)
