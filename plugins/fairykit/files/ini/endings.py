"""Check, and the ways in which a section's game ends."""

from fairykit.files.ini.draft import Draft, sided
from fairykit.files.ini.values import ANY

_OPPOSITE = {"win": "loss", "loss": "win", "draw": "draw"}
_JANGGI_POINTS = {
    "rook": 13, "janggiCannon": 7, "horse": 5, "janggiElephant": 3, "wazir": 3, "soldier": 2,
}  # fmt: skip
_CHASE_RANKS = (("fers", "elephant"), ("horse", "cannon"), ("rook",))
_DIRECTIONS = {"Horizontal": "ranks", "Vertical": "files", "Diagonal": "diagonals"}


def pseudo_royal(draft: Draft) -> list[str]:
    """The types that are subject to check while few enough of them are left."""
    listed = draft["extinctionPieceTypes"] if draft["extinctionPseudoRoyal"] else ()
    return [name for name in dict.fromkeys(listed) if draft.letters([name])]


def is_one_king(draft: Draft) -> bool:
    """Whether the pseudo-royal men are just one a side, and always will be."""
    name, *others = pseudo_royal(draft)
    changing = {*draft.promoted, *draft.promoted.values()}
    for key in ("promotionPieceTypes", "promotionPawnTypes"):
        changing.update(*draft.settings.sides(key))
    counts = [list(draft.start.owned(side).values()).count(name) for side in (0, 1)]
    return counts == [1, 1] and not (
        others
        or name in {"pawn", *changing, *draft.start.held(0), *draft.start.held(1)}
        or draft.has("king")
        or any(draft.settings.sides("pass") + draft.settings.sides("passOnStalemate"))
    )


def crowned(draft: Draft) -> list[str]:
    """The types that we call royal. A blast and petrifying know only of those."""
    guarded = pseudo_royal(draft)
    harmed = draft["blastOnCapture"] or set(guarded) & set(draft["petrifyOnCaptureTypes"])
    return guarded if harmed and guarded else ["king"]


def add_check(draft: Draft) -> None:
    guarded, king = pseudo_royal(draft), draft.has("king")
    if guarded and crowned(draft) == ["king"]:
        draft.add(
            "extinctionPseudoRoyal",
            "several-kings",
            men=draft.groups(guarded),
            up_to=draft["extinctionPieceCount"] + 1,
            together=draft["dupleCheck"] or None,
        )
    elif not (king or guarded):
        draft.without.append("check")
    elif kingless := [side for side in (0, 1) if king and not draft.start.count(side, "king")]:
        draft.add("startFen", "check", kingless=kingless)
    if (king or guarded) and draft["checkmateValue"] != "loss":
        draft.add("checkmateValue", "checkmate", result=draft["checkmateValue"])
    if not king:
        return
    if not draft["checking"]:
        draft.add("checking", "no-checks")
    if draft["checkCounting"]:
        draft.add("checkCounting", "check-count", checks=int(max(draft.start.checks.split("+"))))
    if draft["flyingGeneral"]:
        draft.add("flyingGeneral", "facing-kings")
    if draft["bikjangRule"]:
        draft.add("bikjangRule", "bikjang")
    if draft["shatarMateRule"]:
        strong = draft.men("bers", "rook", "knight")
        draft.add("shatarMateRule", "shatar-mate", strong=strong, barred=draft.men("knight"))
    if draft["makpongRule"]:
        draft.add("makpongRule", "standing-king")


def is_fought_to_extinction(draft: Draft) -> bool:
    takeable = draft["blastOnCapture"] or not draft["extinctionPseudoRoyal"]
    return bool(takeable and draft["extinctionPieceTypes"]) and draft["extinctionValue"] != "none"


def add_goals(draft: Draft) -> None:
    if is_fought_to_extinction(draft):
        draft.add(
            "extinctionPieceTypes",
            "attrition",
            men=draft.groups(draft["extinctionPieceTypes"]),
            result=draft["extinctionValue"],
            left=draft["extinctionPieceCount"] or None,
            enemy_keeps=draft["extinctionOpponentPieceCount"] or None,
            reply=draft["extinctionClaim"] or None,
        )
    _add_flag(draft)
    _add_lines(draft)
    if draft["adjudicateFullBoard"]:
        draft.add("adjudicateFullBoard", "full-board")
    if (result := draft["stalemateValue"]) != "draw":
        to = "fewer-men" if draft["stalematePieceCount"] else None
        draft.add("stalemateValue", "stalemate", result=result, to=to)


