"""Promotion, and the men that are held off the board."""

from fairykit.files.ini.draft import Draft, refusal, sided
from fairykit.files.ini.men import pawn_types
from fairykit.files.ini.values import ANY, Cells

_DROP_LIMITS = {
    "reversi": "enclosing",
    "ataxx": "beside-own",
    "snort": "apart",
    "top": "falling",
}


def add_promotion(draft: Draft) -> None:
    sides = draft.settings.sides
    zones = [zone & draft.cells for zone in sides("promotionRegion")]
    choices = [[name for name in each if draft.has(name)] for each in sides("promotionPieceTypes")]
    if any("king" in each for each in choices):
        raise refusal("promotionPieceTypes", "a pawn cannot become the king; use a commoner")
    pawns = [
        [name for name in dict.fromkeys(["pawn", *each]) if draft.has(name) and name != "king"]
        for each in sides("promotionPawnTypes")
    ]
    forced = set(draft.promoted) - {"pawn"} if draft["mandatoryPiecePromotion"] else set()
    if draft["mandatoryPawnPromotion"] and not any(choices):
        # Such a pawn can only promote as in shogi, and must.
        forced |= {*pawns[0], *pawns[1]} & set(draft.promoted)
        pawns = [[name for name in each if name not in draft.promoted] for each in pawns]
    _add_choice(draft, pawns, choices, zones)
    if draft.promoted:
        letters = [letter for letter, name in draft.types.items() if name in forced]
        draft.add(
            "promotedPieceType",
            "piece-promotion",
            zone=draft.regions(zones),
            compulsory=True if forced == set(draft.promoted) else " ".join(letters) or None,
            demotion=draft["pieceDemotion"] or None,
            stranding=True,
        )
    most = {
        draft.men(name): count
        for name, count in draft["promotionLimit"].items()
        if count and draft.has(name)
    }
    on_capture = bool(draft.promoted and draft["piecePromotionOnCapture"])
    if (most and not draft["sittuyinPromotion"]) or on_capture:
        cause = "promotionLimit" if most else "piecePromotionOnCapture"
        draft.add(cause, "promotion-limit", most=most or None, on_capture=on_capture or None)


def _add_choice(
    draft: Draft, pawns: list[list[str]], choices: list[list[str]], zones: list[Cells]
) -> None:
    letters = draft.settings.letters
    to = sided([" ".join(letters[name] for name in each) for each in choices])
    zone, must = draft.regions(zones), draft["mandatoryPawnPromotion"]
    draft.causes["promotion"] = "promotionPieceTypes"
    if draft["sittuyinPromotion"] and draft.has("pawn"):
        if pawns != [["pawn"]] * 2 or len(choices[0]) != 1 or choices[0] != choices[1]:
            raise refusal("sittuyinPromotion", "it takes one kind of pawn and one promotion piece")
        limit = draft["promotionLimit"].get(choices[0][0]) or len(draft.cells)
        draft.add("sittuyinPromotion", "sittuyin-promotion", to=to, zone=zone, limit=limit)
    elif not any(pawns) or not any(zones) or not (must or any(choices)):
        draft.keys["promotion"] = False
    else:
        draft.keys["promotion"] = promotion = {"to": to, "zone": zone if must else "none"}
        if not to:
            # With nothing to become, a pawn cannot enter the zone.
            promotion["to"] = {"white": "", "black": ""}
        if must and _may_stand_in_zone(draft, pawns, zones):
            promotion["open_zone"] = True
        if not must:
            promotion["optional"] = zone
        if pawns != [pawn_types(draft)] * 2:
            promotion["men"] = sided([draft.men(*each) for each in pawns])


def _may_stand_in_zone(draft: Draft, pawns: list[list[str]], zones: list[Cells]) -> bool:
    """From the start, by changing sides, or by en passant, which never promotes."""
    return draft["flipEnclosedPieces"] != "none" or any(
        draft.start.owned(side).get(cell) in pawns[side]
        or ("en-passant" in draft.rules and 1 < cell[1] < draft.height)
        for side in (0, 1)
        for cell in zones[side]
    )


