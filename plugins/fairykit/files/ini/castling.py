"""Castling, for which the start position's rights are worked out as Fairy-Stockfish does."""

from fairykit.files.ini.draft import Draft, refusal, sided
from fairykit.files.ini.endings import pseudo_royal
from fairykit.files.ini.values import FILES

_WINGS = {
    (True, True): "either",
    (True, False): "short",
    (False, True): "long",
    (False, False): "none",
}


def add_castling(draft: Draft) -> str:
    """Returns the castling field of the start position."""
    rank = draft["castlingRank"]
    on = draft["castling"] and rank <= draft.height
    found = [_rights(draft, side) if on else (None, {}) for side in (0, 1)]
    kings, rooks = map(draft.settings.sides, ("castlingKingPiece", "castlingRookPieces"))
    dropped = on and draft["castlingDroppedPiece"] and draft["pieceDrops"]
    dropped = dropped and all(map(draft.has, kings)) and any(draft.letters(each) for each in rooks)
    gates = draft.start.rights if draft["gating"] else ""
    if not dropped and not any(rights for _, rights in found):
        draft.keys["castling"] = False
        return "".join(letter for letter in gates if letter not in "KQkq")
    if any(king in own for king, own in zip(kings, rooks, strict=True)):
        raise refusal("castlingRookPieces", "a man cannot castle with its own kind")
    if set(pseudo_royal(draft)) & {*rooks[0], *rooks[1]}:
        raise refusal("extinctionPseudoRoyal", "a man that can be checked cannot castle as a rook")
    draft.causes["castling"] = "castling"
    draft.keys["castling"] = castling = {}
    for wing, key, letter in (("short", "Kingside", "K"), ("long", "Queenside", "Q")):
        file = draft[key := f"castling{key}File"]
        fits = 1 < file <= draft.width if wing == "short" else file < draft.width
        if not fits and (dropped or any(letter in rights for _, rights in found)):
            raise refusal(key, "king and rook would not both land on the board")
        if not draft["chess960"] and any(king == file and letter in own for king, own in found):
            raise refusal(key, "the king would not move, which needs chess960")
        castling[wing] = fits and file - 1
    if (men := sided([draft.men(*each) for each in rooks])) != "R":
        castling["rook"] = men
    if kings != ["king"] * 2:
        castling["king"] = sided([draft.men(each) for each in kings])
    if dropped:
        castling |= {"dropped": True, "throne": draft["castlingKingFile"] - 1}
    if rank != 1:
        castling["rank"] = rank
    if draft["chess960"]:
        castling["shuffled"] = True
    white, black = ("".join(rights[each] for each in sorted(rights)) for _, rights in found)
    return gates or white + black.lower()


def _rights(draft: Draft, side: int) -> tuple[int | None, dict[str, str]]:
    """The king's file, and for each wing how the position names its rook."""
    rank = draft.height + 1 - draft["castlingRank"] if side else draft["castlingRank"]
    row = {x: name for (x, y), name in draft.start.owned(side).items() if y == rank}
    kings = [x for x in row if row[x] == draft.settings.sides("castlingKingPiece")[side]]
    rooks = [x for x in sorted(row) if row[x] in draft.settings.sides("castlingRookPieces")[side]]
    king = kings[0] if len(kings) == 1 else draft["castlingKingFile"]
    rights = {}
    for letter in (each.upper() for each in draft.start.rights if each.islower() == bool(side)):
        if letter == "K":
            named = [x for x in rooks if x <= draft["castlingRookKingsideFile"]][-1:]
        elif letter == "Q":
            named = [x for x in rooks if x >= draft["castlingRookQueensideFile"]][:1]
        else:
            named = [x for x in rooks if FILES[x - 1] == letter.lower() and not draft["gating"]]
        for rook in named if king in kings else ():
            wing, outermost = ("K", rooks[-1]) if rook > king else ("Q", rooks[0])
            rights[wing] = wing if rook == outermost else FILES[rook - 1].upper()
    return king, rights


def add_stakes(draft: Draft) -> None:
    if draft["oppositeCastling"] and draft.keys["castling"]:
        draft.add("oppositeCastling", "opposite-castling")
    if wins := draft["castlingWins"]:
        wings = [_WINGS[short in wins, long in wins] for short, long in ("KQ", "kq")]
        draft.add("castlingWins", "castling-goal", wing=sided(wings))
