"""Every key of the format: how its value is read, and what holds when it is not given."""

from typing import Any, NamedTuple

from fairykit.files.ini import values
from fairykit.files.ini.values import ANY, EVERYWHERE, Reader, word

SIDES = ("White", "Black")
#: These tell an engine how to search, or its interface how to draw.
ENGINE_ONLY = frozenset(
    "variantTemplate pieceToCharTable pocketSize pieceValueMg pieceValueEg nnueAlias".split()
)


class Key(NamedTuple):
    read: Reader
    default: Any


def _each(names: str, read: Reader, default: Any) -> dict[str, Key]:
    return dict.fromkeys(names.split(), Key(read, default))


def _for_each_side(names: str, read: Reader, default: Any) -> dict[str, Key]:
    return {name + side: Key(read, default) for name in names.split() for side in SIDES}


def _rank(number: int) -> Key:
    return Key(values.cells, values.cells(f"*{number}", {}))


_RESULT = word("win", "loss", "draw")
_NOWHERE: values.Cells = frozenset()

KEYS: dict[str, Key] = {
    "maxRank": Key(values.rank, 8),
    "maxFile": Key(values.file, 8),
    "startFen": Key(values.plain, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    "promotionRegionWhite": _rank(8),
    "promotionRegionBlack": _rank(1),
    "doubleStepRegionWhite": _rank(2),
    "doubleStepRegionBlack": _rank(7),
    "promotionLimit": Key(values.limits, {}),
    "promotedPieceType": Key(values.promotions, {}),
    "castlingKingsideFile": Key(values.file, 7),
    "castlingQueensideFile": Key(values.file, 3),
    "castlingKingFile": Key(values.file, 5),
    "castlingRookKingsideFile": Key(values.file, 12),
    "castlingRookQueensideFile": Key(values.file, 1),
    "castlingWins": Key(values.rights, ""),
    "nMoveRule": Key(values.number, 50),
    "nFoldRule": Key(values.number, 3),
    "checkmateValue": Key(_RESULT, "loss"),
    "connectValue": Key(_RESULT, "win"),
    "extinctionValue": Key(word("win", "loss", "draw", "none"), "none"),
    "extinctionPieceTypes": Key(values.men_or_all, ()),
    "connectPieceTypes": Key(values.men, (ANY,)),
    "chasingRule": Key(word("axf", "none"), "none"),
    "countingRule": Key(word("makruk", "cambodian", "asean", "none"), "none"),
    "wallingRule": Key(word("arrow", "duck", "edge", "past", "static", "none"), "none"),
    "flipEnclosedPieces": Key(word("reversi", "ataxx", "quadwrangle", "none"), "none"),
    "enclosingDrop": Key(word("reversi", "ataxx", "snort", "anyside", "top", "none"), "none"),
    "materialCounting": Key(
        word("janggi", "unweighted", "whitedrawodds", "blackdrawodds", "none"), "none"
    ),
    **_each("nFoldValue stalemateValue", _RESULT, "draw"),
    **_each("castlingRank soldierPromotionRank", values.rank, 1),
    **_each("dropNoDoubledCount flagPieceCount", values.number, 1),
    **_each("extinctionPieceCount extinctionOpponentPieceCount", values.number, 0),
    **_each("connectN connectNxN collinearN", values.number, 0),
    **_each("mustDropType dropNoDoubled", values.man, ANY),
    **_each("blastImmuneTypes mutuallyImmuneTypes petrifyOnCaptureTypes", values.men, ()),
    **_each("enclosingDropStart diagonalLines", values.cells, _NOWHERE),
    **_each(
        """mandatoryPawnPromotion doubleStep castling checking dropChecks
        connectHorizontal connectVertical connectDiagonal""",
        values.flag,
        True,
    ),
    **_each(
        """chess960 twoBoards castlingDroppedPiece oppositeCastling
        sittuyinPromotion piecePromotionOnCapture mandatoryPiecePromotion pieceDemotion
        blastOnCapture petrifyBlastPieces mustCapture immobilityIllegal wallOrMove
        pieceDrops capturesToHand mustDrop dropLoop dropPromoted firstRankPawnDrops
        promotionZonePawnDrops sittuyinRookDrop dropOppositeColoredBishop
        gating seirawanGating cambodianMoves makpongRule flyingGeneral bikjangRule
        nFoldValueAbsolute perpetualCheckIllegal moveRepetitionIllegal adjudicateFullBoard
        stalematePieceCount shogiPawnDropMateIllegal shatarMateRule checkCounting
        extinctionClaim extinctionPseudoRoyal dupleCheck
        flagPieceBlockedWin flagMove flagPieceSafe""",
        values.flag,
        False,
    ),
    **_for_each_side("promotionPawnTypes enPassantTypes nMoveRuleTypes", values.men, ("pawn",)),
    **_for_each_side("promotionPieceTypes", values.men, ()),
    **_for_each_side("castlingKingPiece", values.man, "king"),
    **_for_each_side("castlingRookPieces", values.men, ("rook",)),
    **_for_each_side("flagPiece", values.man, ANY),
    **_for_each_side("pass passOnStalemate", values.flag, False),
    **_for_each_side("enPassantRegion dropRegion wallingRegion", values.cells, EVERYWHERE),
    **_for_each_side(
        "tripleStepRegion flagRegion connectRegion1 connectRegion2", values.cells, _NOWHERE
    ),
}


def _both(*names: str) -> tuple[str, ...]:
    return tuple(name + side for name in names for side in SIDES)


#: Keys that set others, and give way to those and to any further down.
SHORTHANDS: dict[str, tuple[str, ...]] = {
    "whiteFlag": ("flagRegionWhite",),
    "blackFlag": ("flagRegionBlack",),
    "whiteDropRegion": ("dropRegionWhite",),
    "blackDropRegion": ("dropRegionBlack",),
    "castlingRookPiece": _both("castlingRookPieces"),
    "pawnTypes": _both("promotionPawnTypes", "enPassantTypes", "nMoveRuleTypes"),
    **{
        name: _both(name)
        for name in """promotionPawnTypes promotionPieceTypes enPassantRegion enPassantTypes
        castlingKingPiece castlingRookPieces pass passOnStalemate nMoveRuleTypes flagPiece
        flagRegion""".split()
    },
}
#: The one shorthand that overrides what it stands for.
OVERRIDING = {"wallingRegion": _both("wallingRegion")}
#: Older keys, which say a region or a choice in another way.
OLDER: dict[str, Reader] = {
    **dict.fromkeys(("promotionRank", "doubleStepRank", "doubleStepRankMin"), values.rank),
    "dropOnTop": values.flag,
}
