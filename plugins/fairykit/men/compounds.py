"""The men that add a knight's leap to a rider."""

from boardkit.drawing.glyphs import chessman, pair
from fairykit.core.pieces import Kind

_KNIGHT = chessman("knight")

ARCHBISHOP = Kind("A", "archbishop", "BN", pair(chessman("bishop"), _KNIGHT), value=8)
CHANCELLOR = Kind("C", "chancellor", "RN", pair(chessman("rook"), _KNIGHT), value=8.5)
AMAZON = Kind("M", "amazon", "QN", pair(chessman("queen"), _KNIGHT), value=12.5)