def _add_flag(draft: Draft) -> None:
    regions, bearers = map(draft.settings.sides, ("flagRegion", "flagPiece"))
    if (region := draft.regions(regions)) == "none":
        return
    draft.add(
        "flagRegion",
        "flag",
        region=region,
        men=sided([ANY if name == ANY else draft.men(name) for name in bearers]),
        count=draft["flagPieceCount"] if draft["flagPieceCount"] > 1 else None,
        blocked=draft["flagPieceBlockedWin"] or None,
        reply=draft["flagMove"] or None,
        safe=draft["flagPieceSafe"] or None,
    )


def _add_lines(draft: Draft) -> None:
    types = draft["connectPieceTypes"]
    men, result = None if ANY in types else draft.men(*types), draft["connectValue"]
    along = [ours for key, ours in _DIRECTIONS.items() if draft[f"connect{key}"]]
    if men == "":
        return
    for key, rule in (("connectN", "in-a-row"), ("collinearN", "in-line")):
        if draft[key] and along:
            directions = None if len(along) == len(_DIRECTIONS) else along
            draft.add(key, rule, length=draft[key], men=men, along=directions, result=result)
    if draft["connectNxN"]:
        draft.add("connectNxN", "block", size=draft["connectNxN"], men=men, result=result)


def add_draws(draft: Draft) -> None:
    # The format has no draw for want of material.
    draft.without.append("material")
    if not draft["nMoveRule"] or draft["chasingRule"] != "none":
        draft.without.append("move-limit")
    elif draft["nMoveRule"] != 50:
        draft.add("nMoveRule", "move-limit", moves=draft["nMoveRule"])
    draft.add(
        "nMoveRuleTypes",
        "progress",
        men=sided([draft.men(*each) for each in draft.settings.sides("nMoveRuleTypes")]),
        promotions=False if draft["pieceDemotion"] and draft.promoted else None,
    )
    _add_repetition(draft)
    if (style := draft["countingRule"]) != "none":
        men = {"rook": "rook", "khon": "silver", "knight": "knight"}
        letters = {ours: draft.men(name) for ours, name in men.items()}
        draft.add("countingRule", "counting", style=style, **letters)
    match draft["materialCounting"]:
        case "unweighted":
            draft.add("materialCounting", "tiebreak", by="men")
        case "janggi":
            points = {a: n for name, n in _JANGGI_POINTS.items() for a in draft.letters([name])}
            bonus = {"black": 1.5}
            draft.add("materialCounting", "tiebreak", by="points", points=points, bonus=bonus)
        case "whitedrawodds" | "blackdrawodds" as odds:
            draft.add("materialCounting", "tiebreak", by="seat", winner=int(odds[0] == "b"))


def _add_repetition(draft: Draft) -> None:
    if not draft["nFoldRule"]:
        draft.without.append("repetition")
        return
    # The format gives the result for the side to move, and we for the side that has just moved.
    value = draft["nFoldValue"]
    result = sided([value, _OPPOSITE[value]]) if draft["nFoldValueAbsolute"] else _OPPOSITE[value]
    times = max(draft["nFoldRule"], 2)
    perpetual = draft["perpetualCheckIllegal"] and draft.has("king")
    common = {"times": times, "result": None if result == "draw" else result}
    if draft["chasingRule"] != "none":
        ranks = {draft.men(*types): rank for rank, types in enumerate(_CHASE_RANKS, 1)}
        crossed = draft["soldierPromotionRank"]
        draft.add(
            "chasingRule",
            "chase",
            **common,
            ranks={men: rank for men, rank in ranks.items() if men},
            soldiers=draft.men("soldier"),
            home=f"ranks 1-{min(crossed - 1, draft.height)}" if crossed > 1 else None,
            moves=draft["nMoveRule"] or False,
        )
    elif draft["moveRepetitionIllegal"]:
        palaces = draft.mobility("king")
        men = [
            draft.men(*(name for name in draft.types.values() if draft.mobility(name)[side] & far))
            for side, far in enumerate(reversed(palaces))
        ]
        draft.add("moveRepetitionIllegal", "no-shuffling", **common, men=sided(men))
    elif perpetual or (times, result) != (3, "draw"):
        draft.add("nFoldRule", "perpetual-check" if perpetual else "repetition", **common)
