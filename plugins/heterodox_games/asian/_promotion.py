"""Promotion by turning a tile over, which is the only kind in the Japanese games."""

from fairykit.rules.piece_promotion import PiecePromotion


class ZonePromotion(PiecePromotion):
    name = "promotion"
    # USI knows only shogi's own moves and drops.
    needs: tuple[str, ...] = ("plain-moves",)
