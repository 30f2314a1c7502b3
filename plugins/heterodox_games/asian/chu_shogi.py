"""The large shogi of medieval Japan, with its lion."""

from fairykit import Kind, Variant
from fairykit.core.betza import betza
from fairykit.men.tiles import LATIN
from fairykit.rules.check import Stalemate
from fairykit.rules.king_capture import KingCapture
from fairykit.rules.lion import LionPower, TwoSteps
from fairykit.rules.perpetual_check import PerpetualCheck
from heterodox_games.asian._chu_rules import BareKing, ChuPromotion, LionTrading
from heterodox_games.asian._sfen import CountedTurn, Sfen
from heterodox_games.asian._shogiban import COLOURS, SEATS, Shogiban, tile
from heterodox_games.asian._usi import Usi

MEN: tuple[Kind, ...] = (
    tile("K", "king", "K", "玉")._replace(royal=True),
    tile("Q", "queen", "Q", "奔"),
    tile("N", "lion", [TwoSteps()], "獅")._replace(value=15),
    tile("P", "pawn", "fW", "歩")._replace(pawn=True),
    tile("+P", "gold", "WfF", "と"),
    tile("I", "go-between", "vW", "仲"),
    tile("+I", "elephant", "FfsW", "象"),
    tile("C", "copper", "vWfF", "銅"),
    tile("+C", "side mover", "sRvW", "横"),
    tile("S", "silver", "FfW", "銀"),
    tile("+S", "vertical mover", "vRsW", "竪"),
    tile("G", "gold", "WfF", "金"),
    tile("+G", "rook", "R", "飛"),
    tile("F", "leopard", "FvW", "豹"),
    tile("+F", "bishop", "B", "角"),
    tile("T", "tiger", "FbsW", "虎"),
    tile("+T", "stag", "vRFsW", "鹿"),
    tile("E", "elephant", "FfsW", "象"),
    tile("+E", "prince", "K", "太")._replace(royal=True),
    tile("L", "lance", "fR", "香"),
    tile("+L", "white horse", "vRfB", "駒"),
    tile("A", "reverse chariot", "vR", "反"),
    tile("+A", "whale", "vRbB", "鯨"),
    tile("M", "side mover", "sRvW", "横"),
    tile("+M", "boar", "sRB", "猪"),
    tile("V", "vertical mover", "vRsW", "竪"),
    tile("+V", "ox", "vRB", "牛"),
    tile("B", "bishop", "B", "角"),
    tile("+B", "horse", "BW", "馬"),
    tile("R", "rook", "R", "飛"),
    tile("+R", "dragon", "RF", "龍"),
    tile("H", "horse", "BW", "馬"),
    tile("+H", "falcon", [*betza("BbsR"), TwoSteps("fW")], "鷹"),
    tile("D", "dragon", "RF", "龍"),
    tile("+D", "eagle", [*betza("RbB"), TwoSteps("fF")], "鷲"),
    tile("O", "kirin", "FD", "麒"),
    tile("+O", "lion", [TwoSteps()], "獅")._replace(value=15),
    tile("X", "phoenix", "WA", "鳳"),
    tile("+X", "queen", "Q", "奔"),
)

chu_shogi = Variant(
    "chu-shogi",
    family="Shogi",
    summary="Medieval shogi on twelve by twelve, ruled by a lion that moves twice.",
    aliases=("chushogi", "chu", "middle shogi"),
    about="""
        Sente moves first. There are no drops and no check: you win by taking every enemy king and
        prince, or when the opponent cannot move. A player left with one royal man and nothing else
        has one more move, and loses unless it takes the last enemy royal (a win) or leaves the
        opponent with one man too (a draw). The fourth occurrence of a position draws, but a player
        who alone attacked the enemy's only royal with every move since the first loses. The
        details of these last two rules are ours.

        King K, queen Q, rook R and bishop B move as in chess. Horse H and dragon D are a bishop
        and a rook that also step as a king. These step: pawn P forward; go-between I forward or
        back; copper C the same or diagonally forward; silver S forward or diagonally; gold G
        orthogonally or diagonally forward; leopard F any way but sideways; tiger T any way but
        forward; elephant E any way but back. The lance L slides forward and the reverse chariot A
        along its file. The side mover M slides along its rank and steps along its file, the
        vertical mover V the other way round. The kirin O steps diagonally or leaps two cells
        orthogonally; the phoenix X steps orthogonally or leaps two cells diagonally.

        The lion N leaps to any cell within two king's steps. Or it takes a neighbour and steps
        again, to capture once more or even to go back (6g6f6e, 6g6f6g). With an empty cell beside
        it, it may pass. A lion may not take a protected lion two cells away, unless it first takes
        something other than a pawn or go-between. When another man has just taken a lion, the
        reply may take a lion only with a lion, or on that same cell.

        A man may promote, once, on entering the far four ranks, on a capture that starts or ends
        there, or as a pawn or lance on the last rank. P becomes a gold, I an elephant, C a side
        mover, S a vertical mover, G a rook, F a bishop, B a horse, R a dragon, O a lion, X a queen
        and E a prince, a second king. T becomes a stag (A and K), M a boar (B, and slides along
        its rank), V an ox (A and B), L a white horse (A, and slides diagonally forward) and A a
        whale (A, and slides diagonally back). H becomes a falcon and D an eagle. These are queens,
        except that the falcon straight forward and the eagle diagonally forward have only the
        lion's two steps, kept to that line.
    """,
    credit="Traditional, Japan.",
    board=Shogiban(12),
    army=MEN,
    start=(
        "lfcsgekgscfl/a1b1txot1b1a/mvrhdqndhrvm/pppppppppppp/3i4i3/12/"
        "12/3I4I3/PPPPPPPPPPPP/MVRHDNQDHRVM/A1B1TOXT1B1A/LFCSGKEGSCFL b - 1"
    ),
    rules=[
        CountedTurn(),
        KingCapture(),
        BareKing(),
        Stalemate("loss"),
        ChuPromotion(stranding=True),
        LionPower(),
        LionTrading(),
        PerpetualCheck(times=4),
    ],
    seats=SEATS,
    colours=COLOURS,
    displays=(LATIN,),
    fen=Sfen,
    notation=Usi,
)
