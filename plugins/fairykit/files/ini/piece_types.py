"""The format's types of piece. Keys refer to a type through whatever letter it has just then."""

from typing import NamedTuple


class PieceType(NamedTuple):
    name: str
    #: In the format's own Betza dialect.
    moves: str
    glyph: str = ""


CUSTOM = tuple(f"customPiece{number}" for number in range(1, 26))

#: In the order in which a section's pieces take their letters.
TYPES = {
    "pawn": PieceType("pawn", "fmWfceF", "pawn"),
    "knight": PieceType("knight", "N", "knight"),
    "bishop": PieceType("bishop", "B", "bishop"),
    "rook": PieceType("rook", "R", "rook"),
    "queen": PieceType("queen", "Q", "queen"),
    "fers": PieceType("ferz", "F"),
    "alfil": PieceType("alfil", "A", "elephant"),
    "fersAlfil": PieceType("modern elephant", "FA", "elephant"),
    "silver": PieceType("silver general", "FfW"),
    "aiwok": PieceType("ai-wok", "RNF"),
    "bers": PieceType("dragon king", "RF"),
    "archbishop": PieceType("archbishop", "BN", "archbishop"),
    "chancellor": PieceType("chancellor", "RN", "chancellor"),
    "amazon": PieceType("amazon", "QN", "amazon"),
    "knibis": PieceType("knibis", "mNcB"),
    "biskni": PieceType("biskni", "mBcN"),
    "kniroo": PieceType("kniroo", "mNcR"),
    "rookni": PieceType("rookni", "mRcN"),
    "shogiPawn": PieceType("pawn", "fW", "pawn"),
    "lance": PieceType("lance", "fR"),
    "shogiKnight": PieceType("shogi knight", "fN"),
    "gold": PieceType("gold general", "WfF"),
    "dragonHorse": PieceType("dragon horse", "BW"),
    "clobber": PieceType("stone", "cW", "stone"),
    "breakthrough": PieceType("pawn", "fmWfF", "pawn"),
    "immobile": PieceType("stone", "", "stone"),
    "cannon": PieceType("cannon", "mRcpR", "cannon"),
    "janggiCannon": PieceType("cannon", "pR", "cannon"),
    "soldier": PieceType("soldier", "fsW", "pawn"),
    "horse": PieceType("horse", "nN", "knight"),
    "elephant": PieceType("elephant", "nA", "elephant"),
    "janggiElephant": PieceType("elephant", "nZ", "elephant"),
    "banner": PieceType("banner", "RcpRnN"),
    "wazir": PieceType("wazir", "W"),
    "commoner": PieceType("commoner", "K"),
    "centaur": PieceType("centaur", "KN", "king+knight"),
    **dict.fromkeys(CUSTOM, PieceType("", "")),
    "king": PieceType("king", "K", "king"),
}


def region_key(piece_type: str, side: str) -> str:
    return f"mobilityRegion{side}{piece_type[0].upper()}{piece_type[1:]}"
