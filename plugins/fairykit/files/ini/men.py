"""The men of a section: how they move, where they may go, and what their captures do."""

from fairykit.core.betza import betza
from fairykit.files.checking import at
from fairykit.files.ini import dialect
from fairykit.files.ini.draft import Draft, refusal
from fairykit.files.ini.keys import SIDES
from fairykit.files.ini.piece_types import CUSTOM, TYPES, region_key
from heterodox.protocol import Json

_ORTHODOX = {"K": "king", "Q": "queen", "R": "rook", "B": "bishop", "N": "knight", "P": "pawn"}
_ON_PALACE_LINES = ("wazir", "soldier", "rook", "janggiCannon")


def pawn_types(draft: Draft) -> list[str]:
    """The types that we call pawns: they go without a letter, and promoted men revert to them."""
    named = [name for each in draft.settings.sides("promotionPawnTypes") for name in each[-1:]]
    return [name for name in dict.fromkeys(["pawn", *named]) if draft.has(name) and name != "king"]


def add_men(draft: Draft, royal: list[str]) -> None:
    pieces: Json = {letter: False for letter in _ORTHODOX if letter not in draft.types}
    for letter, name in draft.types.items():
        draft.causes[f"pieces.{letter}"] = name
        if entry := _entry(draft, letter, name, royal=name in royal):
            pieces[letter] = entry
    if pieces:
        draft.keys["pieces"] = pieces
    _add_regions(draft)
    _add_opening_moves(draft)
    _add_captures(draft)


def _takes_en_passant(draft: Draft, name: str) -> bool:
    sides = [name in each for each in draft.settings.sides("enPassantTypes")]
    if name in ("pawn", "king") or not any(sides):
        return name == "pawn"
    if not all(sides) and draft.may_have(sides.index(False), name):
        raise refusal("enPassantTypes", f"a {name} cannot capture en passant for one side only")
    return True


def _entry(draft: Draft, letter: str, name: str, *, royal: bool) -> Json:
    """What the `pieces` table must say, given that it starts from the orthodox men."""
    title, typed, glyph = TYPES[name]
    typed, pawn = draft.settings.moves.get(name, typed), name in pawn_types(draft)
    if name == "soldier" and draft["soldierPromotionRank"] > 1:
        typed = "fW"
    former = _ORTHODOX.get(letter)
    entry: Json = {}
    with at(name):
        moves = dialect.translate(typed, en_passant=_takes_en_passant(draft, name))
    if name == "pawn" and former != name:
        entry["moves"] = "chess:pawn"
    elif former != name or moves != dialect.translate(TYPES[name].moves, en_passant=pawn):
        if letter == "K" and (royal or name == "commoner"):
            title = glyph = "king"
        elif name in CUSTOM and pawn:
            title = glyph = "pawn"
        shared = [each for each in draft.types.values() if TYPES[each].glyph == glyph]
        # Of two types with one figure, the second is a lettered disc.
        alone = shared[:1] in ([], [name]) or letter == "K"
        entry = {"moves": moves or "immobile", "name": title or f"{letter} piece"}
        entry |= {"glyph": glyph} if glyph and alone else {}
    if royal != (letter == "K"):
        entry["royal"] = royal
    if pawn != (letter == "P" or name == "pawn"):
        entry["pawn"] = pawn
    return entry


def _add_regions(draft: Draft) -> None:
    confined = {
        draft.men(name): draft.regions(regions)
        for name in dict.fromkeys(draft.types.values())
        if (regions := draft.mobility(name)) != [draft.cells] * 2
    }
    if draft.has("soldier") and 1 < (rank := draft["soldierPromotionRank"]) <= draft.height:
        moves = dict.fromkeys(draft.letters(["soldier"]), "sW")
        region = draft.height - rank + 1
        draft.add("soldierPromotionRank", "extra-moves", moves=moves, region=region)
    if draft.has("janggiCannon"):
        draft.add("janggiCannon", "janggi-cannon", men=draft.men("janggiCannon"))
    if lines := draft["diagonalLines"] & draft.cells:
        king = ["king"] * ("palace-king" in draft.settings.traits)
        if men := draft.men(*_ON_PALACE_LINES, *king):
            draft.add("diagonalLines", "palace-lines", cells=draft.region(lines), men=men)
    if confined:
        draft.add("mobilityRegion", "confinement", regions=confined)
    if draft["immobilityIllegal"]:
        for name in draft.types.values():
            _check_not_penned(draft, name)
        draft.add("immobilityIllegal", "no-stranding", captures=False)
    if draft["cambodianMoves"] and draft["gating"]:
        draft.add(
            "cambodianMoves", "cambodian-leaps", met=draft.men("fers"), rook=draft.men("rook")
        )


