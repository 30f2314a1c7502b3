"""Keys, and pairs of keys, that we cannot honour: a section never loads and plays differently.

Most of these pairs are ones that Fairy-Stockfish itself calls unsupported, or plays by accident.
"""

from collections.abc import Iterator

from fairykit.files.ini.draft import Draft, refusal
from fairykit.files.ini.endings import is_fought_to_extinction, is_one_king, pseudo_royal
from fairykit.files.ini.start import WALL
from fairykit.files.ini.values import ANY

_LACKING = {
    "twoBoards": "a definition has one board",
    "wallOrMove": "Fairy-Stockfish writes a wall into the moves that build none",
    "connectRegion1White": "Fairy-Stockfish does not see a chain that doubles back",
    "connectRegion1Black": "Fairy-Stockfish does not see a chain that doubles back",
}
#: For a key that is in force, what cannot be in force beside it.
_CLASHES = {
    "blastOnCapture": "king flagPieceSafe",
    "blastImmuneTypes": "extinctionPseudoRoyal",
    "mutuallyImmuneTypes": "king extinctionPseudoRoyal",
    "flipEnclosedPieces": "king extinctionPseudoRoyal",
    "wallingRule": "pieceDrops seirawanGating pass passOnStalemate promotedPieceType",
    "mustDrop": "mustCapture",
    "extinctionPseudoRoyal": "countingRule",
    "moveRepetitionIllegal": "capturesToHand chasingRule extinctionPseudoRoyal",
    "chasingRule": "extinctionPseudoRoyal",
}
#: These look at the king alone, where our rules would look at any man that can be checked.
_FOR_THE_KING_ALONE = "checkCounting makpongRule perpetualCheckIllegal shatarMateRule checking"


def check_limits(draft: Draft) -> None:
    for key, reason in _reasons(draft):
        raise refusal(key, reason)


def _in_force(draft: Draft, key: str) -> bool:
    if key == "king":
        return draft.has("king")
    if key == "extinctionPseudoRoyal":
        return bool(pseudo_royal(draft))
    if key == "promotedPieceType":
        return bool(draft.promoted)
    if key not in draft.settings.values:
        return any(draft.settings.sides(key))
    return not draft[key] if key == "checking" else bool(draft[key]) and draft[key] != "none"


def _reasons(draft: Draft) -> Iterator[tuple[str, str]]:
    yield from ((key, reason) for key, reason in _LACKING.items() if _in_force(draft, key))
    for key, others in _CLASHES.items():
        for other in others.split() if _in_force(draft, key) else ():
            if _in_force(draft, other):
                yield key, f"it cannot be combined with {'a king' if other == 'king' else other}"
    yield from _about_kings(draft)
    yield from _about_promotion(draft)
    builders = ("wallingRule", "petrifyOnCaptureTypes", "petrifyBlastPieces")
    has_walls = WALL in draft.start.men.values() or any(_in_force(draft, key) for key in builders)
    if has_walls and draft["immobilityIllegal"]:
        yield "immobilityIllegal", "it cannot be combined with walls"
    gone = [name for name in draft["extinctionPieceTypes"] if not draft.letters([name])]
    if gone and is_fought_to_extinction(draft):
        yield "extinctionPieceTypes", f"it counts the {gone[0]}, which the section takes away"
    if has_walls and draft["enclosingDrop"] == "reversi":
        yield "enclosingDrop", "Fairy-Stockfish encloses men through a wall, and then turns none"
    if draft["capturesToHand"] and not draft["pieceDrops"]:
        yield "capturesToHand", "it needs pieceDrops; set both to false for a game without hands"


def _about_kings(draft: Draft) -> Iterator[tuple[str, str]]:
    king, guarded = draft.has("king"), pseudo_royal(draft)
    if ANY in guarded:
        yield "extinctionPseudoRoyal", "name the kinds under extinctionPieceTypes, not *"
    for key in _FOR_THE_KING_ALONE.split() if king and guarded else ():
        if _in_force(draft, key):
            yield key, "it cannot be combined with extinctionPseudoRoyal"
    if draft["checkCounting"] and not (king and draft["checking"]):
        yield "checkCounting", "it needs a king that can be checked"
    if king and draft["wallingRule"] == "duck":
        yield "wallingRule", "a duck cannot be combined with a king"
    if king and "king" in draft["petrifyOnCaptureTypes"]:
        yield "petrifyOnCaptureTypes", "the king cannot be one of them"
    petrified = set(guarded) & set(draft["petrifyOnCaptureTypes"])
    if guarded and (petrified or draft["blastOnCapture"]) and not is_one_king(draft):
        key = "petrifyOnCaptureTypes" if petrified else "blastOnCapture"
        yield key, "beside extinctionPseudoRoyal it needs one such man a side, for good"
    for key in ("chasingRule", "moveRepetitionIllegal"):
        if _in_force(draft, key) and not draft["nFoldRule"]:
            yield key, "it needs an nFoldRule"
        if _in_force(draft, key) and king and not draft["perpetualCheckIllegal"]:
            yield key, "it needs perpetualCheckIllegal"
    if _in_force(draft, "chasingRule") and not (king and draft["flyingGeneral"]):
        yield "chasingRule", "it needs a king and flyingGeneral"


def _about_promotion(draft: Draft) -> Iterator[tuple[str, str]]:
    sides, targets = draft.settings.sides, set(draft.promoted.values())
    pawns = {"pawn"}.union(*sides("promotionPawnTypes"))
    for name, target in draft.promoted.items():
        if target in {"king", *pawns, *draft.promoted} or not draft.has(target):
            yield "promotedPieceType", f"the {name} cannot promote to the {target} here"
    for own, choices in zip(sides("promotionPawnTypes"), sides("promotionPieceTypes"), strict=True):
        for name in {"pawn", *own}.intersection(choices):
            yield "promotionPieceTypes", f"the {name} cannot both promote and be promoted to"
    chooses = any(sides("promotionPieceTypes")) and any(map(draft.has, pawns))
    if chooses and draft["pieceDemotion"]:
        yield "pieceDemotion", "it cannot be combined with promotionPieceTypes"
    if not draft["pieceDrops"]:
        return
    # These would have to count a promoted man as two kinds at once.
    turned = targets | (set(draft.promoted) if draft["dropPromoted"] else set())
    if draft["dropNoDoubled"] in turned:
        yield "dropNoDoubled", "its piece cannot have another face"
    if draft["dropOppositeColoredBishop"] and "bishop" in turned:
        yield "dropOppositeColoredBishop", "the bishop cannot have another face"
    if draft["dropPromoted"] and any(draft.mobility(name) != [draft.cells] * 2 for name in turned):
        yield "dropPromoted", "it cannot be combined with a mobilityRegion for those men"