def add_drops(draft: Draft) -> None:
    if draft["seirawanGating"] and draft["gating"]:
        draft.add("seirawanGating", "gating")
    if not draft["pieceDrops"]:
        return
    if "endless-drops" in draft.settings.traits:
        draft.add("pieceDrops", "endless-drops", men=draft.men(ANY))
    elif draft["capturesToHand"] or draft.start.hand:
        _add_hand(draft)
    else:
        return
    if draft["enclosingDrop"] != "none":
        if not (where := _DROP_LIMITS.get(draft["enclosingDrop"])):
            raise refusal("enclosingDrop", f"we have no rule for {draft['enclosingDrop']}")
        first = draft["enclosingDropStart"]
        draft.add(
            "enclosingDrop", "drop-limit", where=where, first=draft.region(first) if first else None
        )


def _add_hand(draft: Draft) -> None:
    captures = draft["capturesToHand"]
    reverts = captures and not draft["dropLoop"]
    either_face = draft["dropPromoted"] and bool(draft.promoted)
    _check_reverting(draft, reverts)
    region = draft.regions(draft.settings.sides("dropRegion"))
    limited = draft.men(draft["dropNoDoubled"]) if draft["dropNoDoubled"] != ANY else ""
    no_mate = draft["shogiPawnDropMateIllegal"] and draft.has("king")
    draft.add(
        "pieceDrops",
        "drops",
        from_captures=None if captures else False,
        to_enemy=(captures and ("blast" in draft.rules or "petrify" in draft.rules)) or None,
        revert=None if reverts or either_face else False,
        region=None if region == "all" else region,
        regions=_special_regions(draft) or None,
        per_file={limited: draft["dropNoDoubledCount"]} if limited else None,
        no_mate=(no_mate and draft.men("shogiPawn")) or None,
        checks=False if draft.has("king") and not draft["dropChecks"] else None,
        opposite_colours=(draft["dropOppositeColoredBishop"] and draft.men("bishop")) or None,
        either_face=either_face or None,
    )
    if draft["mustDrop"] and (men := draft.men(draft["mustDropType"])):
        draft.add("mustDrop", "compulsory-drops", men=None if draft["mustDropType"] == ANY else men)


def _check_reverting(draft: Draft, reverts: bool) -> None:
    if draft["dropLoop"] and draft["capturesToHand"] and draft.promoted:
        raise refusal("dropLoop", "men that are promoted as in shogi cannot stay so in hand")
    if reverts and draft.keys.get("promotion") and any(draft.settings.sides("promotionPieceTypes")):
        first = next((name for name in draft.types.values() if name in pawn_types(draft)), None)
        if any(each[-1:] != (first,) for each in draft.settings.sides("promotionPawnTypes")):
            raise refusal("capturesToHand", "promoted men can revert to only one kind of pawn")


def _special_regions(draft: Draft) -> dict[str, object]:
    """The men that are not dropped as the others are, and any pawn that is unlike chess's."""
    sides = draft.settings.sides
    usual: list[Cells] = sides("dropRegion")
    back = [frozenset(cell for cell in draft.cells if cell[1] == y) for y in (1, draft.height)]
    special = dict.fromkeys(pawn_types(draft), usual)
    if draft.has("pawn"):
        allowed = usual
        if not draft["firstRankPawnDrops"]:
            allowed = [cells - rank for cells, rank in zip(allowed, back, strict=True)]
        if not draft["promotionZonePawnDrops"]:
            allowed = [a - b for a, b in zip(allowed, sides("promotionRegion"), strict=True)]
        special["pawn"] = allowed
    if draft["sittuyinRookDrop"] and draft.has("rook"):
        special["rook"] = [a & b for a, b in zip(usual, back, strict=True)]
    letters = draft.settings.letters
    faces = {name: f"{letters[name]} +{letters[name]}" for name in draft.promoted}
    return {faces.get(name, letters[name]): draft.regions(each) for name, each in special.items()}