def _check_not_penned(draft: Draft, name: str) -> None:
    """The engine asks whether a man could move on without regard to its region, and we with."""
    terms = betza(dialect.translate(draft.settings.moves.get(name, TYPES[name].moves)))
    leaps = {leap for term in terms if term.quiet for leap in dialect.leaps_of(term)}
    for side, sign, allowed in zip(SIDES, (1, -1), draft.mobility(name), strict=True):
        for x, y in allowed:
            ahead = {(x + sign * right, y + sign * up) for right, up in leaps}
            if ahead & draft.cells and not ahead & allowed:
                reason = f"{region_key(name, side)} has a cell that the {name} could never leave"
                raise refusal("immobilityIllegal", reason)


def _add_opening_moves(draft: Draft) -> None:
    sides = draft.settings.sides
    double = sides("doubleStepRegion") if draft["doubleStep"] else [frozenset()] * 2
    triple = sides("tripleStepRegion") if draft.has("pawn") else [frozenset()] * 2
    for side, allowed in enumerate(draft.mobility("pawn") if draft.has("pawn") else ()):
        for length, origins in ((2, double[side]), (3, triple[side])):
            for x, y in origins & draft.cells:
                way = [(x, y + (-n if side else n)) in allowed for n in range(1, length + 1)]
                if way[-1] and not all(way):
                    key = region_key("pawn", SIDES[side])
                    raise refusal(key, "it must include the cells that a double step crosses")
    others = [name for name, moves in draft.settings.moves.items() if "i" in moves]
    others = [name for name in others if draft.has(name)]
    region, far = draft.regions(double), draft.regions(triple)
    if (others or draft.has("pawn")) and (others or region != "rank 2" or far != "none"):
        draft.add(
            "doubleStepRegion", "double-step", region=region, triple=None if far == "none" else far
        )
    exposed = (others and region != "none") or (
        draft.has("pawn") and (region, far) != ("none",) * 2
    )
    if not exposed:
        draft.without.append("en-passant")
        return
    watched = draft.regions(sides("enPassantRegion"))
    # The format never promotes on that capture, which tells only in a zone away from the edge.
    inland = any(1 < y < draft.height for zone in sides("promotionRegion") for _, y in zone)
    if watched != "all" or others or inland:
        draft.add(
            "enPassantRegion",
            "en-passant",
            region=None if watched == "all" else watched,
            any_man=bool(others) or None,
            promotes=False if inland else None,
        )


def _add_captures(draft: Draft) -> None:
    if draft["mustCapture"]:
        draft.add("mustCapture", "compulsory-capture")
    if men := draft.men(*draft["mutuallyImmuneTypes"]):
        draft.add("mutuallyImmuneTypes", "truce", men=men)
    if draft["blastOnCapture"]:
        immune = draft.men(*draft["blastImmuneTypes"]) or None
        draft.add("blastOnCapture", "blast", spares=draft.men("pawn"), immune=immune)
    rubble = draft["blastOnCapture"] and draft["petrifyBlastPieces"]
    immune_types = draft["blastImmuneTypes"] if draft["blastOnCapture"] else ()
    men = draft.men(*(name for name in draft["petrifyOnCaptureTypes"] if name not in immune_types))
    if men or rubble:
        draft.add("petrifyOnCaptureTypes", "petrify", men=men, bystanders=rubble or None)
