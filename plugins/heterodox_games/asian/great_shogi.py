"""The four shogis that are larger than chu.

An array is Sente's half, and Gote's is the same turned half a circle. `C>M` says that a copper
promotes to a side mover.
"""

from fairykit.rules.capture_promotion import Contagion
from heterodox_games.asian._chu_rules import ChuPromotion
from heterodox_games.asian._great_games import great_shogi
from heterodox_games.asian._great_rules import GreatPromotion, UncheckedEmperor

_BY_CAPTURE = """
    There is no promotion zone. A man that has a promoted form turns into it, once and with no
    choice, at the end of a move that captures, even if that leaves it weaker. Such a move ends in
    +, which you may leave out. A man that can go no further stays where it is.
"""
_HOOKS = """
    A hook move is a slide that may turn once, at a right angle, on an empty cell. It leaps nothing,
    a capture ends it, and only its first and last cells are written.
"""
_EMPERORS = """
    An emperor leaps to any empty cell, even an attacked one, but may not pass. It captures only a
    man that is not protected, which means that no enemy could then reach that cell. An emperor
    reaches every cell, so it protects all the other men of its side.

    Whatever captures a deva or a teaching king becomes a teaching king, and whatever captures a
    dark spirit or a Buddhist spirit becomes a Buddhist spirit, even if it has promoted already. Of
    two such victims the later counts. Kings, princes and emperors are immune.
"""
_HOLY_RULES = (
    GreatPromotion(),
    Contagion({"DV +DV": "+DV", "DS +DS": "+DS"}),
    UncheckedEmperor(),
)

dai_shogi = great_shogi(
    "dai-shogi",
    "Dai Shogi",
    summary="The elder of chu shogi, with 65 pieces a side on fifteen by fifteen.",
    aliases=("daishogi", "dai", "large shogi"),
    about="""
        Chu shogi's elder, with eight more kinds of men, on 225 cells. A man may promote, once, on
        entering the far five ranks, on a capture that starts or ends there, or on reaching a cell
        from which it could never move again. It never has to.
    """,
    array="""
        .  .  .  .  I  .  .  .  .  .  I  .  .  .  .
        P  P  P  P  P  P  P  P  P  P  P  P  P  P  P
        R  FD M  V  B  H  D  Q  D  H  B  V  M  FD R
        .  VO .  AB .  EW O  N  X  EW .  AB .  VO .
        A  .  CS .  F  .  T  E  T  .  F  .  CS .  A
        L  KN ST IR C  S  G  K  G  S  C  IR ST KN L
    """,
    promotions="""
        A>WA B>H C>M D>SE E>PR F>B G>R H>HF I>E L>WH M>ZB O>N P,AB,CS,EW,FD,IR,KN,ST,VO>G R>D S>V
        T>FS V>FO X>Q
    """,
    rules=[ChuPromotion(5, stranding=True)],
)

dai_dai_shogi = great_shogi(
    "dai-dai-shogi",
    "Dai Dai Shogi",
    summary="A huge shogi on seventeen by seventeen, where pieces promote by capturing.",
    aliases=("daidaishogi", "dai-dai"),
    about=f"Each side has 96 men of 64 kinds, on 289 cells. {_BY_CAPTURE}\n{_HOOKS}",
    array="""
        .  .  .  .  .  HD .  .  .  .  .  HD .  .  .  .  .
        P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P
        LC M  VO AB EW VB F  SV SA SV F  VB EW AB VO M  RC
        BD FR NB WB WO ST IR C  GB C  IR ST WO EB SB WE WT
        .  V  .  EF .  WU .  S  GD S  .  FH .  ED .  B  .
        A  OK N  OR SG CS X  G  NK G  O  RB FD BM LD PS A
        L  NG SD SC H  ZD Q  LG K  RG ZP D  SM R  DO HM L
    """,
    promotions="""
        N>FF O>GD X>GB BM>MW CS>H EB>N ED>DO EF>SD FD>D FH>Q LD>GE NB>FR NK>SA OK>NG OR>WS PS>HM
        RB>ZD SB>WE SG>SM WB>LD WU>ZP
    """,
    rules=[GreatPromotion()],
)

maka_dai_dai_shogi = great_shogi(
    "maka-dai-dai-shogi",
    "Maka Dai Dai Shogi",
    summary="A huge shogi on nineteen by nineteen, whose king can become an emperor.",
    aliases=("makadaidaishogi", "maka-dai-dai", "maka"),
    about=f"Each side has 96 men of 50 kinds, on 361 cells. {_BY_CAPTURE}\n{_HOOKS}\n{_EMPERORS}",
    array="""
        .  .  .  .  .  I  .  .  .  .  .  .  .  I  .  .  .  .  .
        P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P
        R  LC M  SF V  B  H  D  CA Q  HM D  H  B  V  SF M  RC R
        DK .  KN .  VO .  FD BV WR LD GG SD FD .  VO .  KN .  DK
        .  OR .  AB .  BB .  EW O  N  X  EW .  BB .  AB .  OR .
        A  .  CS .  CC .  CO F  T  E  T  F  RD .  OM .  CS .  A
        L  EA ST TI IR C  S  G  DV K  DS G  S  C  IR TI ST EA L
    """,
    promotions="""
        A,B,L,M,P,R,V,BV,CA,DK,FD,GG,HM,KN,LC,LD,RC,SD,SF,VO,WR>G C>ZC E>PR F>ZF G>ZG I>ZM K>EM
        N>FF O>GD S>ZS T>ZT X>GB AB>ZB BB>ZA CC>WS CO>ZN CS>ZH DS>BS DV>TK EA>ZE EW>ZW IR>ZI OM>MW
        OR>BA RD>ZR ST>ZK TI>ZJ
    """,
    rules=_HOLY_RULES,
)

tai_shogi = great_shogi(
    "tai-shogi",
    "Tai Shogi",
    summary="The largest game here: 177 pieces a side on 625 squares.",
    aliases=("taishogi", "tai", "grand shogi"),
    about=f"""
        Each side has 177 men of 93 kinds, on 625 cells, with an emperor and a prince in place of a
        king. {_BY_CAPTURE}\n{_HOOKS}\n{_EMPERORS}
    """,
    array="""
        .  .  .  .  .  .  .  I  .  .  .  .  .  .  .  .  .  I  .  .  .  .  .  .  .
        P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P  P
        HD FH ED DK FO M  V  VB SA SG AB EW LD EW AB SG SA VB V  M  FO DK ED FH HD
        LC BD WO EA ST TI IR C  OR CO RD CA E  HM RD CO OR C  IR TI ST EA WO VS RC
        SO WU F  WB EB CC HF OM OK PC GD O  N  X  GB PC RB OM HF CC SB NB F  WU SO
        SC WH RS VO CS BB SI GR BM T  BV WR NK GG SD T  BM GR SI BB CS VO RS WH SC
        A  SR SE KN PS ZP B  FE WE ZD S  LG PR RG S  ZD WE FE B  ZP PS KN SE SR A
        L  TS WA FD NG DO R  H  D  Q  G  DV EM DS G  Q  D  H  R  DO NG FD WA WT L
    """,
    promotions="""
        B,M,R,V,BV,CA,DK,FD,GG,HM,KN,SD,SR,WR>G E>PR N>FF O>GD X>GB BM>MW CC,OR>WS DS>BS DV>TK
        EB>N ED>DO FH>Q LD>GE NB>FR NK>SA OK>NG PS>HM RB>ZD SB>WE SG>SM WB>LD WU>ZP
    """,
    rules=_HOLY_RULES,
)
