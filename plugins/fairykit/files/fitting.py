"""The keys `castling`, `promotion` and `hand`, and inherited rules that no longer fit."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from boardkit.errors import InvalidDefinition
from fairykit.boards.regions import ordered_rank
from fairykit.core.pieces import Men
from fairykit.files.checking import amended, at, construct, settings_in
from fairykit.files.mixing import Mix
from fairykit.notation.moves import Notation
from fairykit.rules.castling import Castling
from fairykit.rules.drops import Drops
from fairykit.rules.gating import CastlingAndGates, GateReserve, Gating
from fairykit.rules.piece_promotion import PiecePromotion, TurningNotation
from fairykit.rules.promotion import Promotion, zone_cells
from fairykit.rules.settings import ORDINALS, by_side, letters_in


def set_castling(mix: Mix, value: Any) -> None:
    former, settings = mix.rules.get(Castling.name), {} if value is True else value
    if value is False:
        mix.asked.discard(Castling.name)
        mix.shed(Castling.name)
    else:
        mix.add(amended(former, settings) if former else construct(Castling, settings))


def fit_castling(mix: Mix) -> None:
    castling = mix.rules.get(Castling.name)
    if isinstance(castling, Castling):
        try:
            _check_castling(castling, mix)
        except InvalidDefinition:
            if Castling.name in mix.asked:
                raise
            mix.shed(Castling.name)


def _check_castling(castling: Castling, mix: Mix) -> None:
    seats, board = mix.frame.seats, mix.frame.board
    for rooks in by_side(seats, castling.rook, "R"):
        try:
            usable = not any(mix.men[letter].royal for letter in letters_in(rooks, mix.men))
        except InvalidDefinition:
            usable = False
        if not usable:
            raise InvalidDefinition(f"there is no piece {rooks!r:.20} to castle with; set `rook`")
    if board.home_row(0) == board.home_row(1):
        raise InvalidDefinition("both sides have the same back rank")
    for seat, rank in enumerate(by_side(seats, castling.rank, 1)):
        length = len(ordered_rank(board, seat, rank))
        if length < 4:
            raise InvalidDefinition(f"a back rank of {length} cells has no room for it")
        for side, usual, beside in (("short", -2, -1), ("long", 2, 1)):
            landing = by_side(seats, getattr(castling, side), usual)[seat]
            if landing is not None and not (
                -length <= landing < length and 0 <= landing % length + beside < length
            ):
                raise InvalidDefinition(
                    f"{side}: king and rook would not both land on the back rank"
                )


def follow_kings(mix: Mix, given: Any, array: Men) -> bool:
    """Move castling that is asked for to the rank where the kings begin. True if it moved."""
    castling, board = mix.rules.get(Castling.name), mix.frame.board
    if not isinstance(castling, Castling) or Castling.name not in mix.asked or castling.rank != 1:
        return False
    if (isinstance(given, dict) and "rank" in given) or not (
        rank_of := getattr(board, "rank", None)
    ):
        return False
    ranks = {
        ORDINALS[man.owner]: rank
        for cell, man in enumerate(array)
        if man and man.royal and man.owner >= 0 and castling.king is None
        for rank in range(len(board.rows) // 2, 0, -1)
        if cell in rank_of(rank, man.owner)
    }
    if set(ranks.values()) <= {1}:
        return False
    mix.rules[castling.name] = moved = amended(castling, {"rank": ranks})
    _check_castling(moved, mix)
    return True


def set_promotion(mix: Mix, value: Any) -> None:
    former = mix.rules.get(Promotion.name)
    if value is False:
        mix.drop(Promotion.name)
        return
    settings = value if isinstance(value, dict) else {} if value is True else {"to": value}
    if isinstance(former, PiecePromotion) and "to" in settings:
        raise InvalidDefinition(
            'in the base each man turns into its "+" piece, and there is no choice; '
            'for the chess way, add without = ["promotion"]'
        )
    if isinstance(to := settings.get("to"), str | list) and not to:
        raise InvalidDefinition("name a piece to promote to, or write false for no promotion")
    mix.drop(Promotion.name)
    # A game's own promotion, with settings of its own, gives way.
    if former and (
        isinstance(former, PiecePromotion) or type(former).__init__ is Promotion.__init__
    ):
        mix.add(amended(former, settings))
    else:
        mix.add(construct(Promotion, settings))


def fit_promotion(mix: Mix) -> None:
    """An inherited promotion forgets men that are gone, and the cells of another board."""
    former = mix.rules.get(Promotion.name)
    if not isinstance(former, Promotion) or Promotion.name in mix.asked:
        return
    mix.rules[Promotion.name] = promotion = copy(former)
    if isinstance(former.to, Mapping):
        promotion.to = {side: _surviving(to, mix) or "" for side, to in former.to.items()}
    elif former.to is not None:
        promotion.to = _surviving(former.to, mix)
    home = mix.base if any(former is rule for rule in mix.base.rules) else mix.dealer
    for key in ("zone", "optional") if mix.frame.board.names != home.board.names else ():
        zone = getattr(former, key)
        if not (isinstance(zone, int) or (isinstance(zone, str) and "rank" in zone)):
            setattr(promotion, key, None)


def _surviving(given: Any, mix: Mix) -> list[str] | None:
    known = {kind.letter: kind for kind in (*mix.base.army, *mix.dealer.army)} | mix.men
    if isinstance(given, str) and given.isalpha() and given.isupper() and given not in known:
        given = list(given)
    letters = letters_in(given, known) if isinstance(given, str) else given
    return [letter for letter in letters if letter in mix.men] or None


def check_promotion(mix: Mix) -> None:
    """What binding the rule would find, but under the setting's own key."""
    promotion = mix.rules.get(Promotion.name)
    if not isinstance(promotion, Promotion):
        return
    for to in by_side(mix.frame.seats, promotion.to or "", ""):
        letters_in(to, mix.men)
    for key in ("zone", "optional"):
        if (zone := getattr(promotion, key)) is not None:
            with at(key):
                zone_cells(zone, mix.frame.board, mix.frame.seats)


def complete(mix: Mix, *, with_hand: bool) -> None:
    """Add what the rules that were named cannot do without."""
    rules = mix.rules
    if Gating.name in rules:
        castling = rules.get(Castling.name) or Castling(None, None, rook="", king="")
        if type(castling) is Castling:
            rules[Castling.name] = construct(CastlingAndGates, {}, settings_in(castling))
    if all(rule.slot != "hand" for rule in rules.values()):
        if Gating.name in rules:
            rules[GateReserve.name] = GateReserve()
        elif with_hand or "compulsory-drops" in rules:
            mix.add(Drops(from_captures=False, revert=False))
    for name, rule in rules.items():
        if isinstance(rule, PiecePromotion) and mix.frame.notation in (Notation, TurningNotation):
            mix.frame = mix.frame._replace(notation=TurningNotation)
            # Unlike USI, this can write any other rule's moves.
            rules[name] = copy(rule)
            rules[name].needs = ()
