"""The `castling` and `promotion` keys, and inherited rules that no longer fit."""

import re
from copy import copy
from typing import Any

from boardkit.errors import InvalidDefinition
from fairykit.core.board import PAWN_STEP
from fairykit.files.checking import at, construct, slug, typed, unknown
from fairykit.files.mixing import Mix
from fairykit.rules.castling import Castling
from fairykit.rules.promotion import Promotion


def set_castling(mix: Mix, value: Any) -> None:
    former = mix.rules.get(Castling.name)
    if value is False:
        mix.asked.discard(Castling.name)
        mix.shed(Castling.name)
    elif value is True and former:
        mix.asked.add(Castling.name)
    else:
        mix.add(construct(type(former) if former else Castling, {} if value is True else value))


def set_promotion(mix: Mix, value: Any) -> None:
    if value is False:
        mix.drop(Promotion.name)
        return
    settings = dict(value) if isinstance(value, dict) else {} if value is True else {"to": value}
    if isinstance(settings.get("to"), str | list):
        settings["to"] = _letters(settings["to"], mix)
    for key in ("zone", "optional"):
        if type(ranks := settings.get(key)) is int:
            settings[key] = [_last_ranks(mix, ranks, seat) for seat in range(len(mix.frame.seats))]
    former = mix.rules.get(Promotion.name)
    alike = isinstance(former, Promotion) and type(former).__init__ is Promotion.__init__
    if isinstance(former, Promotion) and former.to and "to" not in settings:
        settings["to"] = [letter for letter in former.to if letter in mix.men] or None
    mix.drop(Promotion.name)
    mix.add(construct(type(former) if former and alike else Promotion, settings))


def _letters(given: str | list[Any], mix: Mix) -> list[str]:
    """From "QRN", "Q R N" or a list of letters or names."""
    known = {slug(kind.name): letter for letter, kind in mix.men.items()}
    known |= {letter.lower(): letter for letter in mix.men}
    if isinstance(given, str):
        words = re.findall(r"[^\s,]+", given)
        run = len(words) == 1 and slug(given) not in known and given.isupper()
        run = run or (len(words) == 1 and set(given) <= known.keys())
        given = list(words[0]) if run else words
    for word in typed(given, list[str]):
        if slug(word) not in known:
            raise unknown("piece", word, [*mix.men, *(kind.name for kind in mix.men.values())])
    if not given:
        raise InvalidDefinition("name a piece to promote to, or write false for no promotion")
    return list(dict.fromkeys(known[slug(word)] for word in given))


def _last_ranks(mix: Mix, count: int, seat: int) -> str:
    """The names of the last cells and of those up to so many pawn's steps short of them."""
    board = mix.frame.board
    if not 1 <= count <= len(board.rows):
        raise InvalidDefinition(f"a zone is 1 to {len(board.rows)} ranks deep, not {count}")
    zone, far_end = set(board.last_cells(seat)), board.last_cells(board.opposite(seat))
    steps = [
        (cell, ahead)
        for cell in board.cells
        for vector in board.vectors(PAWN_STEP)
        for ahead, _ in board.step(cell, board.orient(vector, seat, cell))
        if cell not in far_end
    ]
    for _ in range(count - 1):
        zone |= {cell for cell, ahead in steps if ahead in zone}
    return " ".join(board.names[cell] for cell in sorted(zone))


def fit_castling(mix: Mix) -> None:
    castling = mix.rules.get(Castling.name)
    if isinstance(castling, Castling) and (reason := _misfit(castling, mix)):
        if Castling.name in mix.asked:
            raise InvalidDefinition(reason)
        mix.shed(Castling.name)


def _misfit(castling: Castling, mix: Mix) -> str | None:
    if castling.rook not in mix.men or mix.men[castling.rook].royal:
        return f"there is no piece {castling.rook!r:.20} to castle with; set `rook`"
    if mix.frame.board.home_row(0) == mix.frame.board.home_row(1):
        return "both sides have the same back rank"
    for seat in range(len(mix.frame.seats)):
        length = len(mix.frame.board.home_row(seat))
        if length < 4:
            return f"a back rank of {length} cells has no room for it"
        for side, landing, beside in (("short", castling.short, -1), ("long", castling.long, 1)):
            if landing is not None and not (
                -length <= landing < length and 0 <= landing % length + beside < length
            ):
                return f"{side}: king and rook would not both land on the back rank"
    return None


def fit_promotion(mix: Mix) -> None:
    """An inherited promotion forgets men that are gone, and the zones of another board."""
    promotion = mix.rules.get(Promotion.name)
    if not isinstance(promotion, Promotion):
        return
    inherited = Promotion.name not in mix.asked
    moved = any(promotion is rule for rule in mix.base.rules) and (
        mix.frame.board.names != mix.base.board.names
    )
    mix.rules[Promotion.name] = promotion = copy(promotion)
    if inherited and promotion.to is not None:
        promotion.to = [letter for letter in promotion.to if letter in mix.men] or None
    for key in ("zone", "optional"):
        if inherited and moved:
            setattr(promotion, key, None)
        elif (zone := getattr(promotion, key)) is not None and not callable(zone):
            with at(key):
                if len(zone) != len(mix.frame.seats):
                    raise InvalidDefinition("give a number of ranks, or each seat's cells")
                mix.frame.board.named(" ".join(zone))
